package view

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"weak"

	"debscope/inspect/catalog"
	"debscope/inspect/diff"
	"debscope/inspect/words"
	"debscope/parser"
	"debscope/wasm/workspace"
)

// Diff is how the packages of two files differ.
type Diff struct {
	Sentence string   `json:"sentence"`
	Remarks  []Remark `json:"remarks"`
	// Counts are of names, by the kinds of package diff, whatever the search. A rename counts as added and removed too.
	Counts  map[string]int `json:"counts"`
	Filters []CountedTab   `json:"filters"`
	Sides   []Choice       `json:"sides"`
	Swap    string         `json:"swap"`
	Total   int            `json:"total"`
	Rows    []DiffRow      `json:"rows"`
	// Sections compare the rest of two builds.
	Sections []PairSection `json:"sections"`
}

// A DiffRow is what became of one name.
type DiffRow struct {
	Name   string    `json:"name"`
	Change diff.Kind `json:"change"`
	// Label says it in the words that fit the two files.
	Label   string `json:"label" csv:"-"`
	Tone    string `json:"tone" csv:"-"`
	Old     string `json:"old"`
	New     string `json:"new"`
	OldSize int64  `json:"oldSize"`
	NewSize int64  `json:"newSize"`
	// Growth is 0 where a side that has the package gives no size, as a status file does not.
	Growth     int64  `json:"growth"`
	ReplacedBy string `json:"replacedBy,omitempty"`
	Note       string `json:"note"`
	Route      string `json:"route,omitempty"`
}

type diffing struct {
	*request
	older, newer side
	focus        diff.Focus
}

// renamed is the filter for removed names that have a successor.
const renamed = "renamed"

func diffView(r *request) (*Diff, error) {
	files := r.comparableFiles()
	if len(files) < 2 && (r.text("old") == "" || r.text("new") == "") {
		return nil, errors.New("open two files that list packages: indexes, status files, uploads or build records")
	}
	r.chooseSides(files)
	d := diffing{request: r}
	var errOld, errNew error
	d.older, errOld = r.side(r.text("old"))
	d.newer, errNew = r.side(r.text("new"))
	if err := cmp.Or(errOld, errNew); err != nil {
		return nil, err
	}
	if d.older.kind == parser.KindSources != (d.newer.kind == parser.KindSources) {
		return nil, errors.New("source packages can be compared only with source packages")
	}
	d.focus = focusOf(d.older, d.newer)
	for _, s := range []*side{&d.older, &d.newer} {
		if d.focus == diff.Both && len(s.backports) > 0 && len(s.backports) < len(s.Files) {
			*s, _ = r.indexesSide(false)
		}
	}
	backports := slices.Concat(d.older.backports, d.newer.backports)
	// The key is weak, so that the other side's catalog is not kept alive once it is closed.
	changes := workspace.Memo(d.newer, "diff", [2]any{weak.Make(d.older.Catalog), len(backports)}, func() []diff.Change {
		return diff.Packages(d.older.Catalog, d.newer.Catalog, d.focus, backports...)
	})

	view := &Diff{
		Counts: count(changes), Sides: []Choice{r.sideChoice("Old", "old", files), r.sideChoice("New", "new", files)},
		Swap: r.with("diff", "old", r.text("new"), "new", r.text("old"), "change", ""), Sections: d.sections(),
	}
	d.summarise(view, changes)
	listed, err := d.listed(changes)
	view.Total, view.Rows = len(listed), page(r, listed, d.row)
	return view, err
}

func count(changes []diff.Change) map[string]int {
	counts := map[string]int{string(diff.Added): 0, string(diff.Removed): 0, string(diff.Upgraded): 0, string(diff.Downgraded): 0}
	for i := range changes {
		change := &changes[i]
		counts[string(change.Kind)]++
		if change.Kind == diff.Removed && change.Counterpart != "" {
			counts[renamed]++
		}
		if change.Altered && change.Kind != diff.Altered {
			counts[string(diff.Altered)]++
		}
	}
	return counts
}

// label words a kind of change for the two files in hand.
func (d diffing) label(kind string) string {
	labels := map[string]string{"altered": "same version, another hash", "versions": "with other versions", "same": "same version"}
	switch own := map[diff.Focus]parser.Kind{diff.OnlyOld: d.older.kind, diff.OnlyNew: d.newer.kind}[d.focus]; {
	case own == parser.KindStatus && d.focus == diff.OnlyOld:
		labels = map[string]string{"upgraded": "upgradable", "downgraded": "newer than the index", "removed": "in no index", "same": "up to date"}
	case own != "":
		labels["identical"], labels["altered"], labels["removed"], labels["added"] = "published as built", "published, but another file", "not in the index", "not in the index"
	case d.older.kind.ListsFiles():
		labels["identical"] = "bit for bit the same"
	}
	return cmp.Or(labels[kind], kind)
}

// showsAll is set where sameness is the news.
func (d diffing) showsAll() bool {
	isBuilt := func(s side) bool { return s.kind.ListsFiles() || s.kind == parser.KindDeb }
	return isBuilt(d.older) || isBuilt(d.newer)
}

func (d diffing) summarise(view *Diff, changes []diff.Change) {
	var parts []string
	for _, kind := range []string{"altered", "added", "removed", renamed, "upgraded", "downgraded", "versions", "identical", "same"} {
		n := view.Counts[kind]
		if n == 0 {
			continue
		}
		current := d.text("change") == kind
		view.Filters = append(view.Filters, CountedTab{Tab{d.label(kind), d.with("diff", "change", map[bool]string{false: kind}[current]), current}, n})
		if kind == renamed {
			parts[len(parts)-1] += " (" + words.Number(n) + " with a successor)"
		} else {
			parts = append(parts, words.Number(n)+" "+d.label(kind))
		}
	}
	view.Sentence = "From " + d.older.name + " to " + d.newer.name + ": " + cmp.Or(strings.Join(parts, ", "), "neither lists a package") + "."
	if n := view.Counts[string(diff.Altered)]; n > 0 {
		view.Remarks = append(view.Remarks, Remark{Tone: "error", Text: words.Count(n, "package has|packages have") + " the same version on both sides, but another hash."})
	}
	if d.focus == diff.Both && view.Counts[string(diff.Downgraded)] > max(1, 2*view.Counts[string(diff.Upgraded)]) {
		view.Remarks = append(view.Remarks, Remark{Tone: "note", Text: "Most changes are downgrades, so old and new may be the wrong way round."})
	}
	var before, after int64
	for i := range changes {
		before, after = before+sizeOf(d.older, changes[i].Old), after+sizeOf(d.newer, changes[i].New)
	}
	if before > 0 && after > 0 && words.Size(before) != words.Size(after) && d.focus == diff.Both {
		view.Sentence += " The newest packages go from " + words.Size(before) + " to " + words.Size(after) + "."
	}
}

func sizeOf(s side, row catalog.RowID) int64 {
	if row == diff.None {
		return 0
	}
	return max(0, s.Row(row).Size)
}

func (d diffing) sections() []PairSection {
	if !d.older.kind.ListsFiles() || !d.newer.kind.ListsFiles() {
		return nil
	}
	older, newer := d.older.file.Doc, d.newer.file.Doc
	sections := []PairSection{pairSection("Build", diff.Facts(older, newer)), pairSection("Other files", diff.OtherFiles(older, newer))}
	if older.Buildinfo != nil && newer.Buildinfo != nil {
		installed, environment := diff.Surroundings(older.Buildinfo, newer.Buildinfo)
		sections = append(sections, pairSection("Installed-Build-Depends", installed), pairSection("Environment", environment))
		for i, lacks := range []bool{
			len(older.Buildinfo.Installed) == 0 || len(newer.Buildinfo.Installed) == 0, len(older.Buildinfo.Environment) == 0 || len(newer.Buildinfo.Environment) == 0,
		} {
			if lacks {
				sections[2+i] = PairSection{Title: sections[2+i].Title, Note: "not in both records, so it cannot be compared"}
			}
		}
	}
	return slices.DeleteFunc(sections, func(s PairSection) bool { return len(s.Changed)+len(s.Same) == 0 && s.Note == "" })
}

func (v *Diff) listed() any { return v.Rows }
