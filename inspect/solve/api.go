// Package solve decides what installing a package takes, and whether it can be done at all.
package solve

import (
	"context"

	"debscope/inspect/catalog"
)

// StepLimit is the most steps that one search may take before its outcome is Undecided.
const StepLimit = 20_000_000

// A Target is a package to install.
type Target struct{ Name, Version string }

// A Request says what to install, and how.
type Request struct {
	Targets         []Target
	Recommends      bool
	Prefer          []string
	Without         []string
	Pin             bool
	Priority        map[*catalog.File]int
	AssumeElsewhere bool
}

// An Outcome is the answer of a search.
type Outcome uint8

// The outcomes.
const (
	Installable Outcome = iota
	Uninstallable
	Undecided
)

// A Plan answers a Request.
type Plan struct {
	Outcome   Outcome
	Steps     []Step
	Removed   []catalog.RowID
	Elsewhere []Need
	Reason    *Reason
}

// A Step installs or upgrades one package.
type Step struct {
	Row, Via catalog.RowID
	Clause   []catalog.Link
	Replaces catalog.RowID
}

// A Need is a clause that nothing loaded can meet.
type Need struct {
	From   catalog.RowID
	Clause []catalog.Link
}

// A Reason says why something cannot be installed.
type Reason struct {
	Chains [][]Hop
	Cause  Cause
}

// A Hop is one package of a chain.
type Hop struct {
	Row    catalog.RowID
	Clause []catalog.Link
}

// A CauseKind is a kind of root cause.
type CauseKind uint8

// The kinds of cause.
const (
	Missing CauseKind = iota
	Conflict
	Versions
	LeftOut
	NoSuchTarget
)

// A Cause is what a Reason's chains end in.
type Cause struct {
	Kind       CauseKind
	Row, Other catalog.RowID
	Clause     []catalog.Link
	Name       string
}

// Broken is a package that cannot be installed, or whose search reached StepLimit.
type Broken struct {
	Row       catalog.RowID
	Undecided bool
	Cause     Cause
}

// Reason builds the chains that lead to the Cause. It is nil if the package is Undecided.
func (b Broken) Reason() *Reason { return nil }

// A Solver answers questions about one catalog.
type Solver struct{}

// New returns a solver.
func New(*catalog.Catalog) *Solver { return &Solver{} }

// Plan answers a request.
func (s *Solver) Plan(Request) *Plan { return &Plan{Outcome: Undecided} }

// CheckAll finds the packages that cannot be installed.
func (s *Solver) CheckAll(context.Context, func(fraction float64)) ([]Broken, error) { return nil, nil }
