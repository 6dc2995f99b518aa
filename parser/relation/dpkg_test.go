package relation_test

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"debscope/parser/relation"
)

func need(t *testing.T, tool string) {
	t.Helper()
	if _, err := exec.LookPath(tool); err != nil {
		t.Skip(tool + " is not installed")
	}
}

// perl runs a script on each input line with dpkg's modules, and returns a line for each.
func perl(t *testing.T, script string, input []string) []string {
	t.Helper()
	need(t, "dpkg-architecture") // comes with the modules
	cmd := exec.CommandContext(t.Context(), "perl", "-MDpkg::Deps", "-MDpkg::Arch=:all", "-nle", script)
	cmd.Stdin = strings.NewReader(strings.Join(input, "\n") + "\n")
	out, err := cmd.Output()
	lines := strings.Split(strings.TrimSuffix(string(out), "\n"), "\n")
	if err != nil || len(lines) != len(input) {
		t.Fatalf("perl answered %d of %d lines: %v", len(lines), len(input), err)
	}
	return lines
}

func TestRefusalsAgreeWithDpkg(t *testing.T) {
	need(t, "dpkg-query")
	dir := t.TempDir()
	texts := randomFields(250)
	for _, c := range fields {
		texts = append(texts, c.field)
	}
	for _, field := range texts {
		if hasRestriction(field) {
			continue // dpkg-query reads binary packages, which may have none
		}
		stanza := "Package: p\nDepends: " + strings.ReplaceAll(strings.TrimSpace(field), "\n", "\n ") + "\nVersion: 1\nArchitecture: all\n"
		if err := os.WriteFile(filepath.Join(dir, "status"), []byte(stanza), 0o600); err != nil {
			t.Fatal(err)
		}
		out, err := exec.CommandContext(t.Context(), "dpkg-query", "--admindir", dir, "--show").CombinedOutput()
		if v := verdictOf(field); (v == refused || v == malformed) != (err != nil) {
			t.Errorf("%q is %s, but dpkg says: %s", field, v, out)
		}
	}
}

func hasRestriction(field string) bool {
	for s := relation.Scan(field); s.Next(); {
		if s.Target().ArchList()+s.Target().ProfileFormula() != "" {
			return true
		}
	}
	return false
}

func TestMatchArchAgreesWithDpkg(t *testing.T) {
	// Releases of dpkg add and drop architectures, so only those known to both are compared.
	archs := slices.DeleteFunc(strings.Fields(perl(t, `print join " ", get_valid_arches()`, []string{""})[0]), func(arch string) bool {
		return !relation.MatchArch(arch, "any-any")
	})
	if len(archs) < 200 {
		t.Fatalf("only %d of dpkg's architectures are known", len(archs))
	}
	tuples := perl(t, `print join "-", debarch_to_debtuple($_)`, archs)
	for i, arch := range archs {
		// With each part in turn left open, the patterns pin down the whole tuple.
		for open := range 4 {
			parts := strings.Split(tuples[i], "-")
			parts[open] = "any"
			if pattern := strings.Join(parts, "-"); !relation.MatchArch(arch, pattern) {
				t.Errorf("%s does not match %s", arch, pattern)
			}
		}
	}
	patterns := strings.Fields("any linux-any any-arm any-amd64 hurd-any gnu-any-any musl-linux-any eabihf-any-any-arm any-linux-mips64 linux-armhf amd64 any- any-foo")
	script := `my ($arch, @patterns) = split; print join " ", grep { debarch_is($arch, $_) } @patterns`
	questions := make([]string, len(archs))
	for i, arch := range archs {
		questions[i] = arch + " " + strings.Join(patterns, " ")
	}
	for i, want := range perl(t, script, questions) {
		got := slices.DeleteFunc(slices.Clone(patterns), func(p string) bool { return !relation.MatchArch(archs[i], p) })
		if strings.Join(got, " ") != want {
			t.Errorf("%s matches %q, dpkg says %q", archs[i], got, want)
		}
	}
}

func TestTargetsAgreeWithDpkgDeps(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	texts := make([]string, 500)
	for i := range texts {
		texts[i] = pick(random, "a", "g++-12:native", "b:any") +
			pick(random, "", "(>=1)", " ( << 1:2-3 )", " (= 1~)") +
			pick(random, "", "[armhf]", " [ any-arm  i386 ]", " [!linux-any]", " [!i386 !hurd-any]", " [amd64 !armel]", " [ARMHF]", " [i386]") +
			pick(random, "", "<cross>", " <!cross>", " <cross !nocheck>", " <stage1>  <!stage1  cross>", " <!cross> <stage1>")
	}
	script := `print deps_parse($_, build_dep => 1), ";",
		deps_parse($_, build_dep => 1, reduce_restrictions => 1, host_arch => "armhf", build_profiles => ["cross"])->is_empty ? "no" : "yes"`
	for i, want := range perl(t, script, texts) {
		applies := ";no"
		if s := relation.Scan(texts[i]); s.Next() && s.Target().AppliesTo("armhf", []string{"cross"}) {
			applies = ";yes"
		}
		if got := canonical(texts[i]) + applies; got != want {
			t.Errorf("%q gives %q, dpkg %q", texts[i], got, want)
		}
	}
}
