package diff

import (
	"strings"

	"debscope/inspect/catalog"
	"debscope/inspect/pace"
	"debscope/parser/deb822"
	"debscope/parser/relation"
)

// The evidence that one package succeeds another, weakest first. An heir needs enough of it.
const (
	replaces = 1 << iota
	provides
	isNew
	hasItsName
)

// findSuccessors pairs each removed name with the package that takes its place: a new one that provides or replaces it,
// or an old one that does both. seesAdded is false if the changes do not list the new names.
func findSuccessors(changes []Change, newer *catalog.Catalog, seesAdded bool) {
	removed, added := map[string]*Change{}, map[string]*Change{}
	for i := range changes {
		switch change := &changes[i]; change.Kind {
		case Removed:
			removed[change.Name] = change
		case Added:
			added[change.Name] = change
		}
	}
	if len(removed) == 0 {
		return
	}
	keys := map[int]deb822.Key{provides: deb822.NewKey(relation.Provides.String()), replaces: deb822.NewKey(relation.Replaces.String())}
	best, evidence := map[*Change]int{}, map[*Change]int{}
	for i, e := range newer.InFileOrder() {
		pace.Step(i)
		for _, kind := range [...]int{provides, replaces} {
			for s := relation.Scan(e.Get(keys[kind])); s.Next(); {
				if gone := removed[s.Target().Name]; gone != nil && gone.Name != e.Name {
					evidence[gone] |= kind
				}
			}
		}
		if len(evidence) == 0 {
			continue
		}
		for gone, score := range evidence {
			if added[e.Name] != nil {
				score |= isNew
			}
			// The move to a 64-bit time_t put t64 into the names of libraries, at the end or in place of an older suffix.
			if stem, _, found := strings.Cut(e.Name, "t64"); (found && strings.HasPrefix(gone.Name, strings.TrimSuffix(stem, "-"))) && (score&isNew != 0 || !seesAdded) {
				score |= hasItsName
			}
			closer := score == best[gone] && sharedStart(e.Name, gone.Name) > sharedStart(gone.Counterpart, gone.Name)
			if score >= provides|replaces && (score > best[gone] || closer) {
				best[gone], gone.Counterpart, gone.Heir = score, e.Name, e.Row
			}
		}
		clear(evidence)
	}
	for i := range changes {
		gone := &changes[i]
		if heir := added[gone.Counterpart]; gone.Kind == Removed && heir != nil && sharedStart(heir.Name, gone.Name) >= sharedStart(heir.Name, heir.Counterpart) {
			heir.Counterpart = gone.Name
		}
	}
}

func sharedStart(a, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}
