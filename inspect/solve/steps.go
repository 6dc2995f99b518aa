package solve

import (
	"slices"

	"debscope/inspect/catalog"
	"debscope/inspect/pace"
	"debscope/parser/relation"
)

// report fills in a plan from the marks.
func (s *search) report(plan *Plan) {
	a := attribution{search: s, waiting: map[catalog.RowID]bool{}, steps: make([]Step, 0, len(s.marks)-1)}
	a.followMarks()
	a.placeWaiting()
	plan.Steps = a.steps
	for _, row := range s.installed {
		if s.successorOf(row) == noRow {
			plan.Removed = append(plan.Removed, row)
		} else if s.vars[row].marked {
			plan.StillUnmet = s.appendUnmet(plan.StillUnmet, row)
		}
	}
	for _, step := range plan.Steps {
		for id := s.vars[step.Row].clauses.start; id < s.vars[step.Row].clauses.end; id++ {
			if c := &s.clauses[id]; c.blame != 0 {
				plan.Elsewhere = append(plan.Elsewhere, Need{step.Row, s.linksOf(c)})
			}
		}
	}
}

func (s *search) appendUnmet(needs []Need, row catalog.RowID) []Need {
	for links := range s.rel.Clauses(row) {
		if !isHard(links[0].Kind) {
			break
		}
		if s.rows = s.matches(s.rows[:0], links); !slices.ContainsFunc(s.rows, func(match catalog.RowID) bool { return s.vars[match].marked }) {
			needs = append(needs, Need{row, links})
		}
	}
	return needs
}

// successorOf is the marked version of a row's name, or noRow.
func (s *search) successorOf(row catalog.RowID) catalog.RowID {
	for other, end := s.versionsOf(row); other < end; other++ {
		if s.vars[other].marked {
			return other
		}
	}
	return noRow
}

// An attribution gives each new package the clause that brought it in. That is mostly the one it was marked for. But an
// upgrade marked for a clause that the installed version meets too was forced by something else, which must be found.
type attribution struct {
	*search
	steps []Step
	// waiting holds such upgrades, and what was marked for them, until they have their steps.
	waiting map[catalog.RowID]bool
}

func (a *attribution) add(row, via catalog.RowID, links []catalog.Link) {
	delete(a.waiting, row)
	a.steps = append(a.steps, Step{row, via, links, a.currentOf(row), a.policy.standingOf(row).candidate == row})
}

func (a *attribution) followMarks() {
	for i, m := range a.marks {
		pace.Step(i)
		if !a.isRow(m.row) || a.isInstalled[m.row] {
			continue
		}
		via, c := a.marks[m.parent].row, &a.clauses[m.clause]
		switch current := a.currentOf(m.row); {
		case m.parent == 0:
			a.add(m.row, noRow, nil)
		case a.waiting[via] || current != noRow && slices.Contains(a.candidates(c), in(current)):
			a.waiting[m.row] = true
		default:
			a.add(m.row, via, a.linksOf(c))
		}
	}
}

func (a *attribution) placeWaiting() {
	if len(a.waiting) == 0 {
		return
	}
	done := 0
	spread := func() {
		for ; done < len(a.steps); done++ {
			pace.Step(done)
			a.placeForcedBy(a.steps[done].Row)
		}
	}
	spread()
	for _, row := range a.installed {
		if a.vars[row].marked {
			a.placeForcedBy(row)
		}
	}
	spread()
	for _, m := range a.marks {
		if a.waiting[m.row] && a.currentOf(m.row) != noRow {
			if failing := a.failingClause(a.currentOf(m.row)); failing != nil {
				a.add(m.row, a.currentOf(m.row), failing)
				spread()
			}
		}
	}
	// Upgrades that only need one another keep the clause that they were marked for, if it is a package's.
	for _, m := range a.marks {
		if !a.waiting[m.row] {
			continue
		}
		if via := a.marks[m.parent].row; a.isRow(via) {
			a.add(m.row, via, a.linksOf(&a.clauses[m.clause]))
		} else {
			a.add(m.row, a.currentOf(m.row), nil)
		}
		spread()
	}
}

// placeForcedBy adds the waiting packages that a row needs, or whose installed versions it excludes.
func (a *attribution) placeForcedBy(via catalog.RowID) {
	for links := range a.rel.Clauses(via) {
		kind := links[0].Kind
		needs := isHard(kind) || kind == relation.Recommends && a.policy.Recommends && !a.isInstalled[via]
		if !needs && !excludes(kind) {
			continue
		}
		a.rows = a.matches(a.rows[:0], links)
		for _, row := range a.rows {
			switch {
			case needs && a.waiting[row] && !slices.Contains(a.rows, a.currentOf(row)):
				a.add(row, via, links)
			case !needs && a.isInstalled[row] && a.waiting[a.successorOf(row)]:
				a.add(a.successorOf(row), via, links)
			}
		}
	}
}

// failingClause is a clause of an installed package that held before the plan, and would not after it.
func (a *attribution) failingClause(current catalog.RowID) []catalog.Link {
	for links := range a.rel.Clauses(current) {
		a.rows = a.matches(a.rows[:0], links)
		marked, added := false, false
		for _, row := range a.rows {
			if a.vars[row].marked && a.rel.NameOf(row) != a.rel.NameOf(current) {
				marked, added = true, added || !a.isInstalled[row]
			}
		}
		if kind := links[0].Kind; excludes(kind) && added ||
			isHard(kind) && !marked && a.anyInstalled(a.rows) && !slices.Contains(a.rows, current) {
			return links
		}
	}
	return nil
}
