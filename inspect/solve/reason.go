package solve

import (
	"slices"

	"debscope/inspect/catalog"
	"debscope/inspect/pace"
)

// A Reason says why something cannot be installed. Where every alternative fails for a cause of its own, it tells of one.
type Reason struct {
	// Chains lead from a target to Cause.Row and, for Conflict and Versions, to Cause.Other. NoSuchTarget has none.
	Chains [][]Hop
	Cause  Cause
}

// A Hop is one package of a chain.
type Hop struct {
	Row catalog.RowID
	// Clause is the dependency of Row that leads to the next hop. On the last hop it is the Missing clause, or nil.
	Clause []catalog.Link
}

// A CauseKind is a kind of root cause.
type CauseKind uint8

// The kinds of cause.
const (
	Missing      CauseKind = iota // Nothing meets Clause, a dependency of Row. Name is its first alternative.
	Conflict                      // Clause, a Breaks or Conflicts of Row, is aimed at Other. Name is the one in Clause.
	Versions                      // Row and the older Other are both needed, and are versions of Name.
	LeftOut                       // Row is needed, and its Name is in Request.Without.
	NoSuchTarget                  // The target Name cannot be had, or not at the version asked for.
	OnHold                        // Row is needed, and the status file has its Name on hold.
)

// A Cause is a fact that the failure rests on. A row that its kind has no use for is -1.
type Cause struct {
	Kind       CauseKind
	Row, Other catalog.RowID
	Clause     []catalog.Link
	Name       string
}

func (s *search) causeOf(v catalog.RowID) Cause {
	b := s.blames[s.vars[v].blame]
	cause := Cause{Kind: b.kind, Row: b.row, Other: noRow, Name: s.cat.Row(b.row).Name}
	switch {
	case b.kind == LeftOut || b.kind == OnHold:
		return cause
	case b.kind == Missing:
		cause.Clause = clauseAt(s.rel.Links(b.row), int(b.link))
	case s.rel.NameOf(b.row) == s.rel.NameOf(b.other):
		cause.Kind, cause.Row, cause.Other = Versions, min(b.row, b.other), max(b.row, b.other)
		return cause
	default:
		// Two packages that exclude each other are one cause, whichever the search met first.
		cause.Row, cause.Other = min(b.row, b.other), max(b.row, b.other)
		if cause.Clause = s.exclusion(cause.Row, cause.Other); cause.Clause == nil {
			cause.Row, cause.Other = cause.Other, cause.Row
			cause.Clause = s.exclusion(cause.Row, cause.Other)
		}
	}
	cause.Name = s.rel.Name(cause.Clause[0].Name)
	return cause
}

// exclusion is the Breaks or Conflicts link of a row that is aimed at another, or nil.
func (s *search) exclusion(row, other catalog.RowID) []catalog.Link {
	links := s.rel.Links(row)
	for i := range links {
		if excludes(links[i].Kind) && slices.Contains(s.rel.Matches(nil, &links[i]), other) {
			return links[i : i+1]
		}
	}
	return nil
}

// explain gives the reason for a variable that has a blame. It leaves the search as it is.
func (s *search) explain(goal catalog.RowID) *Reason {
	reason := &Reason{Cause: s.causeOf(goal)}
	ends := []catalog.RowID{reason.Cause.Row}
	if reason.Cause.Other != noRow {
		ends = append(ends, reason.Cause.Other)
	}
	reachedBy := s.trace(goal, ends)
	for _, end := range ends {
		chain := []Hop{{Row: end}}
		if reason.Cause.Kind == Missing {
			chain[0].Clause = reason.Cause.Clause
		}
		for v := end; v != goal; {
			c := &s.clauses[reachedBy[v]]
			if v = s.literalsOf(c)[0].variable(); s.isRow(v) {
				chain = append(chain, Hop{v, s.linksOf(c)})
			}
		}
		slices.Reverse(chain)
		reason.Chains = append(reason.Chains, chain)
	}
	return reason
}

// How well a dependency explains that a package is needed, best first.
const (
	sameCause  = iota // Every candidate is broken, this one for the cause in question.
	onlyWay           // No other candidate can work.
	oneOfThose        // Others might.
)

// trace searches breadth first from a goal until it has reached the ends, and gives the clause that led to each row. It
// does reach them: a proof about the goal involves only what the goal's dependencies lead to.
func (s *search) trace(goal catalog.RowID, ends []catalog.RowID) map[catalog.RowID]int32 {
	type edge struct {
		to     catalog.RowID
		clause int32
	}
	reachedBy := map[catalog.RowID]int32{}
	queues := [oneOfThose + 1][]edge{sameCause: {{to: goal}}}
	for left := len(ends); left > 0; {
		best := sameCause
		for len(queues[best]) == 0 {
			best++
		}
		e := queues[best][0]
		queues[best] = queues[best][1:]
		if _, reached := reachedBy[e.to]; reached {
			continue
		}
		reachedBy[e.to] = e.clause
		pace.Step(len(reachedBy))
		if slices.Contains(ends, e.to) {
			left--
		}
		for id := s.vars[e.to].clauses.start; id < s.vars[e.to].clauses.end; id++ {
			if s.clauses[id].soft {
				continue
			}
			candidates := s.candidates(&s.clauses[id])
			viable := s.viable(candidates)
			for _, l := range candidates {
				rank := oneOfThose
				switch blamed := s.vars[l.variable()].blame; {
				case viable == 0 && blamed == s.vars[goal].blame:
					rank = sameCause
				case viable == 0, viable == 1 && blamed == 0:
					rank = onlyWay
				}
				queues[rank] = append(queues[rank], edge{l.variable(), id})
			}
		}
	}
	return reachedBy
}

// viable counts the candidates that are not known to be broken.
func (s *search) viable(candidates []literal) int {
	n := 0
	for _, l := range candidates {
		if s.vars[l.variable()].blame == 0 {
			n++
		}
	}
	return n
}
