package relation_test

import (
	"testing"

	"debscope/parser/relation"
)

func TestMatchArch(t *testing.T) {
	for _, c := range []struct {
		arch, pattern string
		want          bool
	}{
		{"armhf", "any-arm", true},
		{"armhf", "any-armhf", false},
		{"armhf", "armel", false},
		{"x32", "any-amd64", true},
		{"amd64", "linux-amd64", true},
		{"hurd-i386", "linux-any", false},
		{"musl-linux-arm64", "musl-any-any", true},
		{"armel", "eabihf-any-any-any", false},
		{"amd64", "any-any-any-any-any", false},
		{"all", "linux-any", false},
		{"unknown", "unknown", true},
		{"unknown", "any", true},
		{"unknown", "any-any", false},
	} {
		if got := relation.MatchArch(c.arch, c.pattern); got != c.want {
			t.Errorf("MatchArch(%q, %q) = %t", c.arch, c.pattern, got)
		}
	}
}
