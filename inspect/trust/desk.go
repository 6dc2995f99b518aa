package trust

import (
	"path"
	"slices"
	"sync"
	"time"

	"debscope/inspect/signature"
	"debscope/parser"
	"debscope/parser/keyring"
)

// A File is an open file, as far as trust is concerned.
type File struct {
	// Name may have a path.
	Name string
	Size int64
	// Doc is nil if the file is no metadata, or was refused.
	Doc *parser.Document
	// Digests are the hashes that are done, of the bytes as they came. Unpacked are those of a packed index's text.
	Digests, Unpacked map[parser.Algorithm]string
	// Unreadable is set if the file could not be hashed.
	Unreadable bool
	// Corrupt is set if it is packed, and could not be unpacked.
	Corrupt bool
	// Accepted is set for a keyring that the user added by itself.
	Accepted bool
}

func (f *File) is(kinds ...parser.Kind) bool {
	return f.Doc != nil && slices.Contains(kinds, f.Doc.Kind)
}

func (f *File) isIndex() bool {
	return f.is(parser.KindPackages, parser.KindSources, parser.KindTranslation)
}

// packageName is name_version_arch, from a package's control file or else its own name. apt's copies have the epoch in
// theirs, and browsers rename downloads.
func (f *File) packageName() string {
	if f.is(parser.KindDeb) {
		return f.Doc.Packages[0].FileStem()
	}
	return packageName(f.Name)
}

func packageName(file string) string {
	if name := parser.ParseFileName(file); name.IsBinary {
		return name.Package + "_" + name.Version + "_" + name.Arch
	}
	return ""
}

// A Desk is a set of files to judge together. It never changes, and may be shared.
type Desk struct {
	Files []*File
	Now   time.Time

	confirmed []string
	byName    map[string][]*File // by base name
	byPackage map[string][]*File // packages, by the name that the archive would give them
	bySize    map[int64][]*File
	listed    func() map[*File]bool
	pool      func() *pool
	signings  map[*File]func() *Signing
	listings  map[*File]func() []Artifact
}

// NewDesk lays out files. confirmed holds the fingerprints that the user has accepted one by one.
func NewDesk(files []*File, confirmed []string, now time.Time) *Desk {
	d := &Desk{
		Files: files, Now: now, confirmed: confirmed, byName: map[string][]*File{}, byPackage: map[string][]*File{}, bySize: map[int64][]*File{},
		signings: map[*File]func() *Signing{}, listings: map[*File]func() []Artifact{},
	}
	d.listed, d.pool = sync.OnceValue(d.findListed), sync.OnceValue(d.findPool)
	for _, file := range files {
		if file.Unreadable {
			continue
		}
		name := path.Base(file.Name)
		d.byName[name], d.bySize[file.Size] = append(d.byName[name], file), append(d.bySize[file.Size], file)
		if proper := file.packageName(); proper != "" {
			d.byPackage[proper] = append(d.byPackage[proper], file)
		}
		if file.Doc != nil && file.Doc.Kind.ListsFiles() {
			d.signings[file] = sync.OnceValue(func() *Signing { return d.checkSigning(file) })
			d.listings[file] = sync.OnceValue(func() []Artifact { return d.matchListed(file) })
		}
	}
	return d
}

// Keys is the keyrings that are open, and after them perhaps the built-in one.
type Keys struct {
	Rings []*keyring.Keyring
	desk  *Desk
	files []*File
}

// Keys gathers the keyrings. Debian's archive keys vouch only for Release files, so they come only when asked for.
func (d *Desk) Keys(withArchiveKeys bool) Keys {
	keys := Keys{desk: d}
	for _, file := range d.Files {
		if file.is(parser.KindKeyring) {
			keys.Rings, keys.files = append(keys.Rings, file.Doc.Keyring), append(keys.files, file)
		}
	}
	if withArchiveKeys {
		ring, _ := signature.ArchiveKeys()
		keys.Rings = append(keys.Rings, ring)
	}
	return keys
}

// Acceptance says why a key counts, if it does.
type Acceptance string

// The grounds on which a key counts.
const (
	NotAccepted Acceptance = ""
	Confirmed   Acceptance = "confirmed"
	AddedAlone  Acceptance = "added"
	BuiltIn     Acceptance = "built-in"
)

// Standing tells whether a key is accepted, and names the files that hold it.
func (k Keys) Standing(key *signature.Key) (acceptance Acceptance, origins []string) {
	if slices.Contains(k.desk.confirmed, key.Fingerprint) {
		acceptance = Confirmed
	}
	for _, ring := range key.Rings {
		if ring == len(k.files) {
			_, version := signature.ArchiveKeys()
			origins = append(origins, "built in, from debian-archive-keyring "+version)
			if acceptance == NotAccepted {
				acceptance = BuiltIn
			}
			continue
		}
		if origins = append(origins, k.files[ring].Name); k.files[ring].Accepted {
			acceptance = AddedAlone
		}
	}
	return acceptance, origins
}
