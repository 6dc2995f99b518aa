package solve

import (
	"debscope/inspect/catalog"
	"debscope/inspect/pace"
)

// A literal says that a variable is in the set (even) or out of it (odd). The variables are the catalog's rows and,
// numbered after them, those that a request adds.
type literal int32

func in(v catalog.RowID) literal          { return literal(v << 1) }
func out(v catalog.RowID) literal         { return literal(v<<1 | 1) }
func (l literal) variable() catalog.RowID { return catalog.RowID(l >> 1) }

// A span is a range of indexes. Nothing that a search has many of holds a pointer, so the collector need not scan it.
type span struct{ start, end int32 }

// A clause holds if one of its literals does. A dependency is out(owner) followed by in(each candidate).
type clause struct {
	literals span
	// watched are the two literals whose failure makes the search look at the clause; next continues their watch lists.
	watched [2]literal
	next    [2]watch
	// link is where the dependency starts among its owner's links.
	link  int32
	blame blameID
	// soft clauses guide the walk but force nothing.
	soft bool
}

// A watch is twice a clause's index, plus which of its two watches is meant. Clause 0 is never used, so 0 ends a list.
type watch int32

// A ground is why a literal holds: the index of a clause or, if negative, the complement of a row that excludes it.
type ground int32

const decision ground = 0

type variable struct {
	level  int32
	ground ground
	// clauses is empty at 0 until the variable is loaded.
	clauses span
	enemies span
	// blame is set once the variable is known to be in no valid set.
	blame blameID
	// enemiesKept says that enemies is filled in; marked, that the walk has taken the variable; seen is for learn.
	enemiesKept, marked, seen bool
}

// A level is the state just before a decision.
type level struct {
	trail, marks int
	at           cursor
}

// A search looks for valid sets. What it learns holds for any goal, so one search can try many.
type search struct {
	*stock
	// policy is nil when only installability is asked.
	policy *policy

	vars     []variable
	holds    []bool  // by literal
	watches  []watch // by literal
	clauses  []clause
	literals []literal
	enemies  []catalog.RowID
	blames   []blame
	learnt   []ground

	trail      []literal
	propagated int
	levels     []level

	marks []mark
	at    cursor
	// recorded is how many of the marks CheckAll has noted as installable.
	recorded int

	steps, stepLimit, nextYield int64
	rows                        []catalog.RowID // scratch
	lesson                      []literal       // scratch
}

func newSearch(k *stock, variables, expectedClauses int) *search {
	return &search{
		stock:    k,
		vars:     make([]variable, variables),
		holds:    make([]bool, 2*variables),
		watches:  make([]watch, 2*variables),
		clauses:  make([]clause, 1, 1+expectedClauses),
		literals: make([]literal, 0, 5*expectedClauses/2),
		blames:   make([]blame, 1),
		at:       cursor{mark: noMark},
	}
}

// solve extends the marks to a valid set that has the goal. Uninstallable holds for every set only if the goal has a
// blame; otherwise the goal does not fit with what earlier calls left in place.
func (s *search) solve(goal catalog.RowID, steps int64, deadEnds int) Outcome {
	s.stepLimit = s.steps + steps
	for {
		failed, v := s.propagate()
		switch {
		case failed != decision:
			s.learn(failed, v)
			deadEnds--
		case s.holds[out(goal)]:
			return Uninstallable
		case deadEnds < 0 || s.exhausted():
			return Undecided
		case s.walk():
		case s.vars[goal].marked:
			return Installable
		default:
			s.take(goal, noMark, 0)
		}
	}
}

// exhausted reports whether the steps are used up. Every long loop asks, so this is also where other work gets a turn.
func (s *search) exhausted() bool {
	if s.steps >= s.nextYield {
		s.nextYield = s.steps + 4096
		pace.Yield()
	}
	return s.steps > s.stepLimit
}

func (s *search) isRow(v catalog.RowID) bool { return int(v) < len(s.position) }

func (s *search) literalsOf(c *clause) []literal { return s.literals[c.literals.start:c.literals.end] }

// candidates are the literals of a dependency that can meet it.
func (s *search) candidates(c *clause) []literal { return s.literalsOf(c)[1:] }

func (s *search) assign(l literal, why ground) {
	v := &s.vars[l.variable()]
	v.level, v.ground = int32(len(s.levels)), why
	s.holds[l] = true
	s.trail = append(s.trail, l)
	if len(s.levels) == 0 {
		v.blame = s.blameOf(&s.clauses[why])
	}
}

func (s *search) decide(v catalog.RowID) {
	s.levels = append(s.levels, level{len(s.trail), len(s.marks), s.at})
	s.assign(in(v), decision)
}

// backtrack keeps only some of the decisions, and returns the walk to where it was before the next one.
func (s *search) backtrack(keep int) {
	if keep >= len(s.levels) {
		return
	}
	to := s.levels[keep]
	for _, l := range s.trail[to.trail:] {
		s.holds[l] = false
	}
	for _, m := range s.marks[to.marks:] {
		s.vars[m.row].marked = false
	}
	s.levels, s.trail, s.marks, s.at = s.levels[:keep], s.trail[:to.trail], s.marks[:to.marks], to.at
	s.propagated, s.recorded = to.trail, min(s.recorded, to.marks)
}

// propagate draws the consequences of the trail. At a dead end it returns what failed, and for an exclusion its victim.
func (s *search) propagate() (ground, catalog.RowID) {
	for s.propagated < len(s.trail) && !s.exhausted() {
		l := s.trail[s.propagated]
		s.propagated++
		if v := l.variable(); l == in(v) && s.isRow(v) {
			if s.vars[v].clauses.end == 0 {
				s.load(v)
			}
			if victim := s.exclude(v); victim != noRow {
				return ^ground(v), victim
			}
		}
		if failed := s.visitWatchers(l ^ 1); failed != decision {
			return failed, noRow
		}
	}
	return decision, noRow
}

// exclude rules out a row's enemies and other versions. It returns one that is already in, or noRow.
func (s *search) exclude(row catalog.RowID) catalog.RowID {
	enemies := s.enemiesOf(row)
	s.steps += int64(1 + len(enemies))
	for _, enemy := range enemies {
		if s.holds[in(enemy)] {
			return enemy
		}
		if !s.holds[out(enemy)] {
			s.assign(out(enemy), ^ground(row))
		}
	}
	return noRow
}

// visitWatchers looks at the clauses that watch a literal which has just failed, and returns one that fails with it.
func (s *search) visitWatchers(failed literal) ground {
	for from := &s.watches[failed]; *from != 0; {
		w := *from
		c, side := &s.clauses[w>>1], w&1
		other := c.watched[side^1]
		s.steps++
		if s.holds[other] {
			from = &c.next[side]
			continue
		}
		literals := s.literalsOf(c)
		if len(literals) == 0 { // forgotten
			*from = c.next[side]
			continue
		}
		i := 0
		for i < len(literals) && (s.holds[literals[i]^1] || literals[i] == other) {
			i++
		}
		s.steps += int64(i)
		switch {
		case i < len(literals):
			*from = c.next[side]
			s.watch(w, literals[i])
		case s.holds[other^1]:
			return ground(w >> 1)
		default:
			s.assign(other, ground(w>>1))
			from = &c.next[side]
		}
	}
	return decision
}

func (s *search) watch(w watch, l literal) {
	c := &s.clauses[w>>1]
	c.watched[w&1], c.next[w&1], s.watches[l] = l, s.watches[l], w
}
