package parser

import (
	"cmp"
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

// BadDate is reported for a date in a Release that cannot be read.
var BadDate = &diag.Rule{
	Code: "bad-date", Severity: diag.Warning, Title: "Bad date",
	Hint: "apt cannot tell how old the repository is. Write the date as date -Ru does.",
}

func newRelease(s deb822.Stanza, report *diag.List) *Release {
	date := func(key deb822.Key) time.Time {
		when, ok := ParseDate(s.Get(key))
		if !ok && s.Has(key) {
			report.Add(BadDate, s.LineOf(key), "%s is %s, which is not a date.", key, diag.Quote(s.Get(key)))
		}
		return when
	}
	return &Release{
		Stanza: s, Origin: get(s, "Origin"), Label: get(s, "Label"),
		Suite: cmp.Or(get(s, "Suite"), get(s, "Archive")), Codename: get(s, "Codename"),
		Components:    splitList(cmp.Or(get(s, "Components"), get(s, "Component"))),
		Architectures: splitList(cmp.Or(get(s, "Architectures"), get(s, "Architecture"))),
		Date:          date(FieldDate), ValidUntil: date(FieldValidUntil),
		NotAutomatic:         strings.EqualFold(get(s, "NotAutomatic"), "yes"),
		ButAutomaticUpgrades: strings.EqualFold(get(s, "ButAutomaticUpgrades"), "yes"),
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

// ParseDate reads a date in the forms that apt does: that of mail, with UTC, GMT or an offset, and HTTP's two older ones.
func ParseDate(text string) (time.Time, bool) {
	words := strings.Fields(strings.Replace(text, ",", " ", 1))
	if len(words) == 0 {
		return time.Time{}, false
	}
	if zone := &words[len(words)-1]; *zone == "UTC" || *zone == "GMT" || *zone == "Z" {
		*zone = "+0000"
	}
	for _, layout := range []string{"Mon 2 Jan 2006 15:04:05 -0700", "2 Jan 2006 15:04:05 -0700", "Monday 02-Jan-06 15:04:05 -0700", "Mon Jan 2 15:04:05 2006"} {
		if when, err := time.Parse(layout, strings.Join(words, " ")); err == nil {
			return when.UTC(), true
		}
	}
	return time.Time{}, false
}
