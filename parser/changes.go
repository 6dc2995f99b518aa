package parser

import (
	"strings"

	"debscope/parser/deb822"
)

// Changes is the part of a .changes file that only an upload has (deb-changes(5)).
type Changes struct {
	Date, Distribution, Urgency, ChangedBy string
	// BinaryOnly marks a rebuild with no change to the source: a binNMU.
	BinaryOnly bool
	// Closes has Debian's bug numbers, and LaunchpadBugs those of Launchpad.
	Closes, LaunchpadBugs []string
	// Synopses describes the binary packages, by name.
	Synopses  map[string]string
	Changelog []ChangelogEntry
}

func newChanges(s deb822.Stanza) *Changes {
	c := &Changes{
		Date: get(s, "Date"), Distribution: get(s, "Distribution"), Urgency: get(s, "Urgency"), ChangedBy: get(s, "Changed-By"),
		BinaryOnly: strings.EqualFold(get(s, "Binary-Only"), "yes"),
		Closes:     splitList(get(s, "Closes")), LaunchpadBugs: splitList(get(s, "Launchpad-Bugs-Fixed")),
		Synopses: map[string]string{}, Changelog: parseChangelog(get(s, "Changes")),
	}
	for line := range deb822.Lines(s.Get(FieldDescription)) {
		if name, synopsis, found := strings.Cut(line, " - "); found {
			c.Synopses[strings.TrimSpace(name)] = synopsis
		}
	}
	return c
}

// A ChangelogEntry is the changes of one version (deb-changelog(5)).
type ChangelogEntry struct {
	Source, Version, Distribution, Urgency string
	Items                                  []ChangelogItem
}

// A ChangelogItem is one change, with its wrapped lines joined, or the name of whoever made the next ones.
type ChangelogItem struct {
	Text string
	// Depth is 1 for a change, more for its details, and 0 for a name or other text that is no change.
	Depth int
}

func parseChangelog(value string) []ChangelogEntry {
	var entries []ChangelogEntry
	var indents []int // of the bullets that are open
	var wrapped []string
	flush := func() {
		if len(wrapped) > 0 {
			entry := &entries[len(entries)-1]
			entry.Items, wrapped = append(entry.Items, ChangelogItem{strings.Join(wrapped, " "), len(indents)}), nil
		}
	}
	for line := range deb822.Lines(value) {
		text := strings.TrimLeft(line, " \t")
		indent := len(line) - len(text)
		if entry, isHeading := parseHeading(line); isHeading || len(entries) == 0 {
			flush()
			if entries, indents = append(entries, entry), nil; isHeading {
				continue
			}
		}
		switch {
		case text == "":
			flush()
			continue
		case len(text) > 2 && text[1] == ' ' && strings.ContainsAny(text[:1], "*-+"):
			flush()
			for len(indents) > 0 && indents[len(indents)-1] >= indent {
				indents = indents[:len(indents)-1]
			}
			indents, text = append(indents, indent), strings.TrimSpace(text[1:])
		case text[0] == '[' && text[len(text)-1] == ']' && len(wrapped) == 0, strings.HasPrefix(text, "-- "):
			flush()
			indents = nil
		}
		wrapped = append(wrapped, text)
	}
	flush()
	return entries
}

// parseHeading reads "source (version) distribution; urgency=low".
func parseHeading(line string) (entry ChangelogEntry, ok bool) {
	source, rest, _ := strings.Cut(line, " (")
	version, rest, _ := strings.Cut(rest, ") ")
	distribution, options, ok := strings.Cut(rest, ";")
	if !ok || strings.ContainsAny(source+version, " \t") {
		return entry, false
	}
	entry = ChangelogEntry{Source: source, Version: version, Distribution: strings.TrimSpace(distribution)}
	for _, option := range splitList(options) {
		if urgency, found := strings.CutPrefix(strings.ToLower(option), "urgency="); found {
			entry.Urgency = urgency
		}
	}
	return entry, true
}
