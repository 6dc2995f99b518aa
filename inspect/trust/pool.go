package trust

import (
	"path"
	"slices"
	"strings"

	"debscope/parser"
)

// poolEntries finds what an index says about the open packages and source files.
func (d *Desk) poolEntries(index *File) []parser.ListedFile {
	names := map[string]bool{}
	for _, file := range d.Files {
		if file.is(parser.KindDeb) {
			names[file.Doc.Packages[0].Name] = true
		}
		if name := parser.ParseFileName(file.Name); name.Package != "" {
			names[name.Package] = true
		}
	}
	if len(names) == 0 {
		return nil
	}
	var entries []parser.ListedFile
	for _, p := range index.Doc.Packages {
		switch {
		case !names[p.Name]:
		case index.is(parser.KindSources):
			entries = append(entries, p.Files()...)
		case p.Has(parser.FieldFilename):
			entries = append(entries, p.Listed())
		}
	}
	return entries
}

// matchPool checks the open files that an index lists. The many that are not open are left out.
func (d *Desk) matchPool(index *File) []Artifact {
	var artifacts []Artifact
	for _, listed := range d.poolEntries(index) {
		named := slices.Concat(d.byName[path.Base(listed.Name)], d.byPackage[packageName(listed.Name)])
		seen := map[*File]bool{}
		named = those(named, func(f *File) bool {
			// A file at another place in a pool is another suite's.
			elsewhere := strings.Contains("/"+f.Name, "/pool/") && !strings.HasSuffix("/"+f.Name, path.Clean("/"+listed.Name))
			first := !seen[f]
			seen[f] = true
			return first && !elsewhere
		})
		if a := d.match(listed, named); a.Status != Missing {
			artifacts = append(artifacts, a)
		}
	}
	return artifacts
}

// A Want is the hashes of one file that reviews need.
type Want struct {
	File *File
	// Unpacked asks for the hashes of the file's text instead of its bytes.
	Unpacked   bool
	Algorithms []parser.Algorithm
}

// Wants lists the hashes that reviews will compare. A file of another size than is listed needs none.
func (d *Desk) Wants() []Want {
	needed := map[int64]map[parser.Algorithm]bool{}
	for _, file := range d.Files {
		var entries []parser.ListedFile
		if file.is(parser.KindPackages, parser.KindSources) {
			entries = d.poolEntries(file)
		} else if file.Doc != nil {
			entries = file.Doc.Files
		}
		for _, listed := range entries {
			if needed[listed.Size] == nil {
				needed[listed.Size] = map[parser.Algorithm]bool{}
			}
			for algorithm := range listed.Hashes {
				needed[listed.Size][algorithm] = true
			}
		}
	}
	var wants []Want
	want := func(file *File, unpacked bool, size int64) {
		w := Want{File: file, Unpacked: unpacked}
		for _, algorithm := range parser.Algorithms() {
			if needed[size][algorithm] {
				w.Algorithms = append(w.Algorithms, algorithm)
			}
		}
		if len(w.Algorithms) > 0 {
			wants = append(wants, w)
		}
	}
	for _, file := range d.Files {
		if file.Unreadable {
			continue
		}
		want(file, false, file.Size)
		if file.isPackedIndex() && !d.mayMatchPacked(file, needed[file.Size] != nil) {
			want(file, true, file.textSize())
		}
	}
	return wants
}

// mayMatchPacked reports whether a packed index can still be found in every Release that has its text, so that the text
// need not be hashed.
func (d *Desk) mayMatchPacked(file *File, sizeIsListed bool) bool {
	for _, release := range d.Files {
		if !release.is(parser.KindRelease) {
			continue
		}
		packed, unpacked := false, false
		for _, listed := range release.Doc.Files {
			unpacked = unpacked || listed.Size == file.textSize()
			if sizeIsListed && listed.Size == file.Size {
				status, _ := compare(listed, file.Size, file.Digests)
				packed = packed || status != Mismatch
			}
		}
		if unpacked && !packed {
			return false
		}
	}
	return true
}
