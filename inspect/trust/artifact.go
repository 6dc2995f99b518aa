package trust

import (
	"path"
	"slices"

	"debscope/inspect/words"
	"debscope/parser"
)

// Status is what became of a listed file. Lower is worse.
type Status int

// The statuses.
const (
	Mismatch Status = iota
	// Pending stands until the hashes are done.
	Pending
	Missing
	Match
)

func (s Status) String() string { return [...]string{"mismatch", "pending", "missing", "match"}[s] }

// An Artifact is a listed file, and the open files that were checked against it.
type Artifact struct {
	parser.ListedFile
	Status Status
	// Detail says how it differs, or under which name it was found.
	Detail string
	// Files are the open files that stand for it; Matching are those of them that match.
	Files, Matching []*File
	// Astray is set if the matching file lies in a pool, but not where apt would fetch it from.
	Astray bool
	// Below are the files that this one lists in turn, and that the review follows.
	Below []Artifact
}

// compare checks a size and every listed hash.
func compare(listed parser.ListedFile, size int64, digests map[parser.Algorithm]string) (Status, string) {
	if size != listed.Size {
		return Mismatch, "it has " + words.Count(size, "byte") + " instead of " + words.Number(listed.Size)
	}
	status := Match
	var wrong []string
	for _, algorithm := range parser.Algorithms() {
		switch want, have := listed.Hashes[algorithm], digests[algorithm]; {
		case want == "":
		case have == "":
			status = Pending
		case have != want:
			wrong = append(wrong, string(algorithm))
		}
	}
	switch {
	case len(wrong) > 0:
		return Mismatch, "its " + words.List(wrong) + words.Agree(len(wrong), " differs| differ")
	case len(listed.Hashes) == 0:
		return Mismatch, "it is listed without a hash"
	}
	return status, ""
}

// contradicts reports whether a file is known not to be a listed one.
func (f *File) contradicts(listed parser.ListedFile) bool {
	status, _ := compare(listed, f.Size, f.Digests)
	return status == Mismatch
}

// Complaint says of a mismatch how the file differs.
func (a *Artifact) Complaint() string {
	return a.Name + " is not the file that is listed: " + a.Detail + "."
}

// take counts a file as standing for the artifact. With several, the worst decides.
func (a *Artifact) take(file *File, status Status, detail string) {
	if len(a.Files) == 0 || status < a.Status {
		a.Status, a.Detail = status, detail
	}
	a.Files = append(a.Files, file)
	if status == Match {
		a.Matching = append(a.Matching, file)
	}
}

// matchListed checks the files that a document lists.
func (d *Desk) matchListed(file *File) []Artifact {
	doc := d.Signing(file).Doc
	if doc.Kind == parser.KindRelease {
		return d.matchIndexes(file, doc)
	}
	artifacts := make([]Artifact, len(doc.Files))
	for i, listed := range doc.Files {
		artifacts[i] = d.matchBeside(listed, file)
	}
	return artifacts
}

// matchBeside checks a file of an upload: the one in the document's folder if there is one, and else all of that
// name, but for those that differ and belong to an upload in another folder.
func (d *Desk) matchBeside(listed parser.ListedFile, document *File) Artifact {
	named, folder := d.byName[path.Base(listed.Name)], path.Dir(document.Name)
	if beside := those(named, func(f *File) bool { return path.Dir(f.Name) == folder }); len(beside) > 0 && folder != "." {
		named = beside
	}
	if len(named) == 0 {
		named = d.byPackage[packageName(listed.Name)]
	}
	return d.match(listed, those(named, func(f *File) bool {
		return !f.contradicts(listed) || folder == "." || path.Dir(f.Name) == folder || !d.isListedBeside(f)
	}))
}

// isListedBeside reports whether a file lies in a folder with an upload's document that names it.
func (d *Desk) isListedBeside(file *File) bool {
	folder, name := path.Split(file.Name)
	return folder != "" && slices.ContainsFunc(d.Files, func(other *File) bool {
		return other.Doc != nil && other.Doc.Build != nil && path.Dir(other.Name) == path.Dir(file.Name) &&
			slices.ContainsFunc(other.Doc.Files, func(listed parser.ListedFile) bool { return listed.Name == name })
	})
}

func those(files []*File, keep func(*File) bool) []*File {
	return slices.DeleteFunc(slices.Clone(files), func(f *File) bool { return !keep(f) })
}

// match checks the files that stand for a listed one. If there are none, it looks for one with its hashes.
func (d *Desk) match(listed parser.ListedFile, named []*File) Artifact {
	a := Artifact{ListedFile: listed, Status: Missing}
	for _, file := range named {
		status, detail := compare(listed, file.Size, file.Digests)
		if path.Base(file.Name) != path.Base(listed.Name) || status == Mismatch && file.Name != listed.Name {
			detail = "opened as " + file.Name + words.Prefixed(", ", detail)
		}
		a.take(file, status, detail)
	}
	if a.Status == Mismatch && len(a.Matching) > 0 {
		a.Detail += "; another open file of that name does match"
	}
	if len(named) == 0 && listed.Size > 0 {
		for _, file := range d.bySize[listed.Size] {
			if status, _ := compare(listed, file.Size, file.Digests); status != Mismatch {
				a.take(file, status, "opened as "+file.Name)
			}
		}
	}
	return a
}

// document is the matching file's document, if it is of a kind.
func (a *Artifact) document(kinds ...parser.Kind) *File {
	if a.Status == Match && a.Matching[0].is(kinds...) {
		return a.Matching[0]
	}
	return nil
}
