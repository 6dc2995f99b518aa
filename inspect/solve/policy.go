package solve

import (
	"math"
	"slices"

	"debscope/inspect/catalog"
	"debscope/inspect/pace"
	"debscope/parser"
	"debscope/parser/relation"
)

// The priorities of apt_preferences(5).
const (
	installedPriority = 100
	defaultPriority   = 500
	downgradePriority = 1000
)

// policy ranks the ways to meet a clause as apt does, after the wishes of a request.
type policy struct {
	Request
	*stock
	// pinned are the files whose oldest versions come first.
	pinned    []*catalog.File
	standings map[catalog.NameID]*standing
	// upgrades are the candidates that differ from what is installed, by source name and version.
	upgrades map[string][]catalog.RowID
}

// A standing is what is known of a name, whatever the clause. Lower numbers come first.
type standing struct {
	// candidate is the version that apt would install.
	candidate catalog.RowID
	preferred int
	// importance and firstSeen are worked out only to rank providers, and are 0 until then.
	importance, firstSeen int64
}

// An option is one way to meet a clause.
type option struct {
	row                catalog.RowID
	alternative        int
	provides, isTarget bool
}

// compare is negative if a is the better option.
func (p *policy) compare(a, b option) int {
	x, y := p.standingOf(a.row), p.standingOf(b.row)
	if x.preferred != y.preferred {
		return x.preferred - y.preferred
	}
	pinA, pinB := !a.isTarget && p.isPinned(a.row), !b.isTarget && p.isPinned(b.row)
	if order := trueFirst(pinA || a.row == x.candidate, pinB || b.row == y.candidate); order != 0 {
		return order
	}
	if order := trueFirst(p.currentOf(a.row) != noRow, p.currentOf(b.row) != noRow); order != 0 {
		return order
	}
	switch {
	case a.alternative != b.alternative:
		return a.alternative - b.alternative
	case a.provides != b.provides:
		return trueFirst(b.provides, a.provides)
	case x != y:
		return p.compareProviders(x, y)
	case pinA != pinB:
		return trueFirst(pinA, pinB)
	case pinA:
		return int(b.row - a.row)
	case p.priority(a.row) != p.priority(b.row):
		return p.priority(b.row) - p.priority(a.row)
	}
	return int(a.row - b.row)
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

func (p *policy) standingOf(row catalog.RowID) *standing {
	name := p.rel.NameOf(row)
	st := p.standings[name]
	if st == nil {
		st = &standing{candidate: p.candidateOf(row), preferred: slices.Index(p.Prefer, p.rel.Name(name))}
		if st.preferred < 0 {
			st.preferred = len(p.Prefer)
		}
		p.standings[name] = st
	}
	return st
}

// candidateOf is the newest version of the highest priority. It is older than the installed one only if pinned hard.
func (p *policy) candidateOf(row catalog.RowID) catalog.RowID {
	best, highest, current := row, math.MinInt, p.currentOf(row)
	for other, end := p.versionsOf(row); other < end; other++ {
		priority := p.priority(other)
		if p.usable(other) && priority > highest && (current == noRow || other <= current || priority >= downgradePriority) {
			best, highest = other, priority
		}
	}
	return best
}

func (p *policy) findUpgrades() {
	p.upgrades = map[string][]catalog.RowID{}
	for i, current := range p.installed {
		pace.Step(i)
		if row := p.candidateOf(current); row != current {
			source := p.sourceOf(row)
			p.upgrades[source] = append(p.upgrades[source], row)
		}
	}
}

func (p *policy) sourceOf(row catalog.RowID) string {
	name, version := p.cat.Row(row).Source()
	return name + " " + version
}

// isCandidate reports whether a row is a version to install without being forced to.
func (p *policy) isCandidate(row catalog.RowID) bool {
	return p.isPinned(row) || p.standingOf(row).candidate == row
}

func (p *policy) priority(row catalog.RowID) int {
	highest := math.MinInt32
	if p.isInstalled[row] {
		highest = installedPriority
	}
	for _, e := range p.cat.Entries(row) {
		if e.File.Kind == parser.KindPackages {
			priority, set := p.Priority[e.File]
			if !set {
				priority = defaultPriority
			}
			highest = max(highest, priority)
		}
	}
	return highest
}

func (p *policy) isPinned(row catalog.RowID) bool {
	for _, e := range p.cat.Entries(row) {
		for _, file := range p.pinned {
			if e.File == file {
				return true
			}
		}
	}
	return false
}

// pin pins the index of the best of a target's rows.
func (p *policy) pin(rows []catalog.RowID) {
	best := option{row: rows[0], isTarget: true}
	for _, row := range rows[1:] {
		if o := (option{row: row, isTarget: true}); p.compare(o, best) < 0 {
			best = o
		}
	}
	for _, e := range p.cat.Entries(best.row) {
		if e.File.Kind == parser.KindPackages {
			p.pinned = append(p.pinned, e.File)
			return
		}
	}
}

// compareProviders takes the more important package and, between equals, the one whose name apt came across last.
func (p *policy) compareProviders(x, y *standing) int {
	for _, st := range [...]*standing{x, y} {
		if st.firstSeen == 0 {
			st.importance, st.firstSeen = importance(p.cat.Row(st.candidate)), p.firstSeen(p.rel.NameOf(st.candidate))
		}
	}
	if x.importance != y.importance {
		return int(x.importance - y.importance)
	}
	return trueFirst(x.firstSeen > y.firstSeen, y.firstSeen > x.firstSeen)
}

// importance orders by Essential, then by Protected or Important, then by Priority.
func importance(e catalog.Entry) int64 {
	// apt puts a package with no priority first, and one with an unknown priority with "extra".
	priorities := []string{"", "required", "important", "standard", "optional"}
	rank := slices.Index(priorities, e.Priority)
	if rank < 0 {
		rank = len(priorities)
	}
	if !isEssential(e) {
		rank += 16
	}
	if !isProtected(e) {
		rank += 8
	}
	return int64(rank)
}

// firstSeen is where apt first reads a name, as a package or in a relation: by stanza, then field, then link.
func (p *policy) firstSeen(name catalog.NameID) int64 {
	first := int64(math.MaxInt64)
	for row, end := p.rel.Rows(name); row < end; row++ {
		if p.usable(row) {
			first = min(first, int64(p.position[row])<<32)
		}
	}
	fieldOrder := [...]int64{
		relation.PreDepends: 1, relation.Depends: 2, relation.Conflicts: 3, relation.Breaks: 4, relation.Recommends: 5,
		relation.Suggests: 6, relation.Replaces: 7, relation.Enhances: 8, relation.Provides: 9,
	}
	for _, mentions := range [...][]*catalog.Link{p.rel.Mentions(name), p.rel.Providers(name)} {
		for _, mention := range mentions {
			stanza := int64(p.position[mention.From]) << 32
			if stanza == 0 || stanza > first || mention.Kind > relation.Provides {
				continue
			}
			links, i := p.rel.Links(mention.From), 0
			for &links[i] != mention {
				i++
			}
			first = min(first, stanza|fieldOrder[mention.Kind]<<28|int64(i))
		}
	}
	return first
}
