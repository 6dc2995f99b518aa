package view

import (
	"cmp"
	"slices"
	"strings"

	"debscope/inspect/catalog"
	"debscope/inspect/diff"
	"debscope/inspect/words"
)

// listed applies the search, which may match either side, the filter and the sort.
func (d diffing) listed(changes []diff.Change) ([]*diff.Change, error) {
	q, err := d.query()
	if err != nil {
		return nil, err
	}
	matching := func(s side) []bool {
		found := make([]bool, s.Len()+1)
		for _, row := range s.Index.Search(q, false) {
			found[row+1] = true
		}
		return found
	}
	inOld, inNew, wanted := matching(d.older), matching(d.newer), d.text("change")
	var listed []*diff.Change
	for i := range changes {
		change := &changes[i]
		keep := string(change.Kind) == wanted
		switch wanted {
		case "":
			keep = d.showsAll() || change.Kind != diff.Same && change.Kind != diff.Identical
			// A rename has one row, under the old name, unless the search finds only the new one.
			if change.Kind == diff.Added && change.Counterpart != "" {
				predecessor, _ := d.older.Named(change.Counterpart)
				keep = !inOld[predecessor+1]
			}
		case renamed:
			keep = change.Kind == diff.Removed && change.Counterpart != ""
		case string(diff.Altered):
			keep = change.Altered
		}
		if keep && (inOld[change.Old+1] || inNew[change.New+1]) {
			listed = append(listed, change)
		}
	}
	if by, descending := strings.CutPrefix(d.text("sort"), "-"); by == "growth" {
		slices.SortFunc(listed, func(a, b *diff.Change) int {
			return cmp.Or(cmp.Compare(d.growth(a), d.growth(b)), strings.Compare(a.Name, b.Name))
		})
		if descending {
			slices.Reverse(listed)
		}
	}
	return listed, nil
}

func (d diffing) growth(change *diff.Change) int64 {
	newer := change.New
	if change.Kind == diff.Removed && change.Counterpart != "" {
		newer = change.Heir
	}
	before, after := sizeOf(d.older, change.Old), sizeOf(d.newer, newer)
	if before == 0 && change.Old != diff.None || after == 0 && newer != diff.None {
		return 0
	}
	return after - before
}

func (d diffing) row(change *diff.Change) DiffRow {
	row := DiffRow{Name: change.Name, Change: change.Kind, Label: d.label(string(change.Kind)), OldSize: sizeOf(d.older, change.Old), NewSize: sizeOf(d.newer, change.New)}
	row.Tone = map[diff.Kind]string{diff.Added: "good", diff.Removed: "warning", diff.Downgraded: "warning", diff.Altered: "error"}[change.Kind]
	row.Growth = d.growth(change)
	var arch string
	if change.Old != diff.None {
		row.Old, arch, row.Route = d.older.Row(change.Old).Version, d.older.Row(change.Old).Arch, d.routeTo(d.older, change.Old)
	}
	if change.New != diff.None {
		row.New, arch, row.Route = d.newer.Row(change.New).Version, d.newer.Row(change.New).Arch, d.routeTo(d.newer, change.New)
	}
	if change.Old != diff.None && change.New != diff.None {
		if d.older.Row(change.Old).Arch != arch {
			arch = ""
		}
		row.Route = link("delta", change.Name, "from", row.Old, "to", row.New, "arch", arch, "old", d.text("old"), "new", d.text("new"))
	}
	switch {
	case change.Counterpart != "" && change.Kind == diff.Removed:
		row.ReplacedBy, row.Label, row.Tone, row.Note = change.Counterpart, renamed, "", "now "+change.Counterpart
		row.New, row.NewSize = d.newer.Row(change.Heir).Version, sizeOf(d.newer, change.Heir)
	case change.Counterpart != "":
		row.Note = "was " + change.Counterpart
	case change.Altered && change.Kind != diff.Altered:
		row.Tone, row.Note = "error", "an older version has another hash"
	case change.Came+change.Went > 2 || change.Kind == diff.OtherVersions:
		row.Note = words.Count(change.Came, "version") + " came, " + words.Number(change.Went) + " went"
	}
	return row
}

func (d diffing) routeTo(s side, row catalog.RowID) string {
	if s.kind.ListsFiles() {
		return link("review", s.file.ID(), "q", s.Row(row).Name+"_")
	}
	return d.unscoped().ref(s.Catalog, row).Route
}
