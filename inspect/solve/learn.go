package solve

import (
	"cmp"

	"debscope/inspect/catalog"
)

// A blame is a fact that keeps packages out, and that a proof rests on. Dependencies alone never rule anything out, so
// every proof has one. Each learnt clause passes on one from those that it was derived from.
type blame struct {
	// kind is Conflict for two versions of a name as well.
	kind       CauseKind
	row, other catalog.RowID
	link       int32
}

// A blameID is an index of search.blames, or 0 for none.
type blameID int32

func (s *search) addBlame(b blame) blameID {
	s.blames = append(s.blames, b)
	return blameID(len(s.blames) - 1)
}

// blameOf is a clause's own blame, or else that of its first literal that can never hold.
func (s *search) blameOf(c *clause) blameID {
	found := c.blame
	for _, l := range s.literalsOf(c) {
		if found != 0 {
			break
		}
		if l == in(l.variable()) {
			found = s.vars[l.variable()].blame
		}
	}
	return found
}

// learn resolves a dead end back to the one literal of the last level that led to it (the first unique implication
// point), adds the resulting clause, and goes back to the earliest level at which that clause decides something.
func (s *search) learn(why ground, v catalog.RowID) {
	var (
		lesson         = append(s.lesson[:0], 0)
		conflict       blame
		inherited      blameID
		open, resolved = 0, noRow
		next           = len(s.trail)
	)
	for {
		pair := [2]literal{out(v), out(catalog.RowID(^why))}
		literals := pair[:]
		if why > 0 {
			literals = s.literalsOf(&s.clauses[why])
			inherited = cmp.Or(inherited, s.blameOf(&s.clauses[why]))
		} else if conflict.kind != Conflict {
			conflict = blame{kind: Conflict, row: catalog.RowID(^why), other: v}
		}
		s.steps += int64(len(literals))
		for _, l := range literals {
			x := &s.vars[l.variable()]
			if x.seen || x.level == 0 || l.variable() == resolved {
				continue
			}
			x.seen = true
			if int(x.level) == len(s.levels) {
				open++
			} else {
				lesson = append(lesson, l)
			}
		}
		for next--; !s.vars[s.trail[next].variable()].seen; {
			next--
		}
		v = s.trail[next].variable()
		s.vars[v].seen = false
		if open--; open == 0 {
			break
		}
		why, resolved = s.vars[v].ground, v
	}
	lesson[0] = s.trail[next] ^ 1
	if conflict.kind == Conflict {
		inherited = s.addBlame(conflict)
	}
	s.lesson = lesson
	s.apply(lesson, inherited)
}

// apply adds a learnt clause, and makes its first literal hold.
func (s *search) apply(lesson []literal, blamed blameID) {
	keep, latest := int32(0), lesson[0]
	for _, l := range lesson[1:] {
		x := &s.vars[l.variable()]
		x.seen = false
		if x.level > keep {
			keep, latest = x.level, l
		}
	}
	s.backtrack(int(keep))
	id, start := ground(len(s.clauses)), int32(len(s.literals))
	s.literals = append(s.literals, lesson...)
	s.clauses = append(s.clauses, clause{literals: span{start, int32(len(s.literals))}, blame: blamed})
	if len(lesson) > 1 {
		s.watch(watch(2*id), lesson[0])
		s.watch(watch(2*id+1), latest)
		s.learnt = append(s.learnt, id)
	}
	s.assign(lesson[0], id)
}

// forget starts afresh without the learnt clauses, which after a hard problem would slow every easy one.
func (s *search) forget() {
	s.backtrack(0)
	for _, id := range s.learnt {
		s.clauses[id].literals = span{}
	}
	s.learnt = s.learnt[:0]
}
