package install

import (
	"debscope/inspect/catalog"
	"debscope/inspect/solve"
)

// A Drift is a package that apt takes at a later version than the one that goes with the target.
type Drift struct{ Taken, Pinned catalog.RowID }

// MayDrift reports whether a plan has a target that is not at its newest version. Only then is newer a surprise.
func MayDrift(cat *catalog.Catalog, steps []solve.Step) bool {
	for _, step := range steps {
		if step.Via < 0 && !cat.IsNewest(step.Row) {
			return true
		}
	}
	return false
}

// Drifts compares a plan with its pinned twin.
func Drifts(cat *catalog.Catalog, steps, pinned []solve.Step) []Drift {
	byName := map[string]catalog.RowID{}
	for _, step := range pinned {
		byName[cat.Row(step.Row).Name] = step.Row
	}
	var drifts []Drift
	for _, step := range steps {
		// Within a name, a later row is an older version.
		if older, known := byName[cat.Row(step.Row).Name]; known && older > step.Row {
			drifts = append(drifts, Drift{step.Row, older})
		}
	}
	return drifts
}
