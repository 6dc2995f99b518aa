package solve

import "debscope/inspect/catalog"

// A mark is a variable that the walk has taken. Propagation runs ahead of the walk, but only marks count as meeting a
// clause, since apt knows of nothing else when it chooses.
type mark struct {
	row catalog.RowID
	// parent is the mark whose clause this one was taken for.
	parent, clause int32
}

const noMark = -1

// A cursor is the whole state of the walk, the marks apart. Parents stand in for a stack, so going back copies little.
type cursor struct {
	// mark is being walked, and has done that many clauses. The walk is between trees if it is noMark.
	mark, done int32
	// top is the mark at which the present tree started.
	top int32
	// swept is the last mark that a plan has started a tree at. See nextTree.
	swept int32
	// settling is set once the targets have been walked.
	settling bool
}

// take marks a variable for a parent's clause, and turns the walk to it. If it is not yet in, it is only decided on: the
// walk comes to the same choice again after propagation, unless that has ruled it out.
func (s *search) take(v catalog.RowID, parent, clause int32) (decided bool) {
	if !s.holds[in(v)] {
		s.decide(v)
		return true
	}
	s.marks = append(s.marks, mark{v, parent, clause})
	s.vars[v].marked = true
	switch last := int32(len(s.marks) - 1); {
	case parent == noMark:
		s.at = cursor{mark: last, top: last}
	case s.policy == nil || parent != 0: // Like apt, take all targets before the dependencies of any.
		s.at.mark, s.at.done = last, 0
	}
	return false
}

// walk goes on meeting clauses. It reports whether it stopped early, for a decision or for lack of steps.
func (s *search) walk() bool {
	for s.at.mark != noMark || s.nextTree() {
		if s.exhausted() {
			return true
		}
		m := s.marks[s.at.mark]
		clauses := s.vars[m.row].clauses
		id := clauses.start + s.at.done
		for id < clauses.end && s.isMet(&s.clauses[id]) {
			id++
		}
		s.at.done = id - clauses.start
		switch {
		case id < clauses.end:
			if v := s.choose(m.row, &s.clauses[id]); v == noRow {
				s.at.done++
			} else if s.take(v, s.at.mark, id) {
				return true
			}
		case s.at.mark == s.at.top:
			s.at.mark = noMark
		default:
			s.at.mark, s.at.done = m.parent, m.clause-s.vars[s.marks[m.parent].row].clauses.start+1
		}
	}
	return false
}

// nextTree starts a plan's walk at each target in turn. That passes over clauses which something installed meets, as a
// later clause may yet upgrade it. So on top of a status, a second sweep starts at every mark and settles those.
func (s *search) nextTree() bool {
	if s.policy == nil || len(s.marks) == 0 {
		return false
	}
	next := s.at.swept + 1
	if !s.at.settling && (int(next) == len(s.marks) || s.marks[next].parent != 0 || !s.isRow(s.marks[next].row)) {
		if len(s.installed) == 0 {
			return false
		}
		next, s.at.settling = 1, true
	}
	if int(next) == len(s.marks) {
		return false
	}
	s.at.mark, s.at.done, s.at.top, s.at.swept = next, 0, next, next
	return true
}

func (s *search) isMet(c *clause) bool {
	s.steps += int64(c.literals.end - c.literals.start)
	for _, l := range s.candidates(c) {
		if s.vars[l.variable()].marked {
			return true
		}
	}
	return false
}

// choose picks the candidate that is to meet a clause, or noRow if none is to for now.
func (s *search) choose(owner catalog.RowID, c *clause) catalog.RowID {
	first, open := noRow, 0
	// A target is upgraded even though its installed version would do.
	isTarget := s.policy != nil && s.at.mark == 0
	for _, l := range s.candidates(c) {
		switch v := l.variable(); {
		case s.holds[l^1]:
		case !s.isRow(v), s.policy == nil && s.holds[l]:
			return v
		case s.staysAsItIs(v) && !isTarget:
			if s.at.settling {
				return v
			}
			return noRow
		default:
			if open++; open == 1 {
				first = v
			}
		}
	}
	switch {
	case s.policy == nil || open == 0:
		return first
	case open > 1:
		first = s.best(owner, c)
	}
	if c.soft && !s.policy.isCandidate(first) {
		return noRow
	}
	return first
}

// best is the candidate that ranks first among those not ruled out.
func (s *search) best(owner catalog.RowID, c *clause) catalog.RowID {
	best := option{row: noRow}
	consider := func(o option) {
		s.steps += 8
		if s.usable(o.row) && !s.holds[out(o.row)] && (best.row == noRow || s.policy.compare(o, best) < 0) {
			best = o
		}
	}
	if !s.isRow(owner) {
		for _, l := range s.candidates(c) {
			consider(option{row: l.variable(), isTarget: s.at.mark == 0})
		}
		return best.row
	}
	links := s.linksOf(c)
	for i := range links {
		s.rows = s.rel.Matches(s.rows[:0], &links[i])
		for _, row := range s.rows {
			consider(option{row: row, alternative: i, provides: s.rel.NameOf(row) != links[i].Name})
		}
	}
	return best.row
}
