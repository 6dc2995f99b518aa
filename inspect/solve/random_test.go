package solve_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"debscope/inspect/catalog"
	"debscope/inspect/solve"
	"debscope/parser"
	"debscope/parser/relation"
)

// randomLines describes packages p0, p1 and so on, some at several versions, which may provide v0 and v1.
func randomLines(r *rand.Rand, names, versions int) []string {
	target := func() string {
		name := fmt.Sprint("p", r.IntN(names))
		if r.IntN(5) == 0 {
			name = fmt.Sprint("v", r.IntN(2))
		}
		if r.IntN(4) == 0 {
			name += fmt.Sprintf(" (%s %d)", []string{"<<", "<=", "=", ">=", ">="}[r.IntN(5)], 1+r.IntN(2))
		}
		return name
	}
	field := func(name string, clauses, width int) string {
		if clauses <= 0 {
			return ""
		}
		return "; " + name + ": " + strings.Join(lines(clauses, func(int) string {
			return strings.Join(lines(1+r.IntN(width), func(int) string { return target() }), " | ")
		}), ", ")
	}
	var list []string
	for i := range names {
		for version := range 1 + r.IntN(versions) {
			line := fmt.Sprintf("p%d %d", i, version+1) + field("Depends", r.IntN(4), 3) + field("Recommends", r.IntN(2), 2) +
				field("Conflicts", r.IntN(3)-1, 1) + field("Breaks", r.IntN(4)-2, 1)
			if r.IntN(3) == 0 {
				line += fmt.Sprintf("; Provides: v%d%s", r.IntN(2), []string{"", " (= 1)", " (= 2)"}[r.IntN(3)])
			}
			list = append(list, line)
		}
	}
	return list
}

// A set has a bit for each row.
type set uint32

func (s set) has(row catalog.RowID) bool { return row >= 0 && s>>row&1 != 0 }

// An oracle judges sets by the definition of validity, with no search.
type oracle struct {
	cat                      *catalog.Catalog
	installed, leftOut, held set
	needs                    [][]set
	enemies                  []set
}

func (o *oracle) matches(clause []catalog.Link) (rows set) {
	for i := range clause {
		for _, row := range o.cat.Relations().Matches(nil, &clause[i]) {
			rows |= 1 << row
		}
	}
	return rows
}

func (o *oracle) named(name string) set {
	first, end := o.cat.Named(name)
	return 1<<end - 1<<first
}

func newOracle(cat *catalog.Catalog, request solve.Request) *oracle {
	o := &oracle{cat: cat, needs: make([][]set, cat.Len()), enemies: make([]set, cat.Len())}
	for _, e := range cat.InFileOrder() {
		if e.File.Kind == parser.KindStatus {
			o.installed |= 1 << e.Row
		}
		if e.Held() && !slices.ContainsFunc(request.Targets, func(t solve.Target) bool { return t.Name == e.Name }) {
			o.held |= 1 << e.Row
		}
	}
	for _, name := range request.Without {
		o.leftOut |= o.named(name) &^ o.installed
	}
	for row := range catalog.RowID(cat.Len()) {
		o.enemies[row] = o.named(cat.Row(row).Name) &^ (1 << row)
		for clause := range cat.Relations().Clauses(row) {
			switch rows := o.matches(clause); clause[0].Kind {
			case relation.Depends:
				if overlooked := o.installed.has(row) && rows&o.installed == 0 || request.AssumeElsewhere && rows == 0; !overlooked {
					o.needs[row] = append(o.needs[row], rows)
				}
			case relation.Breaks, relation.Conflicts:
				o.enemies[row] |= rows
			}
		}
		if o.installed.has(row) {
			o.enemies[row] &^= o.installed
		}
	}
	return o
}

func (o *oracle) valid(s set) bool {
	for row := range catalog.RowID(len(o.needs)) {
		if s.has(row) && (s&o.enemies[row] != 0 || slices.ContainsFunc(o.needs[row], func(need set) bool { return s&need == 0 })) {
			return false
		}
	}
	return s&o.leftOut == 0 && s&o.held == o.held
}

// possible reports whether a valid set has a member of each of some sets.
func (o *oracle) possible(wanted ...set) bool {
	for s := range set(1) << len(o.needs) {
		if !slices.ContainsFunc(wanted, func(w set) bool { return s&w == 0 }) && o.valid(s) {
			return true
		}
	}
	return false
}

// faultInSteps says what is wrong with a plan that was found, if anything.
func (o *oracle) faultInSteps(plan *solve.Plan, wanted []set) string {
	after, known := o.installed, o.installed
	for _, step := range plan.Steps {
		old := o.named(o.cat.Row(step.Row).Name) & o.installed
		switch {
		case known.has(step.Row), old != 0 && !old.has(step.Replaces), old == 0 && step.Replaces != -1:
			return "a step repeats or replaces the wrong package"
		case step.Via < 0:
			if !slices.ContainsFunc(wanted, func(w set) bool { return w.has(step.Row) }) {
				return "a step has no Via"
			}
		case !known.has(step.Via) || len(step.Clause) == 0 || step.Clause[0].From != step.Via:
			return "a step comes before its Via, or without its clause"
		case step.Via == step.Replaces:
		case catalog.IsNegative(step.Clause[0].Kind):
			if !o.matches(step.Clause).has(step.Replaces) {
				return "an upgrade is not forced by its clause"
			}
		case !o.matches(step.Clause).has(step.Row):
			return "a step does not meet its clause"
		}
		after, known = after&^old|1<<step.Row, known|1<<step.Row
	}
	for _, row := range plan.Removed {
		after &^= 1 << row
	}
	if !o.valid(after) || slices.ContainsFunc(wanted, func(w set) bool { return after&w == 0 }) {
		return "the set is not valid, or lacks a target"
	}
	for _, row := range plan.Removed {
		if o.valid(after | 1<<row) {
			return "a removal is needless"
		}
	}
	return ""
}

// faultInReason says what is untrue in a reason whose chains should start among some rows, if anything.
func (o *oracle) faultInReason(reason *solve.Reason, starts set) string {
	cause := reason.Cause
	ends, holds := []catalog.RowID{cause.Row, cause.Other}, false
	switch cause.Kind {
	case solve.Missing:
		ends, holds = ends[:1], cause.Clause[0].From == cause.Row && cause.Clause[0].Kind == relation.Depends && o.matches(cause.Clause) == 0
	case solve.LeftOut:
		ends, holds = ends[:1], o.leftOut.has(cause.Row)
	case solve.OnHold:
		ends, holds = ends[:1], o.named(cause.Name)&o.held != 0 && !o.held.has(cause.Row)
	case solve.Conflict:
		holds = cause.Clause[0].From == cause.Row && catalog.IsNegative(cause.Clause[0].Kind) && o.matches(cause.Clause).has(cause.Other)
	case solve.Versions:
		holds = cause.Row < cause.Other && o.named(cause.Name).has(cause.Row) && o.named(cause.Name).has(cause.Other)
	}
	if !holds || len(reason.Chains) != len(ends) {
		return "the cause is untrue"
	}
	for i, chain := range reason.Chains {
		if !starts.has(chain[0].Row) || chain[len(chain)-1].Row != ends[i] {
			return "a chain has the wrong ends"
		}
		for j, hop := range chain[:len(chain)-1] {
			if hop.Clause[0].From != hop.Row || hop.Clause[0].Kind != relation.Depends || !o.matches(hop.Clause).has(chain[j+1].Row) {
				return "a hop is untrue"
			}
		}
	}
	return ""
}

const randomCatalogs = 3000

func TestPlansAgainstBruteForce(t *testing.T) {
	outcomes := map[solve.Outcome]int{}
	for seed := range uint64(randomCatalogs) {
		r := rand.New(rand.NewPCG(seed, 1))
		const names = 6
		list, name := randomLines(r, names, 2), func(int) string { return fmt.Sprint("p", r.IntN(names)) }
		var installed []string
		for _, line := range list {
			if seed%2 == 0 && strings.HasPrefix(line[2:], " 1") && r.IntN(3) > 0 {
				installed = append(installed, line)
			}
		}
		cat := load(t, index(list...), strings.Replace(status(installed...), "Status: install", "Status: hold", int(seed%3)))
		request := solve.Request{
			Targets: targets(strings.Join(lines(1+r.IntN(2), name), []string{" ", "=1 "}[r.IntN(2)])),
			Prefer:  lines(r.IntN(2), name), Without: lines(r.IntN(2), name),
			Recommends: r.IntN(2) == 0, Pin: r.IntN(2) == 0, AssumeElsewhere: r.IntN(4) == 0,
		}
		o, plan := newOracle(cat, request), solve.New(cat).Plan(request)
		var wanted []set
		var starts set
		for _, target := range request.Targets {
			rows := o.named(target.Name)
			if row, _ := cat.Find(target.Name, target.Version, ""); target.Version != "" {
				rows = 1 << row
			}
			wanted, starts = append(wanted, rows), starts|rows
		}
		fault := "the outcome is wrong"
		if plan.Outcome == solve.Installable {
			fault = o.faultInSteps(plan, wanted)
		} else if plan.Outcome == solve.Uninstallable && !o.possible(wanted...) {
			fault = o.faultInReason(plan.Reason, starts|o.held)
		}
		if fault != "" {
			t.Fatalf("seed %d: %s\n%s\ninstalled: %q\n%+v\n%s", seed, fault, strings.Join(list, "\n"), installed, request, summary(cat, plan))
		}
		outcomes[plan.Outcome]++
	}
	if min(outcomes[solve.Installable], outcomes[solve.Uninstallable]) < randomCatalogs/10 {
		t.Errorf("the catalogs are too one-sided: %v", outcomes)
	}
}

func TestCheckAllAgainstBruteForce(t *testing.T) {
	for seed := range uint64(randomCatalogs / 3) {
		list := randomLines(rand.New(rand.NewPCG(seed, 2)), 7, 2)
		cat := load(t, index(list...))
		o := newOracle(cat, solve.Request{})
		var got, want []catalog.RowID
		for row := range catalog.RowID(cat.Len()) {
			if !o.possible(1 << row) {
				want = append(want, row)
			}
		}
		for _, b := range checkAll(t, cat) {
			got = append(got, b.Row)
			if fault := o.faultInReason(b.Reason(), 1<<b.Row); fault != "" {
				t.Fatalf("seed %d: %s: %s\n%s", seed, fault, reasonText(cat, b.Reason()), strings.Join(list, "\n"))
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("seed %d: got rows %v, want %v\n%s", seed, got, want, strings.Join(list, "\n"))
		}
	}
}
