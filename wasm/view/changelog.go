package view

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"debscope/inspect/words"
	"debscope/parser"
)

// A ChangelogEntry is the changes of one version.
type ChangelogEntry struct {
	Version string          `json:"version"`
	Details string          `json:"details"`
	Items   []ChangelogItem `json:"items"`
}

// A ChangelogItem is a change, or at depth 0 the name of whoever made the next ones.
type ChangelogItem struct {
	Spans []Span `json:"spans"`
	Depth int    `json:"depth"`
}

func changelogEntry(entry parser.ChangelogEntry) ChangelogEntry {
	items := each(entry.Items, func(item parser.ChangelogItem) ChangelogItem {
		return ChangelogItem{changeSpans(item.Text), item.Depth}
	})
	return ChangelogEntry{entry.Version, entry.Distribution + words.Prefixed(", urgency ", entry.Urgency), items}
}

const (
	debianBugs    = "https://bugs.debian.org/"
	launchpadBugs = "https://launchpad.net/bugs/"
)

var (
	bugLists   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)\b(closes|lp):(?:[ ,]*(?:bug)?#? ?\d+)+`) })
	bugNumbers = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d+`) })
)

// changeSpans links the bugs that a change closes, and its addresses.
func changeSpans(text string) []Span {
	var found []Span
	done := 0
	for _, list := range bugLists().FindAllStringIndex(text, -1) {
		tracker := debianBugs
		if strings.EqualFold(text[list[0]:list[0]+2], "lp") {
			tracker = launchpadBugs
		}
		for _, at := range bugNumbers().FindAllStringIndex(text[list[0]:list[1]], -1) {
			start, end := list[0]+at[0], list[0]+at[1]
			found = append(append(found, spans(text[done:start])...), Span{Text: text[start:end], URL: tracker + text[start:end]})
			done = end
		}
	}
	return append(found, spans(text[done:])...)
}

func closedBugs(c *parser.Changes) []Span {
	bug := func(prefix, tracker string) func(string) Span {
		return func(number string) Span {
			if parser.ParseSize(number) == parser.UnknownSize {
				return Span{Text: number}
			}
			return Span{Text: prefix + number, URL: tracker + number}
		}
	}
	return slices.Concat(each(c.Closes, bug("#", debianBugs)), each(c.LaunchpadBugs, bug("LP #", launchpadBugs)))
}
