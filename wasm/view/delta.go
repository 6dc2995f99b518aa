package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"debscope/inspect/catalog"
	"debscope/inspect/diff"
	"debscope/inspect/words"
	"debscope/parser"
	"debscope/parser/relation"
)

// Delta is how two versions of one package differ.
type Delta struct {
	Name     string        `json:"name"`
	Old      Ref           `json:"old"`
	New      Ref           `json:"new"`
	Sentence string        `json:"sentence"`
	Sections []PairSection `json:"sections"`
}

// A PairSection compares named things. What is the same is folded away, and so is all of a Folded section.
type PairSection struct {
	Title   string `json:"title"`
	Note    string `json:"note"`
	Folded  bool   `json:"folded"`
	Changed []Pair `json:"changed"`
	Same    []Pair `json:"same"`
}

// A Pair is one thing on two sides.
type Pair struct {
	Name string `json:"name"`
	Old  string `json:"old"`
	New  string `json:"new"`
	How  string `json:"how"`
}

func pairSection(title string, pairs []diff.Pair) PairSection {
	section := PairSection{Title: title}
	for _, pair := range pairs {
		if pair.How == "same" {
			section.Same = append(section.Same, Pair(pair))
		} else {
			section.Changed = append(section.Changed, Pair(pair))
		}
	}
	return section
}

// entryOn finds a version of the route's package: in the file that a parameter names, or else anywhere.
func (r *request) entryOn(fileParam, versionParam string) (catalog.Entry, Ref, error) {
	s, wanted := side{Scope: r.narrow(r.packageFiles(), "")}, strings.ReplaceAll(r.text(versionParam), " ", "+")
	if id := r.text(fileParam); id != "" {
		var err error
		if s, err = r.side(id); err != nil {
			return catalog.Entry{}, Ref{}, err
		}
	}
	for _, arch := range []string{r.text("arch"), ""} {
		if row, found := s.Find(r.subject, wanted, arch); found {
			ref := r.ref(s.Catalog, row)
			ref.Route = diffing{request: r}.routeTo(s, row)
			return s.Row(row), ref, nil
		}
	}
	return catalog.Entry{}, Ref{}, fmt.Errorf("the open files do not have %s%s", r.subject, words.Prefixed(" ", wanted))
}

func delta(r *request) (*Delta, error) {
	older, oldRef, errOld := r.entryOn("old", "from")
	newer, newRef, errNew := r.entryOn("new", "to")
	if err := cmp.Or(errOld, errNew); err != nil {
		return nil, err
	}
	view := &Delta{Name: r.subject, Old: oldRef, New: newRef}
	var plain, files []diff.Pair
	clauses := 0
	for _, pair := range diff.Fields(older.Stanza, newer.Stanza) {
		kind, isRelation := relation.KindOf(pair.Name)
		switch name := strings.ToLower(pair.Name); {
		// A build tells only a package's file, so what else the other side has is no change.
		case pair.How == "added" && older.File.Kind.ListsFiles() || pair.How == "dropped" && newer.File.Kind.ListsFiles():
		case isRelation:
			view.Sections = append(view.Sections, pairSection(pair.Name, diff.Clauses(kind, pair.Old, pair.New)))
			clauses += len(view.Sections[len(view.Sections)-1].Changed)
		case parser.KindSources.IsFileList(name) || slices.Contains([]string{"filename", "directory", "md5sum", "sha1", "sha256", "sha512", "description-md5"}, name):
			files = append(files, pair)
		default:
			plain = append(plain, pair)
		}
	}
	fields, folded := pairSection("Fields", plain), pairSection("File name and hashes", files)
	folded.Folded = older.Version != newer.Version
	view.Sections = slices.Concat([]PairSection{fields}, view.Sections, []PairSection{folded})
	view.Sentence = words.Count(len(fields.Changed), "field") + " and " + words.Count(clauses, "clause") + " of the relations differ."
	if older.Differs(newer) && older.Version == newer.Version {
		view.Sentence = "The same version is another file. " + view.Sentence
	}
	return view, nil
}

func (v *Delta) listed() any {
	type change struct {
		Section string
		Pair
	}
	var changes []change
	for _, section := range v.Sections {
		for _, pair := range section.Changed {
			changes = append(changes, change{section.Title, pair})
		}
	}
	return changes
}
