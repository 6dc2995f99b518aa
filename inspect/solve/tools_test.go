package solve_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"debscope/inspect/solve"
	"debscope/internal/testkit"
)

// ask runs a tool, and lists the "name=version" pairs that a pattern finds in its output.
func ask(t *testing.T, root *testkit.AptRoot, pattern string, command ...string) []string {
	t.Helper()
	// The checkers exit with 1 when something is broken.
	output, ok := root.Run(strings.Join(command, " ") + " || [ $? = 1 ]")
	if !ok {
		t.Fatalf("%s:\n%s", command, output)
	}
	var found []string
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(output, -1) {
		found = append(found, strings.TrimSuffix(match[1]+"="+match[2], "=1"))
	}
	slices.Sort(found)
	return found
}

func TestCheckAllAgainstTools(t *testing.T) {
	// Many small catalogs under names of their own make one large one, and one call.
	var text strings.Builder
	for seed := range uint64(150) {
		part := index(randomLines(rand.New(rand.NewPCG(seed, 3)), 20, 3)...)
		text.WriteString(regexp.MustCompile(`\b[pv]\d+`).ReplaceAllString(part, fmt.Sprintf("s%d${0}", seed)))
	}
	cat := load(t, text.String())
	var got []string
	for _, b := range checkAll(t, cat) {
		got = append(got, label(cat, b.Row))
	}
	slices.Sort(got)
	root := testkit.NewAptRoot(t)
	root.Write("Packages", text.String())
	for pattern, command := range map[string][]string{
		`(?m)^  package: (\S+)\n  version: (\S+)`: {"dose-distcheck", "--deb-ignore-essential", "--deb-native-arch=amd64", "-f", "deb://Packages"},
		`can't install (\w+)-(\d+)`:               {"installcheck", "amd64", "Packages"},
	} {
		t.Run(command[0], func(t *testing.T) {
			testkit.Need(t, command[0])
			if want := ask(t, root, pattern, command...); len(want) == 0 || !slices.Equal(got, want) {
				t.Errorf("got %d broken, want %d:\n%v\n%v", len(got), len(want), got, want)
			}
		})
	}
}

func TestChoicesAgainstApt(t *testing.T) {
	providers := func(b, c string) string { return index("a; Depends: v", "b; Provides: v; "+b, "c; Provides: v; "+c) }
	for name, c := range map[string]struct{ index, status string }{
		"depth first":           {index: index("a; Depends: b, d", "b; Depends: c | d", "c", "d")},
		"already met":           {index: index("a; Depends: d, b", "b; Depends: c | d", "c", "d")},
		"Recommends on the way": {index: index("a; Depends: b, c | d", "b; Recommends: d", "c", "d")},
		"broken alternative":    {index: index("a; Depends: b | c; Recommends: d", "b; Depends: x", "c", "d; Depends: x")},
		"real before provided":  {index: index("a; Depends: b", "b; Priority: extra", "c; Provides: b; Priority: required")},
		"candidates first":      {index: index("a; Depends: b (= 1) | c", "b", "b 2", "c")},
		"Essential":             {index: providers("Essential: yes; Priority: optional", "Priority: required")},
		"Protected":             {index: providers("Protected: yes; Priority: optional", "Priority: required")},
		"required":              {index: providers("Priority: required", "Priority: important")},
		"standard":              {index: providers("Priority: standard", "Priority: optional")},
		"no priority":           {index: providers("Section: misc", "Priority: required")},
		"last read":             {index: providers("Priority: optional", "Priority: optional")},
		"read in a relation":    {index: index("z; Suggests: b; Conflicts: c") + providers("Priority: optional", "Priority: optional")},
		"upgrade first":         {index("a; Depends: b | c (>= 2)", "b", "c 2"), status("c")},
		"upgrade for Breaks":    {index("a; Breaks: b (<< 2)", "b 2; Recommends: c, d", "c", "d"), status("b; Recommends: c")},
		"same source":           {index("a 2; Source: s", "b 2; Source: s", "c 3; Source: s", "d 2"), status("b; Source: s", "c; Source: s", "d")},
		"dependents follow":     {index("a; Depends: b (>= 2)", "b 2", "c 2; Depends: b (= 2)"), status("b", "c; Depends: b (= 1)")},
	} {
		t.Run(name, func(t *testing.T) {
			agreeWithApt(t, c.index, c.status, "a")
		})
	}
}

func TestHoldsAgainstApt(t *testing.T) {
	packages := index("b 2; Source: s", "c", "absent", "needs; Depends: b (>= 2)", "either; Depends: b (>= 2) | absent | c",
		"likes; Recommends: b (>= 2), absent", "conflicts; Conflicts: b", "breaks; Breaks: b (<< 2)", "sibling 2; Source: s", "wants; Depends: absent")
	holds := strings.ReplaceAll(status("b; Source: s"), "Status: install", "Status: hold") + "Package: absent\nStatus: hold ok not-installed\nArchitecture: amd64\n"
	for _, names := range []string{"needs", "either", "likes", "conflicts", "breaks", "sibling", "wants", "b", "absent", "needs b"} {
		t.Run(names, func(t *testing.T) { agreeWithApt(t, packages, holds, names) })
	}
}

// agreeWithApt holds a plan against apt's. Where apt refuses, there must be none.
func agreeWithApt(t *testing.T, packages, installed, names string) {
	t.Helper()
	root := testkit.NewAptRoot(t)
	root.Write("repo/Packages", strings.ReplaceAll(packages, "\nVersion:", "\nFilename: a.deb\nSize: 1\nVersion:"))
	root.Write("var/lib/dpkg/status", installed)
	want := ask(t, root, `(?m)^Inst (\S+) (?:\[\S+\] )?\((\S+)`, "apt-get -qq update && { apt-get install -s", names, "|| [ $? = 100 ]; }")
	cat := load(t, packages, installed)
	var got []string
	for _, step := range solve.New(cat).Plan(solve.Request{Targets: targets(names), Recommends: true, UpgradeBySource: true}).Steps {
		got = append(got, label(cat, step.Row))
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
