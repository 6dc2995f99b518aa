package solve_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"debscope/inspect/solve"
	"debscope/internal/testkit"
)

func lines(n int, line func(i int) string) []string {
	list := make([]string, n)
	for i := range list {
		list[i] = line(i)
	}
	return list
}

func TestDeepChains(t *testing.T) {
	const depth = 100_000
	chain := index(lines(depth, func(i int) string { return fmt.Sprintf("p%d; Depends: p%d", i, i+1) })...)
	for _, c := range []struct {
		name, end     string
		steps, broken int
	}{
		{"ring", index("p100000; Depends: p0"), depth + 1, 0},
		{"missing", index("p100000; Depends: x"), 0, depth + 1},
		{"conflict", index("p100000; Depends: a, b", "a; Conflicts: b", "b"), 0, depth + 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			cat := load(t, chain+c.end)
			plan, broken := solve.New(cat).Plan(solve.Request{Targets: targets("p0")}), checkAll(t, cat)
			if len(plan.Steps) != c.steps || len(broken) != c.broken {
				t.Fatalf("%d steps and %d broken", len(plan.Steps), len(broken))
			}
			if c.broken > 0 && (len(plan.Reason.Chains[0]) <= depth || len(broken[0].Reason().Chains[0]) <= depth) {
				t.Error("the chain is cut short")
			}
		})
	}
}

func TestManyVersions(t *testing.T) {
	// Only the oldest a works, which shows only after both its dependencies have been chosen.
	cat := load(t, index(lines(500, func(i int) string { return fmt.Sprintf("a %d; Depends: b (>= %[1]d), c", i+1) })...),
		index(lines(500, func(i int) string { return fmt.Sprint("b ", i+1) })...), index("c; Breaks: b (>> 1)"))
	if got := summary(cat, solve.New(cat).Plan(solve.Request{Targets: targets("a")})); got != "a b<a c<a" {
		t.Errorf("got %q", got)
	}
	broken := checkAll(t, cat)
	if len(broken) != 499 || broken[0].Undecided || broken[498].Undecided {
		t.Errorf("%d broken", len(broken))
	}
}

// pigeons is a package that needs one more pigeon than there are holes. No short proof shows that it cannot have them.
func pigeons(name string, holes int) string {
	needs := lines(holes+1, func(i int) string { return fmt.Sprintf("%s-pigeon%d", name, i) })
	return index(name+"; Depends: "+strings.Join(needs, ", ")) + index(lines(holes*(holes+1), func(i int) string {
		return fmt.Sprintf("%s-seat%d; Provides: %s, %[1]s-hole%[4]d; Conflicts: %[1]s-hole%[4]d", name, i, needs[i/holes], i%holes)
	})...)
}

func TestHardProblems(t *testing.T) {
	users := index(lines(300, func(i int) string { return fmt.Sprintf("user%d; Depends: hard", i) })...)
	cat := load(t, pigeons("hard", 14)+pigeons("easy", 4)+users)
	for name, want := range map[string]solve.Outcome{"hard": solve.Undecided, "easy": solve.Uninstallable} {
		if plan := solve.New(cat).Plan(solve.Request{Targets: targets(name)}); plan.Outcome != want || plan.Steps != nil {
			t.Errorf("%s: outcome %d", name, plan.Outcome)
		}
	}
	broken := checkAll(t, cat)
	if len(broken) != 302 {
		t.Fatalf("%d broken", len(broken))
	}
	for _, b := range broken {
		if name := cat.Row(b.Row).Name; b.Undecided != (name != "easy") || b.Undecided != (b.Reason() == nil) {
			t.Errorf("%s: undecided is %v", name, b.Undecided)
		}
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := solve.New(load(t, index("a"))).CheckAll(ctx, func(float64) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestConcurrentPlans(t *testing.T) {
	cat := load(t, index("a; Depends: v", "b; Provides: v", "c; Provides: v"))
	solver := solve.New(cat)
	var group sync.WaitGroup
	for _, provider := range []string{"b", "c", "b", "c"} {
		group.Go(func() {
			plan := solver.Plan(solve.Request{Targets: targets("a"), Prefer: []string{provider}})
			if got := summary(cat, plan); got != "a "+provider+"<a" {
				t.Errorf("preferring %s: %s", provider, got)
			}
		})
	}
	group.Wait()
}

func BenchmarkPlan(b *testing.B) {
	cat := testkit.Catalog(b, testkit.FullIndex(b))
	cat.Relations()
	for _, recommends := range []bool{false, true} {
		b.Run(fmt.Sprint("recommends=", recommends), func(b *testing.B) {
			for b.Loop() {
				if solve.New(cat).Plan(solve.Request{Targets: targets("gnome"), Recommends: recommends}).Outcome != solve.Installable {
					b.Fatal("no plan")
				}
			}
		})
	}
}

func BenchmarkCheckAll(b *testing.B) {
	cat := testkit.Catalog(b, testkit.FullIndex(b))
	cat.Relations()
	for b.Loop() {
		checkAll(b, cat)
	}
}
