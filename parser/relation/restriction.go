package relation

import (
	"slices"
	"strings"
)

// AppliesTo reports whether the target counts in a build for arch with the given profiles on.
func (t Target) AppliesTo(arch string, profiles []string) bool {
	return (t.archs == "" || listAdmits(t.archs, arch)) && (t.profiles == "" || formulaHolds(t.profiles, profiles))
}

// ArchList returns the architecture list without its brackets, such as "amd64 any-arm". It is
// empty if the target has none.
func (t Target) ArchList() string { return singleSpaced(t.archs) }

// ProfileFormula returns the build profile formula, such as "<!nocheck cross> <stage1>". It is
// empty if the target has none.
func (t Target) ProfileFormula() string {
	var groups []string
	for group, rest := nextGroup(t.profiles); group != ""; group, rest = nextGroup(rest) {
		groups = append(groups, "<"+singleSpaced(group)+">")
	}
	return strings.Join(groups, " ")
}

func singleSpaced(list string) string {
	var words []string
	for word, rest := nextWord(list); word != ""; word, rest = nextWord(rest) {
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

// nextGroup returns the text in the first angle brackets of formula, and what follows them.
func nextGroup(formula string) (group, rest string) {
	_, rest, _ = strings.Cut(formula, "<")
	group, rest, _ = strings.Cut(rest, ">")
	return group, rest
}

// listAdmits lets the first entry that matches decide. If none does, a list with a negated
// entry admits arch. That is also how dpkg reads the mixed lists that Policy forbids.
func listAdmits(list, arch string) bool {
	admitsOthers := false
	for word, rest := nextWord(list); word != ""; word, rest = nextWord(rest) {
		pattern, negated := strings.CutPrefix(strings.ToLower(word), "!")
		if MatchArch(arch, pattern) {
			return !negated
		}
		admitsOthers = admitsOthers || negated
	}
	return admitsOthers
}

// formulaHolds reports whether all the terms of some group hold.
func formulaHolds(formula string, profiles []string) bool {
	for group, groups := nextGroup(formula); group != ""; group, groups = nextGroup(groups) {
		holds := true
		for term, rest := nextWord(group); holds && term != ""; term, rest = nextWord(rest) {
			profile, negated := strings.CutPrefix(term, "!")
			holds = slices.Contains(profiles, profile) != negated
		}
		if holds {
			return true
		}
	}
	return false
}
