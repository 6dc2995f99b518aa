package parser

import (
	"strings"

	"debscope/parser/deb822"
)

// Kind says what a file is.
type Kind string

// The kinds of file.
const (
	KindPackages    Kind = "packages"
	KindSources     Kind = "sources"
	KindStatus      Kind = "status"
	KindTranslation Kind = "translation"
	KindRelease     Kind = "release"
	KindChanges     Kind = "changes"
	KindDsc         Kind = "dsc"
	KindBuildinfo   Kind = "buildinfo"
	KindDeb         Kind = "deb"
	KindKeyring     Kind = "keyring"
	KindSignature   Kind = "signature"
	// KindOther is a file that belongs in an upload but has no fields, such as a tarball.
	KindOther Kind = "other"
)

// ListsFiles reports whether the kind is a single stanza that lists files with their hashes.
func (k Kind) ListsFiles() bool {
	return k == KindRelease || k == KindChanges || k == KindDsc || k == KindBuildinfo
}

// ListsBinaries reports whether the kind's stanzas are binary packages.
func (k Kind) ListsBinaries() bool { return k == KindPackages || k == KindStatus || k == KindDeb }

// kindOf tells a kind by the fields that only it has, or returns KindOther.
func kindOf(s deb822.Stanza) Kind {
	has := func(names ...string) bool {
		for _, name := range names {
			if s.Has(deb822.NewKey(name)) {
				return true
			}
		}
		return false
	}
	if has("Package") {
		switch {
		case len(strings.Fields(s.Get(FieldStatus))) == 3 && !has("Filename"):
			return KindStatus
		case has("Files", "Checksums-Sha256", "Package-List", "Directory") && !has("Filename"):
			return KindSources
		case !has("Version") && language(s) != "":
			return KindTranslation
		}
		return KindPackages
	}
	hasSums := has("Checksums-Sha1", "Checksums-Sha256", "Checksums-Sha512")
	switch {
	case has("Changes", "Changed-By") || has("Distribution") && (hasSums || has("Files")):
		return KindChanges
	case has("Build-Architecture", "Build-Origin", "Installed-Build-Depends", "Checksums-Md5"):
		return KindBuildinfo
	case has("Source") && (has("Files") || hasSums && has("Maintainer", "Package-List")):
		return KindDsc
	case has("Source") && hasSums:
		return KindBuildinfo
	case has("Version") && has("Filename", "Depends", "Installed-Size"):
		return KindPackages
	case has("Suite", "Codename", "Archive", "Origin", "Label") && has("Date", "Architectures", "Architecture", "Components"),
		len(strings.Fields(s.Get(FieldSHA256)+" "+s.Get(FieldMD5)+" "+s.Get(FieldSHA1)+" "+s.Get(FieldSHA512))) >= 3 && !has("Size"):
		return KindRelease
	}
	return KindOther
}

// otherKindOf is the kind of a stanza that does not belong in an index of kind k, or KindOther.
func (k Kind) otherKindOf(p *Package) Kind {
	// Nearly every stanza passes on what has been read of it already, or on one more field.
	sized := p.Size != UnknownSize || p.InstalledSize != UnknownSize
	if k.ListsBinaries() && sized || k == KindTranslation && p.Version == "" || k == KindSources && p.Has(FieldBinary) {
		return KindOther
	}
	other := kindOf(p.Stanza)
	// A stanza that has next to no fields passes for a binary package, but is only incomplete.
	if other.record() == k.record() || other == KindPackages && !sized && !p.Has(FieldDescription) && !p.Has(FieldFilename) {
		return KindOther
	}
	return other
}

// record names what a stanza of an index describes.
func (k Kind) record() string {
	switch k {
	case KindSources:
		return "source package"
	case KindTranslation:
		return "translation"
	}
	return "binary package"
}

// language is the xx of a stanza's Description-xx field.
func language(s deb822.Stanza) string {
	const prefix = "description-"
	for name := range s.Names() {
		if len(name) > len(prefix) && strings.EqualFold(name[:len(prefix)], prefix) && !strings.EqualFold(name, FieldDescriptionMD5.String()) {
			return name[len(prefix):]
		}
	}
	return ""
}

// Language is the language of a Translation file's stanza, such as "en" or "pt_BR".
func (p *Package) Language() string { return language(p.Stanza) }
