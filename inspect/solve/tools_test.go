package solve_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"debscope/inspect/solve"
	"debscope/internal/testkit"
)

// folder writes files into a new folder, with ROOT in their text standing for it.
func folder(t *testing.T, files map[string]string) string {
	t.Helper()
	root := t.TempDir()
	for name, text := range files {
		path := filepath.Join(root, name)
		err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(strings.ReplaceAll(text, "ROOT", root)), 0o600))
		if err != nil {
			t.Fatal(err)
		}
	}
	return root
}

// ask runs a tool in a folder, and lists the "name=version" pairs that a pattern finds in its output.
func ask(t *testing.T, root, pattern string, command ...string) []string {
	t.Helper()
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir, cmd.Env = root, append(os.Environ(), "APT_CONFIG="+filepath.Join(root, "apt.conf"), "LC_ALL=C")
	output, err := cmd.CombinedOutput()
	if err != nil && cmd.ProcessState.ExitCode() != 1 { // The checkers exit with 1 when something is broken.
		t.Fatalf("%s: %v\n%s", command, err, output)
	}
	var found []string
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(string(output), -1) {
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
	root := folder(t, map[string]string{"Packages": text.String()})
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
	testkit.Need(t, "apt-get")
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
			root := folder(t, map[string]string{
				"lists/_r_._Packages": strings.ReplaceAll(c.index, "\nVersion:", "\nFilename: a.deb\nSize: 1\nVersion:"),
				"status":              c.status,
				"etc/sources.list":    "deb [trusted=yes] file:/r ./\n",
				"apt.conf": `Dir::Etc "ROOT/etc"; Dir::State "ROOT"; Dir::State::Lists "ROOT/lists"; Dir::State::status "ROOT/status";
					Dir::Cache "ROOT"; Dir::Log "ROOT"; APT::Architecture "amd64"; APT::Install-Recommends "true";`,
			})
			want := ask(t, root, `(?m)^Inst (\S+) (?:\[\S+\] )?\((\S+)`, "apt-get", "install", "-s", "a")
			cat := load(t, c.index, c.status)
			var got []string
			for _, step := range solve.New(cat).Plan(solve.Request{Targets: targets("a"), Recommends: true, UpgradeBySource: true}).Steps {
				got = append(got, label(cat, step.Row))
			}
			if slices.Sort(got); !slices.Equal(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
}
