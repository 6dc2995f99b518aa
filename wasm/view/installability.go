package view

import (
	"context"
	"errors"
	"slices"

	"debscope/inspect/solve"
	"debscope/inspect/words"
	"debscope/wasm/workspace"
)

// Installability lists the packages that cannot be installed from the open indexes.
type Installability struct {
	// Partial is set if the base system is not loaded.
	Partial  bool     `json:"partial"`
	Caveats  []Remark `json:"caveats"`
	Sentence string   `json:"sentence"`
	Tone     string   `json:"tone"`
	Choices  []Choice `json:"choices"`
	Total    int      `json:"total"`
	// Rows are grouped by cause, the commonest first.
	Rows []Uninstallable `json:"rows"`
	// Undecided are the packages on which the solver reached its limit. They are not among the rows.
	Undecided []Ref `json:"undecided"`
}

// An Uninstallable is a package that cannot be installed.
type Uninstallable struct {
	Ref
	Obstacle
	// Sharing is how many of the rows have the same cause.
	Sharing int `json:"sharing"`
}

type checked struct {
	broken, undecided []solve.Broken
	causes            map[int32]string // by row
	err               error
}

// checkAll runs the solver on a whole scope, once.
func (r *request) checkAll(scope *workspace.Scope) (*checked, error) {
	result := workspace.Memo(scope, "installability", nil, func() *checked {
		c := &checked{causes: map[int32]string{}}
		var all []solve.Broken
		r.Work("Checking what can be installed", func(ctx context.Context, progress func(float64)) {
			all, c.err = solverOf(scope).CheckAll(ctx, progress)
		})
		for _, b := range all {
			if b.Undecided {
				c.undecided = append(c.undecided, b)
			} else {
				c.broken, c.causes[int32(b.Row)] = append(c.broken, b), causeText(scope.Catalog, b.Cause)
			}
		}
		return c
	})
	if result.err != nil {
		scope.Forget("installability")
		return nil, errors.New("the check was cancelled")
	}
	return result, nil
}

func installability(r *request) (*Installability, error) {
	scope := r.indexes()
	if scope.Len() == 0 {
		return nil, errors.New("this check needs a Packages index, and none is open")
	}
	c, err := r.checkAll(scope)
	if err != nil {
		return nil, err
	}
	cat, in := scope.Catalog, r.inputOf(scope)
	cause := func(b solve.Broken) string { return c.causes[int32(b.Row)] }
	listed := slices.DeleteFunc(slices.Clone(c.broken), func(b solve.Broken) bool { return !r.wants(cat.Row(b.Row).Name+" "+cause(b), nil) })
	sharing, first := map[string]int{}, map[string]int{}
	for i, b := range listed {
		if sharing[cause(b)]++; sharing[cause(b)] == 1 {
			first[cause(b)] = i
		}
	}
	slices.SortStableFunc(listed, func(a, b solve.Broken) int {
		if order := sharing[cause(b)] - sharing[cause(a)]; order != 0 {
			return order
		}
		return first[cause(a)] - first[cause(b)]
	})

	view := &Installability{Partial: in.lacksBase, Total: len(listed), Tone: "warning"}
	view.Choices = slices.DeleteFunc([]Choice{r.archChoice(scope.Native)}, isNoChoice)
	view.Rows = page(r, listed, func(b solve.Broken) Uninstallable {
		return Uninstallable{r.ref(cat, b.Row), r.obstacle(cat, b.Reason()), sharing[cause(b)]}
	})
	view.Undecided = each(c.undecided, func(b solve.Broken) Ref { return r.ref(cat, b.Row) })
	in.lacksBase = in.lacksBase && len(c.broken) > 0
	view.Caveats = in.remarks()
	of := words.Count(scope.Len(), "package") + words.Prefixed(" for ", scope.Native)
	switch {
	case len(c.broken)+len(c.undecided) == 0:
		view.Tone, view.Sentence = "good", "Each of the "+of+" can be installed."
	case in.lacksBase:
		view.Sentence = words.Number(len(c.broken)) + " of " + of + " cannot be installed from the open files alone."
	default:
		view.Sentence = words.Number(len(c.broken)) + " of " + of + " cannot be installed."
	}
	if len(c.undecided) > 0 {
		view.Sentence += " For " + words.Number(len(c.undecided)) + " more the search reached its limit, so they are undecided."
	}
	return view, nil
}

func (v *Installability) listed() any { return v.Rows }
