package parser

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"debscope/parser/deb822"
	"debscope/parser/diag"
)

// A Release is the head of a repository: a Release or InRelease file.
type Release struct {
	deb822.Stanza
	Origin, Label, Suite, Codename string
	Components, Architectures      []string
	// Date is zero if it is absent or cannot be read, and so is ValidUntil.
	Date, ValidUntil time.Time
	// NotAutomatic keeps apt from choosing the packages by itself, and ButAutomaticUpgrades lets it upgrade them still.
	NotAutomatic, ButAutomaticUpgrades bool
}

// The dates of a Release.
var (
	FieldDate       = deb822.NewKey("Date")
	FieldValidUntil = deb822.NewKey("Valid-Until")
)

// What is wrong with the dates of a Release.
var (
	BadDate = &diag.Rule{
		Code: "bad-date", Severity: diag.Warning, Title: "Bad date",
		Hint: "apt warns, and cannot tell how old the repository is. Write the date as date -Ru does.",
	}
	BadValidUntil = &diag.Rule{
		Code: "bad-valid-until", Severity: diag.Error, Title: "Bad Valid-Until",
		Hint: "apt refuses the Release. Write the date in UTC, as date -Ru does.",
	}
)

func newRelease(s deb822.Stanza, report *diag.List) *Release {
	date := func(key deb822.Key, rule *diag.Rule) time.Time {
		text := s.Get(key)
		when, aptReads := ParseDate(text)
		if !aptReads && text != "" {
			report.Add(rule, s.LineOf(key), "%s is %s, which apt does not take for a date.", key, diag.Quote(text))
		}
		return when
	}
	flag := func(name string) bool {
		return slices.Contains([]string{"yes", "true", "with", "on", "enable", "1"}, strings.ToLower(get(s, name)))
	}
	return &Release{
		Stanza: s, Origin: get(s, "Origin"), Label: get(s, "Label"),
		Suite: cmp.Or(get(s, "Suite"), get(s, "Archive")), Codename: get(s, "Codename"),
		Components:    splitList(cmp.Or(get(s, "Components"), get(s, "Component"))),
		Architectures: splitList(cmp.Or(get(s, "Architectures"), get(s, "Architecture"))),
		Date:          date(FieldDate, BadDate), ValidUntil: date(FieldValidUntil, BadValidUntil),
		NotAutomatic: flag("NotAutomatic"), ButAutomaticUpgrades: flag("ButAutomaticUpgrades"),
	}
}

// Name is what people call the release, such as "Debian bookworm".
func (r *Release) Name() string {
	return cmp.Or(strings.TrimSpace(cmp.Or(r.Label, r.Origin)+" "+cmp.Or(r.Codename, r.Suite)), "Repository")
}

// HasExpired reports whether Valid-Until has passed.
func (r *Release) HasExpired(now time.Time) bool {
	return !r.ValidUntil.IsZero() && r.ValidUntil.Before(now)
}

// IsFromTheFuture allows the ten seconds between clocks that apt does.
func (r *Release) IsFromTheFuture(now time.Time) bool { return r.Date.After(now.Add(10 * time.Second)) }

// IsAmbiguous reports whether a list of files or Valid-Until stands twice. Scripts often repeat other fields, harmlessly.
func (r *Release) IsAmbiguous() bool {
	seen := map[string]bool{}
	for name := range r.Names() {
		if name = strings.ToLower(name); KindRelease.IsFileList(name) || name == "valid-until" {
			if seen[name] {
				return true
			}
			seen[name] = true
		}
	}
	return false
}

// IsReleaseName reports whether a path in a Release is the Release's own. Flat repositories often list it, with a hash
// that cannot be right, and apt ignores that.
func IsReleaseName(name string) bool {
	return name == "Release" || name == "InRelease" || name == "Release.gpg"
}
