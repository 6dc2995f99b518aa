package trust

import (
	"path"
	"slices"
	"strings"

	"debscope/inspect/words"
	"debscope/parser"
	"debscope/parser/unpack"
)

// matchIndexes checks open files against a Release: by path where a file has one, and else by content, packed or not.
func (d *Desk) matchIndexes(release *File, doc *parser.Document) []Artifact {
	artifacts := make([]Artifact, len(doc.Files))
	byPath, bySize := map[string]*Artifact{}, map[int64][]*Artifact{}
	for i, listed := range doc.Files {
		a := &artifacts[i]
		if *a = (Artifact{ListedFile: listed, Status: Missing}); parser.IsReleaseName(listed.Name) {
			a.Detail = "a Release cannot list itself; apt ignores this line"
			continue
		}
		name := path.Clean(listed.Name)
		byPath[name], byPath[flatten(name)], bySize[listed.Size] = a, a, append(bySize[listed.Size], a)
	}
	for _, file := range d.Files {
		if file == release || file.Unreadable {
			continue
		}
		if checkByHash(file, artifacts) {
			continue
		}
		if name, flattened := d.pathIn(release, doc.Release, file, byPath); name != "" && checkAtPath(file, name, flattened, byPath) {
			continue
		}
		if file.Size > 0 && !takeByContent(file, bySize[file.Size], file.Size, file.Digests) && file.isPackedIndex() {
			takeByContent(file, bySize[file.textSize()], file.textSize(), file.Unpacked)
		}
	}
	return artifacts
}

func takeByContent(file *File, candidates []*Artifact, size int64, digests map[parser.Algorithm]string) (taken bool) {
	for _, a := range candidates {
		if status, _ := compare(a.ListedFile, size, digests); status != Mismatch {
			a.take(file, status, "opened as "+file.Name)
			taken = true
		}
	}
	return taken
}

// checkByHash checks a file in a by-hash folder, which apt fetches in place of the entry that has its name as hash.
func checkByHash(file *File, artifacts []Artifact) (listed bool) {
	if !strings.Contains(file.Name, "by-hash/") {
		return false
	}
	for i := range artifacts {
		for _, hash := range artifacts[i].Hashes {
			if hash == path.Base(file.Name) {
				status, detail := compare(artifacts[i].ListedFile, file.Size, file.Digests)
				artifacts[i].take(file, status, "opened as "+file.Name+words.Prefixed(", ", detail))
				listed = true
			}
		}
	}
	return listed
}

// checkAtPath checks a file against the entry for its path, and reports whether there is one. apt repacks the lists that
// it stores, so only their text can be held against them.
func checkAtPath(file *File, name string, flattened bool, byPath map[string]*Artifact) bool {
	if a := byPath[name]; a != nil {
		if status, detail := compare(a.ListedFile, file.Size, file.Digests); status != Mismatch || !flattened || name == parser.UnpackedName(name) {
			a.take(file, status, detail)
			return true
		}
	}
	a := byPath[parser.UnpackedName(name)]
	if a == nil || !file.isPackedIndex() {
		return false
	}
	status, detail := compare(a.ListedFile, file.textSize(), file.Unpacked)
	a.take(file, status, "unpacked from "+path.Base(file.Name)+words.Prefixed(", ", detail))
	return true
}

// pathIn is a file's path below a Release, or "" if its name does not put it there. apt's lists have flattened paths.
func (d *Desk) pathIn(release *File, head *parser.Release, file *File, byPath map[string]*Artifact) (name string, flattened bool) {
	folder, base := path.Split(release.Name)
	if cut := strings.LastIndexByte(base, '_'); cut >= 0 && parser.IsReleaseName(base[cut+1:]) {
		if name, below := strings.CutPrefix(path.Base(file.Name), base[:cut+1]); below {
			return name, true
		}
	} else if name, below := strings.CutPrefix(file.Name, folder); below && folder != "" {
		return name, false
	}
	// The names do not share a root, so the end of the file's name must do, unless it plainly belongs elsewhere.
	for start := range len(file.Name) {
		if start > 0 && file.Name[start-1] != '/' && file.Name[start-1] != '_' {
			continue
		}
		name, root := file.Name[start:], "_"+flatten(file.Name[:start])
		// A name with no folder, as in a flat repository, counts only if it is the file's whole name and is listed as it is.
		bare := !strings.ContainsAny(name, "/_")
		if byPath[name] == nil && (bare || byPath[parser.UnpackedName(name)] == nil) || bare && start > 0 {
			continue
		}
		ours := strings.HasSuffix(root, "_"+flatten(head.Suite)+"_") || strings.HasSuffix(root, "_"+flatten(head.Codename)+"_")
		if (ours || !strings.Contains(root, "_dists_")) && !d.belongsElsewhere(file, release) {
			return name, !strings.Contains(name, "/") && strings.Contains(name, "_")
		}
	}
	return "", false
}

// belongsElsewhere reports whether another Release has this very file. If that one has no good signature, the file still
// counts as an index that nothing vouches for.
func (d *Desk) belongsElsewhere(file, release *File) bool {
	return slices.ContainsFunc(d.Files, func(other *File) bool {
		return other.is(parser.KindRelease) && file.isIndex() && !file.isListedIn(release.Doc) && file.isListedIn(other.Doc)
	})
}

func (f *File) isListedIn(release *parser.Document) bool {
	return slices.ContainsFunc(release.Files, func(listed parser.ListedFile) bool {
		status := Mismatch
		if listed.Size == f.Size {
			status, _ = compare(listed, f.Size, f.Digests)
		} else if f.isPackedIndex() && listed.Size == f.textSize() {
			status, _ = compare(listed, listed.Size, f.Unpacked)
		}
		return status != Mismatch
	})
}

func flatten(name string) string { return strings.ReplaceAll(name, "/", "_") }

func (f *File) isPackedIndex() bool { return f.isIndex() && f.Doc.Packing != unpack.Plain }

func (f *File) textSize() int64 { return int64(f.Doc.AsItCame().Size()) }

// HasByteOrderMark reports whether reading took one off a file that is not packed.
func (f *File) HasByteOrderMark() bool {
	return f.Doc.Packing == unpack.Plain && f.textSize() != f.Size
}
