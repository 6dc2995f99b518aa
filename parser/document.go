// Package parser turns the bytes of a Debian metadata file into a typed document.
//
// [Read] is the way in. It knows packing and kind by content, never by name, mends a copy that was damaged by pasting,
// and reports what is irregular as diagnostics: one bad stanza never costs the rest. The packages below this one each
// hold one of its steps.
package parser

import (
	"iter"
	"slices"
	"strings"

	"debscope/parser/clearsign"
	"debscope/parser/deb822"
	"debscope/parser/diag"
	"debscope/parser/keyring"
	"debscope/parser/repair"
	"debscope/parser/unpack"
)

// A Document is a file that has been read. Which of its parts are set depends on its kind.
type Document struct {
	Kind    Kind
	Packing unpack.Format
	// File holds the stanzas and the diagnostics. Of a signed file it holds only the text that is signed, on the lines
	// that it has in the whole.
	*deb822.File

	// Packages has the stanzas of an index of any kind, a status file or a .deb.
	Packages []*Package
	// Files is what a .changes, .dsc, .buildinfo or Release lists.
	Files []ListedFile

	// Build is set for a .changes, a .dsc and a .buildinfo; each also has its own part.
	Build     *Build
	Changes   *Changes
	Buildinfo *Buildinfo
	Release   *Release

	Keyring *keyring.Keyring
	// Signatures are the bytes of a detached signature.
	Signatures []byte

	// Signed is the frame of a clearsigned file. Nothing in it has been verified.
	Signed *clearsign.Message
	// Repair is set if the text had to be mended. Everything else here describes the mended text.
	Repair *Repair

	whole *deb822.File // of a signed file
}

// A Repair says how a damaged copy was mended.
type Repair struct {
	repair.Result
	// Original is the copy as it came, read as apt would.
	Original *deb822.File
}

// WholeText is the file's text after any repair, with its signature if it has one.
func (d *Document) WholeText() string {
	if d.Signed != nil {
		return d.whole.Text()
	}
	return d.Text()
}

// AsItCame is the unpacked text before any repair.
func (d *Document) AsItCame() *deb822.File {
	switch {
	case d.Repair != nil:
		return d.Repair.Original
	case d.Signed != nil:
		return d.whole
	}
	return d.File
}

// Lines yields the lines of [Document.WholeText] with their numbers, from line first on.
func (d *Document) Lines(first int) iter.Seq2[int, string] {
	if d.Signed != nil {
		return d.whole.Lines(first)
	}
	return d.File.Lines(first)
}

// Records is the number of things that the document describes: its packages or keys, or 1 for a single stanza.
func (d *Document) Records() int {
	switch {
	case d.Kind.ListsFiles():
		return 1
	case d.Keyring != nil:
		return d.Keyring.Len()
	}
	return len(d.Packages)
}

// Head is the stanza that is read of a document that lists files.
func (d *Document) Head() deb822.Stanza {
	return d.Stanzas[slices.IndexFunc(d.Stanzas, func(s deb822.Stanza) bool { return kindOf(s) == d.Kind })]
}

// ExtraStanza is reported for a second stanza in a kind of file that has one.
var ExtraStanza = &diag.Rule{
	Code: "extra-stanza", Severity: diag.Error, Title: "More than one stanza",
	Hint: "Tools read only the first. Remove the blank line between them, or open each document by itself.",
}

// MixedKinds is reported for a stanza that belongs in another kind of index than the first.
var MixedKinds = &diag.Rule{
	Code: "mixed-kinds", Severity: diag.Warning, Title: "Stanza of another kind of index",
	Hint: "A file lists binary packages, source packages or translations. Open each kind by itself.",
}

// addStanzas takes the next batch. The first stanza that shows a kind decides it.
func (d *Document) addStanzas(stanzas []deb822.Stanza) {
	for i := 0; d.Kind == KindOther && i < len(stanzas); i++ {
		if d.Kind = kindOf(stanzas[i]); d.Kind != KindOther {
			stanzas = d.Stanzas // including those that showed none
		}
	}
	if d.Kind == KindOther || d.Kind.ListsFiles() {
		return
	}
	batch := make([]Package, len(stanzas))
	soundVersion := ""
	for i, stanza := range stanzas {
		var named bool
		if batch[i], named = newPackage(stanza, &soundVersion, &d.Diagnostics); !named {
			continue
		}
		if other := d.Kind.otherKindOf(&batch[i]); other != KindOther {
			d.Diagnostics.Add(MixedKinds, stanza.Line(), "%s is a %s in a list of %ss, and is left out.", diag.Quote(batch[i].Name), other.record(), d.Kind.record())
			continue
		}
		d.Packages = append(d.Packages, &batch[i])
	}
}

// finish settles the kind, and reads a document of one stanza.
func (d *Document) finish() {
	// One stanza at the top must not make an index pass for a status file, for which nothing needs to vouch.
	if d.Kind == KindStatus && slices.ContainsFunc(d.Packages, func(p *Package) bool { return !p.Has(FieldStatus) && p.Has(FieldFilename) }) {
		d.Kind = KindPackages
	}
	if !d.Kind.ListsFiles() {
		return
	}
	stanza := d.Head()
	for _, other := range d.Stanzas {
		if other != stanza {
			d.Diagnostics.Add(ExtraStanza, other.Line(), "Another stanza starts here, and is left out.")
		}
	}
	d.Files = listedFiles(stanza, d.Kind, &d.Diagnostics)
	switch d.Kind {
	case KindRelease:
		d.Release = newRelease(stanza, &d.Diagnostics)
		return
	case KindChanges:
		d.Changes = newChanges(stanza)
	case KindBuildinfo:
		d.Buildinfo = newBuildinfo(stanza)
	}
	d.Build = newBuild(stanza, &d.Diagnostics)
}

// Area says where in an archive an index belongs, as far as its first packages tell: "non-free, amd64".
func (d *Document) Area() string {
	var component, arch string
	for _, p := range d.Packages[:min(len(d.Packages), 100)] {
		if parts := strings.Split(p.Get(FieldFilename), "/"); component == "" && len(parts) > 3 && parts[0] == "pool" {
			component = strings.Join(parts[1:max(2, len(parts)-3)], "/")
		}
		if arch == "" && p.Arch != "all" && d.Kind == KindPackages {
			arch = p.Arch
		}
	}
	return strings.Trim(component+", "+arch, ", ")
}
