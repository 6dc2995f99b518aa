package solve

import (
	"context"
	"math"

	"debscope/inspect/catalog"
	"debscope/inspect/pace"
)

// Broken is a package that cannot be installed, or for which that is undecided.
type Broken struct {
	Row       catalog.RowID
	Undecided bool
	// Cause is the root cause, unless the package is Undecided.
	Cause  Cause
	search *search
}

// Reason builds the chains that lead to the Cause, which takes at least as long as they are: ask only for those that
// are shown. It is nil if the package is Undecided.
func (b Broken) Reason() *Reason {
	if b.Undecided {
		return nil
	}
	return b.search.explain(b.Row)
}

// The steps of one pass over the packages. Once they are spent, each remaining package gets only a few.
const (
	passSteps       = 3 * StepLimit
	passStepsPerRow = 200
	fewSteps        = 2000
)

// A pass is one round of attempts at the packages that are still open.
type pass struct {
	// afresh starts a new set for a package that does not fit the present one, in place of leaving it for later.
	afresh bool
	// deadEnds is how many a package may meet before it is left for later. So hard packages cannot starve easy ones.
	deadEnds int
	// progress is the share of the usual work that is done by the end of the pass.
	progress float64
}

// CheckAll finds the packages that no valid set has, in row order. Installed packages count as available, and need not
// be kept. Progress may be nil. The error is the context's.
//
// A package is Undecided if it reaches StepLimit. The hard packages also share about three times that limit, after
// which the rest of them get 2,000 steps each.
func (s *Solver) CheckAll(ctx context.Context, progress func(fraction float64)) ([]Broken, error) {
	if progress == nil {
		progress = func(float64) {}
	}
	rows := s.cat.Len()
	c := checker{newSearch(s.stock(), rows, 5*rows), make([]bool, rows)}
	before := 0.0
	for _, p := range [...]pass{{false, 16, 0.8}, {true, 16, 0.95}, {true, math.MaxInt, 1}} {
		c.backtrack(0)
		end, nextReport := c.steps+passSteps+passStepsPerRow*int64(rows), c.steps
		for row := range catalog.RowID(rows) {
			if c.steps >= nextReport {
				if err := ctx.Err(); err != nil {
					return nil, err
				}
				progress(before + (p.progress-before)*float64(row)/float64(rows))
				nextReport = c.steps + 50_000
			}
			if c.isOpen(row) {
				c.try(row, p, min(StepLimit, max(end-c.steps, fewSteps)))
			}
		}
		before = p.progress
	}
	c.deepenBlames()
	progress(1)
	return c.broken(), nil
}

// A checker adds package after package to one growing set. Each costs only what the set still lacks, and every member
// of a valid set is installable.
type checker struct {
	*search
	installable []bool
}

func (c *checker) isOpen(row catalog.RowID) bool {
	return c.usable(row) && !c.installable[row] && c.vars[row].blame == 0
}

func (c *checker) try(row catalog.RowID, p pass, steps int64) {
	if p.deadEnds == math.MaxInt {
		c.backtrack(0) // The last word on a package must not depend on the company that it is in.
	}
	outcome := c.solve(row, steps, p.deadEnds)
	if outcome == Uninstallable && p.afresh && c.isOpen(row) {
		c.backtrack(0)
		outcome = c.solve(row, steps, p.deadEnds)
	}
	switch outcome {
	case Installable:
		for _, m := range c.marks[c.recorded:] {
			c.installable[m.row] = true
		}
		c.recorded = len(c.marks)
	case Undecided:
		c.forget()
	}
}

// deepenBlames makes a package that cannot avoid a broken one share its cause, whatever else the search found first.
func (c *checker) deepenBlames() {
	visited := make([]bool, len(c.vars))
	var path []catalog.RowID
	for start := range catalog.RowID(len(c.vars)) {
		pace.Step(int(start))
		path = path[:0]
		row := start
		for c.vars[row].blame != 0 && !visited[row] {
			visited[row], path = true, append(path, row)
			pace.Step(len(path))
			row = c.brokenNeed(row)
		}
		for _, before := range path {
			c.vars[before].blame = c.vars[row].blame
		}
	}
}

// brokenNeed is the first candidate of a clause that has only broken ones. It is the row itself if there is none, or
// if the row has a missing dependency, which then becomes its blame.
func (c *checker) brokenNeed(row catalog.RowID) catalog.RowID {
	need := row
	for id := c.vars[row].clauses.start; id < c.vars[row].clauses.end; id++ {
		candidates := c.candidates(&c.clauses[id])
		if len(candidates) == 0 {
			c.vars[row].blame = c.clauses[id].blame
			return row
		}
		if need == row && c.viable(candidates) == 0 {
			need = candidates[0].variable()
		}
	}
	return need
}

func (c *checker) broken() []Broken {
	var broken []Broken
	causes := map[blameID]Cause{}
	for row := range catalog.RowID(len(c.installable)) {
		pace.Step(int(row))
		if c.isOpen(row) {
			broken = append(broken, Broken{Row: row, Undecided: true, Cause: Cause{Row: noRow, Other: noRow}})
		} else if blamed := c.vars[row].blame; blamed != 0 {
			cause, known := causes[blamed]
			if !known {
				cause = c.causeOf(row)
				causes[blamed] = cause
			}
			broken = append(broken, Broken{Row: row, Cause: cause, search: c.search})
		}
	}
	return broken
}
