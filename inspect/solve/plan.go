package solve

import (
	"math"
	"slices"

	"debscope/inspect/catalog"
	"debscope/parser/relation"
)

// A Target is a package to install. A virtual name takes a provider.
type Target struct {
	Name string
	// Version may be empty, for apt's candidate or else the best version that works.
	Version string
}

// A Request says what to install, and how.
type Request struct {
	Targets []Target
	// Recommends adds each recommended package that fits.
	Recommends bool
	// Prefer lists names to take first wherever a clause that is not yet met has them as an alternative or provider.
	Prefer []string
	// Without lists names not to install or upgrade.
	Without []string
	// Pin meets dependencies with the oldest versions that do, among the packages of a target's own index file.
	Pin bool
	// UpgradeBySource does as apt does by default: a new package brings the installed ones of its source to the same
	// source version, where that fits. Such a step has no Clause.
	UpgradeBySource bool
	// Priority holds apt's pin priorities: 500 by default, 1 for NotAutomatic, 100 with ButAutomaticUpgrades.
	Priority map[*catalog.File]int
	// AssumeElsewhere is for partial input: a clause that nothing loaded can meet becomes a Need, not a failure.
	AssumeElsewhere bool
}

// An Outcome is the answer of a search.
type Outcome uint8

// The outcomes. Undecided means that the search reached StepLimit.
const (
	Installable Outcome = iota
	Uninstallable
	Undecided
)

// A Plan answers a Request.
type Plan struct {
	Outcome Outcome
	// Steps are what is newly installed or upgraded, each after its Via. A target that is installed at the version
	// wanted gives none.
	Steps []Step
	// Removed are the installed packages that must go, with no other version in their place.
	Removed   []catalog.RowID
	Elsewhere []Need
	// StillUnmet are the dependencies that installed packages failed before the plan, and fail after it.
	StillUnmet []Need
	// Held are the names on hold, in order, that the plan may not touch.
	Held []string
	// Reason is set if the outcome is Uninstallable.
	Reason *Reason
}

// A Step installs or upgrades one package.
type Step struct {
	Row catalog.RowID
	// Via is -1 for a target. Otherwise it is an earlier step or an installed package. It is the same as Replaces if
	// the installed version's own Clause no longer holds.
	Via catalog.RowID
	// Clause is the clause of Via that brought the package in, or the Breaks or Conflicts that forced an upgrade. It
	// is nil for a target, and for an upgrade that only follows another package of its source.
	Clause []catalog.Link
	// Replaces is the installed version, or -1.
	Replaces catalog.RowID
	// IsCandidate is set if apt would take this version by itself.
	IsCandidate bool
}

// A Need is a clause that nothing loaded can meet.
type Need struct {
	From   catalog.RowID
	Clause []catalog.Link
}

// Plan finds what a request would install.
func (s *Solver) Plan(req Request) *Plan {
	k := s.stock()
	// One variable stands for the request, and one for keeping each installed name.
	root := catalog.RowID(s.cat.Len())
	search := newSearch(k, int(root)+1+len(k.installed), min(4*s.cat.Len(), 16384))
	search.policy = &policy{Request: req, stock: k, standings: map[catalog.NameID]*standing{}}
	if req.UpgradeBySource {
		search.policy.findUpgrades()
	}
	held := slices.DeleteFunc(slices.Sorted(slices.Values(k.held)), func(name string) bool {
		return slices.ContainsFunc(req.Targets, func(target Target) bool { return target.Name == name })
	})
	search.leaveOut(held, OnHold)
	search.leaveOut(req.Without, LeftOut)
	search.addKeepers(root + 1)

	first := int32(len(search.clauses))
	for _, target := range req.Targets {
		rows := k.resolve(target)
		if len(rows) == 0 {
			cause := Cause{Kind: NoSuchTarget, Row: noRow, Other: noRow, Name: target.Name}
			return &Plan{Outcome: Uninstallable, Reason: &Reason{Cause: cause}}
		}
		if req.Pin {
			search.policy.pin(rows)
		}
		search.addDependency(root, rows, noLink, false)
	}
	for i, current := range k.installed {
		_, mustStay := slices.BinarySearch(held, s.cat.Row(current).Name)
		search.addDependency(root, []catalog.RowID{root + 1 + catalog.RowID(i)}, noLink, !mustStay)
	}
	search.vars[root].clauses = span{first, int32(len(search.clauses))}

	plan := &Plan{Outcome: search.solve(root, StepLimit, math.MaxInt), Held: held}
	switch plan.Outcome {
	case Installable:
		search.report(plan)
	case Uninstallable:
		plan.Reason = search.explain(root)
	}
	return plan
}

// resolve lists the rows that a target may mean: those of its own name, or else its providers.
func (k *stock) resolve(target Target) []catalog.RowID {
	wanted := relation.Target{Name: target.Name, Version: target.Version}
	if target.Version != "" {
		wanted.Op = relation.Equal
	}
	var own, providers []catalog.RowID
	for _, row := range k.rel.Resolve(wanted, relation.Depends, "", "") {
		switch {
		case !k.usable(row):
		case k.cat.Row(row).Name != target.Name:
			providers = append(providers, row)
		case wanted.Allows(k.cat.Row(row).Version):
			own = append(own, row)
		}
	}
	if len(own) > 0 {
		return own
	}
	return providers
}

func (s *search) leaveOut(names []string, kind CauseKind) {
	for _, name := range names {
		for row, end := s.cat.Named(name); row < end; row++ {
			if !s.isInstalled[row] && !s.holds[out(row)] {
				s.apply([]literal{out(row)}, s.addBlame(blame{kind: kind, row: row}))
			}
		}
	}
}

// addKeepers makes each variable from the first on need an installed package, or a later version of it.
func (s *search) addKeepers(first catalog.RowID) {
	for i, current := range s.installed {
		keeper, id := first+catalog.RowID(i), int32(len(s.clauses))
		s.rows = s.rows[:0]
		for row, _ := s.versionsOf(current); row <= current; row++ {
			s.rows = append(s.rows, row)
		}
		s.addDependency(keeper, s.rows, noLink, false)
		s.vars[keeper].clauses = span{id, id + 1}
	}
}
