package version_test

import (
	"os/exec"
	"slices"
	"testing"

	"debscope/parser/version"
)

// dpkg returns dpkg's exit status.
func dpkg(t *testing.T, args ...string) int {
	t.Helper()
	if _, err := exec.LookPath("dpkg"); err != nil {
		t.Skip("dpkg is not installed")
	}
	cmd := exec.CommandContext(t.Context(), "dpkg", args...)
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return cmd.ProcessState.ExitCode()
}

func TestParseAgreesWithDpkg(t *testing.T) {
	texts := randomVersions(200)
	for _, c := range parseCases {
		texts = append(texts, c.text)
	}
	for _, text := range texts {
		status := 0
		if v, err := version.Parse(text); err != nil {
			status = 2
		} else if v.Warning() != "" {
			status = 1
		}
		if want := dpkg(t, "--validate-version", "--", text); status != want {
			t.Errorf("%q: status %d, dpkg gives %d (0 valid, 1 warning, 2 refused)", text, status, want)
		}
	}
}

// If dpkg agrees about each pair of neighbours in a sorted list, it agrees about every pair.
func TestCompareAgreesWithDpkg(t *testing.T) {
	versions := slices.DeleteFunc(append(randomVersions(300), slices.Concat(ascending...)...), func(s string) bool {
		_, err := version.Parse(s)
		return err != nil
	})
	slices.SortFunc(versions, version.Compare)
	for i, b := range versions[1:] {
		a := versions[i]
		op := []string{"lt", "eq", "gt"}[version.Compare(a, b)+1]
		if dpkg(t, "--compare-versions", "--", a, op, b) != 0 {
			t.Errorf("dpkg denies %q %s %q", a, op, b)
		}
	}
}
