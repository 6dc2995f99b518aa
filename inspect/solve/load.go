package solve

import (
	"slices"

	"debscope/inspect/catalog"
	"debscope/parser/relation"
)

// mostEnemiesKept bounds what is remembered for a row: when many exclude one another, all their lists would be quadratic.
const mostEnemiesKept = 64

// noLink is the link of a dependency that no package states.
const noLink = -1

func isHard(kind relation.Kind) bool { return kind == relation.PreDepends || kind == relation.Depends }

func excludes(kind relation.Kind) bool { return kind == relation.Breaks || kind == relation.Conflicts }

// clauseAt is the clause that starts at one of a row's links.
func clauseAt(links []catalog.Link, start int) []catalog.Link {
	end := start + 1
	for end < len(links) && !links[end].StartsClause {
		end++
	}
	return links[start:end]
}

// linksOf is the clause of a package that a dependency was made from, or nil.
func (s *search) linksOf(c *clause) []catalog.Link {
	if c.link == noLink {
		return nil
	}
	return clauseAt(s.rel.Links(s.literalsOf(c)[0].variable()), int(c.link))
}

// staysAsItIs reports whether a row is part of the system that a plan starts from.
func (s *search) staysAsItIs(row catalog.RowID) bool { return s.policy != nil && s.isInstalled[row] }

// load turns a row's dependencies into clauses.
func (s *search) load(row catalog.RowID) {
	first, links, installed := int32(len(s.clauses)), s.rel.Links(row), s.staysAsItIs(row)
	last := relation.Depends
	if s.policy != nil && s.policy.Recommends && !installed {
		last = relation.Recommends
	}
	for next := 0; next < len(links) && links[next].Kind <= last; {
		start, alternatives := next, clauseAt(links, next)
		next += len(alternatives)
		s.rows = s.matches(s.rows[:0], alternatives)
		s.steps += int64(len(alternatives) + len(s.rows))
		soft := !isHard(alternatives[0].Kind)
		if slices.Contains(s.rows, row) || installed && !s.anyInstalled(s.rows) || soft && s.wasDeclined(alternatives) {
			continue
		}
		s.addDependency(row, s.rows, int32(start), soft)
	}
	if s.policy != nil && len(s.policy.upgrades) > 0 && !installed {
		for _, sibling := range s.policy.upgrades[s.policy.sourceOf(row)] {
			s.addDependency(row, []catalog.RowID{sibling}, noLink, true)
		}
	}
	s.vars[row].clauses = span{first, int32(len(s.clauses))}
}

// wasDeclined reports whether the installed version recommended the same, and did without. apt respects that.
func (s *search) wasDeclined(recommended []catalog.Link) bool {
	current, declined := s.currentOf(recommended[0].From), false
	if current == noRow {
		return false
	}
	for old := range s.rel.Clauses(current) {
		for i := range old {
			if old[i].Kind == relation.Recommends && old[i].Name == recommended[0].Name {
				if s.anyInstalled(s.matches(nil, old)) {
					return false
				}
				declined = true
			}
		}
	}
	return declined
}

// addDependency says that an owner needs one of some candidates.
func (s *search) addDependency(owner catalog.RowID, candidates []catalog.RowID, link int32, soft bool) {
	start, watched := int32(len(s.literals)), out(owner)
	s.literals = append(s.literals, out(owner))
	for _, v := range candidates {
		if s.isRow(v) && !s.usable(v) {
			continue
		}
		s.literals = append(s.literals, in(v))
		if watched == out(owner) || s.holds[watched^1] {
			watched = in(v)
		}
	}
	c := clause{literals: span{start, int32(len(s.literals))}, link: link, soft: soft}
	c.watched[1] = watched
	unmet := watched == out(owner)
	if unmet && !soft {
		c.blame = s.addBlame(blame{kind: Missing, row: owner, link: link})
		c.soft = s.policy != nil && s.policy.AssumeElsewhere
	}
	w := watch(2 * len(s.clauses))
	s.clauses = append(s.clauses, c)
	if !c.soft {
		s.watch(w, out(owner))
		if !unmet {
			s.watch(w+1, watched)
		}
	}
}

// enemiesOf lists a row's other versions, and what it Breaks or Conflicts with. It holds until s.rows is next used.
func (s *search) enemiesOf(row catalog.RowID) []catalog.RowID {
	v := &s.vars[row]
	if v.enemiesKept {
		return s.enemies[v.enemies.start:v.enemies.end]
	}
	rows, links := s.rows[:0], s.rel.Links(row)
	for other, end := s.versionsOf(row); other < end; other++ {
		rows = append(rows, other)
	}
	for i := range links {
		if excludes(links[i].Kind) {
			rows = s.rel.Matches(rows, &links[i])
		}
	}
	s.steps += int64(len(links) + len(rows))
	s.rows = rows[:0]
	installed := s.staysAsItIs(row)
	for _, other := range rows {
		if other != row && (!installed || !s.isInstalled[other]) {
			s.rows = append(s.rows, other)
		}
	}
	if len(s.rows) <= mostEnemiesKept {
		start := int32(len(s.enemies))
		s.enemies = append(s.enemies, s.rows...)
		v.enemies, v.enemiesKept = span{start, int32(len(s.enemies))}, true
	}
	return s.rows
}
