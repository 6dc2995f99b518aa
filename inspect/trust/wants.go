package trust

import (
	"slices"

	"debscope/parser"
)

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
		if file.Doc != nil {
			entries = slices.Clip(file.Doc.Files)
		}
		for _, entry := range d.pool().entries[file] {
			entries = append(entries, entry.ListedFile)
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
				packed = packed || !file.contradicts(listed)
			}
		}
		if unpacked && !packed {
			return false
		}
	}
	return true
}
