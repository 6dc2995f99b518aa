package workspace

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"debscope/parser"
)

// label gives an index a short name that no other has, as every mirror's are called Packages.xz and apt's copies all
// start alike. The caller holds the lock.
func (w *Workspace) label(s *slot) string {
	label, hint := placeOf(s.Name)
	isPlace := label != ""
	if !isPlace {
		label, hint = s.Name, s.Doc.Area()
	}
	if !slices.ContainsFunc(w.slots, func(other *slot) bool {
		switch {
		case other.Name == s.Name:
			return other != s
		case !isPlace:
			return false
		}
		// Another packing of it is told apart only if it proves to differ.
		isPacking := parser.UnpackedName(other.Name) == parser.UnpackedName(s.Name) && (other.Loading || other.Text == s.Text)
		place, _ := placeOf(other.Name)
		return place == label && !isPacking
	}) {
		return label
	}
	for n := 1; ; n++ {
		hinted := label + " (" + hint + ")"
		if n > 1 || hint == "" {
			hinted = label + " (" + strings.TrimPrefix(hint+", no. ", ", ") + strconv.Itoa(n) + ")"
		}
		if !slices.ContainsFunc(w.slots, func(other *slot) bool { return other.Index != nil && other.Index.Name == hinted }) {
			return hinted
		}
	}
}

// LabelWithoutFolder is [File.Label] without what it tells of where the file lies on the user's machine.
func (f *File) LabelWithoutFolder() string {
	if place, _ := placeOf(f.Name); place != "" {
		return place
	}
	return path.Base(f.Name) + strings.TrimPrefix(f.Label(), f.Name)
}

// placeOf reads "bookworm main amd64" from a path below dists/, flattened or not, and gives what else may tell it apart.
func placeOf(name string) (place, hint string) {
	root, below, found := strings.Cut("/"+strings.ReplaceAll(parser.UnpackedName(name), "_", "/"), "/dists/")
	folder, file := path.Split(below)
	if !found || file != "Packages" && file != "Sources" {
		return "", ""
	}
	place = strings.ReplaceAll(strings.Replace(strings.TrimSuffix(folder, "/"), "binary-", "", 1), "/", " ")
	return place, strings.Trim(strings.TrimPrefix(root, "/lists")+"/"+file+strings.TrimPrefix(name, parser.UnpackedName(name)), "/")
}
