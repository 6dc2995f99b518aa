package diff

import (
	"slices"
	"strings"

	"debscope/inspect/catalog"
	"debscope/parser/deb822"
	"debscope/parser/relation"
	"debscope/parser/version"
)

// A Pair is one named thing on two sides. The side that lacks it is empty.
type Pair struct {
	Name, Old, New string
	// How is "added", "dropped", "changed" or "same"; for a relation also "tightened" or "loosened".
	How string
}

// A Named is one side of a [Pair].
type Named struct{ Name, Value string }

// Pairs joins two lists by name, in the order of the new one, with what was dropped at the end. A name that stands twice
// pairs with the next of that name.
func Pairs(older, newer []Named) []Pair {
	waiting := map[string][]int{}
	for i, item := range older {
		waiting[item.Name] = append(waiting[item.Name], i)
	}
	pairs, taken := make([]Pair, len(newer)), make([]bool, len(older))
	// What is the same pairs first, so that (>= 1) and (<< 2) on one name do not cross.
	for _, exact := range []bool{true, false} {
		for i, item := range newer {
			rivals := waiting[item.Name]
			at := slices.IndexFunc(rivals, func(j int) bool { return !exact || older[j].Value == item.Value })
			switch {
			case pairs[i].How != "":
			case at >= 0:
				pairs[i] = Pair{item.Name, older[rivals[at]].Value, item.Value, map[bool]string{true: "same", false: "changed"}[exact]}
				taken[rivals[at]] = true
				waiting[item.Name] = slices.Delete(rivals, at, at+1)
			case !exact:
				pairs[i] = Pair{item.Name, "", item.Value, "added"}
			}
		}
	}
	for i, item := range older {
		if !taken[i] {
			pairs = append(pairs, Pair{item.Name, item.Value, "", "dropped"})
		}
	}
	return pairs
}

// Fields compares two stanzas field by field, whatever the case of the names.
func Fields(older, newer deb822.Stanza) []Pair {
	spelling := map[string]string{}
	list := func(stanza deb822.Stanza) (fields []Named) {
		for f := range stanza.Fields() {
			fields = append(fields, Named{strings.ToLower(f.Name), f.Value})
			spelling[strings.ToLower(f.Name)] = f.Name
		}
		return fields
	}
	pairs := Pairs(list(older), list(newer))
	for i := range pairs {
		pairs[i].Name = spelling[pairs[i].Name]
	}
	return pairs
}

// Clauses compares two values of a relation field clause by clause. A clause is known by its first package.
func Clauses(kind relation.Kind, older, newer string) []Pair {
	parsed := map[string]relation.Clause{}
	list := func(field string) (named []Named) {
		clauses, faults := relation.Parse(field)
		// The two bounds of a name are put in one order, so that each pairs with its like.
		lastOf := map[string]int{}
		for _, clause := range clauses {
			named, parsed[clause.String()] = append(named, Named{clause[0].Name, clause.String()}), clause
			here := len(named) - 1
			if last, seen := lastOf[clause[0].Name]; seen && parsed[named[last].Value][0].Op < clause[0].Op {
				named[last], named[here] = named[here], named[last]
			}
			lastOf[clause[0].Name] = here
		}
		for _, fault := range faults {
			named = append(named, Named{fault.Text, fault.Text})
		}
		return named
	}
	pairs := Pairs(list(older), list(newer))
	for i, pair := range pairs {
		a, b := parsed[pair.Old], parsed[pair.New]
		if pair.How != "changed" || a == nil || b == nil || kind == relation.Provides || kind == relation.Replaces {
			continue
		}
		// The more that a conflict names, the less it allows.
		if catalog.IsNegative(kind) {
			a, b = b, a
		}
		switch narrower, wider := within(b, a), within(a, b); {
		case narrower && !wider:
			pairs[i].How = "tightened"
		case wider && !narrower:
			pairs[i].How = "loosened"
		}
	}
	return pairs
}

// within reports whether everything that one clause names is also named by another.
func within(inner, outer relation.Clause) bool {
	return !slices.ContainsFunc(inner, func(a relation.Target) bool {
		return !slices.ContainsFunc(outer, func(b relation.Target) bool {
			return a.Name == b.Name && a.Qualifier == b.Qualifier && rangeWithin(a, b)
		})
	})
}

func rangeWithin(inner, outer relation.Target) bool {
	switch {
	case outer.Op == relation.Any || inner.Op == relation.Any:
		return outer.Op == relation.Any
	case inner.Op == relation.Equal:
		return outer.Allows(inner.Version)
	case outer.Op == relation.Equal || inner.Op < relation.Equal != (outer.Op < relation.Equal):
		return false
	}
	return outer.Allows(inner.Version) || inner.Op == outer.Op && version.Compare(inner.Version, outer.Version) == 0
}
