// Package diag describes what is wrong with a file, as data.
//
// Every finding has a [Rule] with a stable code. The severity [Error] is kept for what apt or dpkg would refuse or
// get wrong.
package diag

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
)

// Severity says how much a diagnostic matters.
type Severity string

// The severities, worst first.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Note    Severity = "note"
)

// A Rule is one kind of finding.
type Rule struct {
	Code     string
	Severity Severity
	Title    string
	Hint     string // what to do about it
}

// A Diagnostic is one breach of a rule.
type Diagnostic struct {
	*Rule
	Line    int // counted from 1; 0 when it concerns the whole file
	Message string
}

// MaxPerRule is how many diagnostics a [List] keeps of one rule. The rest are only counted.
const MaxPerRule = 1000

// A List collects the diagnostics of one file. The zero value is empty.
type List struct {
	kept   []Diagnostic
	counts map[*Rule]int
}

// Add records a diagnostic, formatting its message only if it is kept.
func (l *List) Add(rule *Rule, line int, format string, args ...any) {
	if l.counts == nil {
		l.counts = map[*Rule]int{}
	}
	l.counts[rule]++
	if l.counts[rule] <= MaxPerRule {
		l.kept = append(l.kept, Diagnostic{rule, line, fmt.Sprintf(format, args...)})
	}
}

// Merge adds everything in other, including what it only counted.
func (l *List) Merge(other *List) {
	for _, d := range other.kept {
		l.Add(d.Rule, d.Line, "%s", d.Message)
	}
	for rule, n := range other.counts {
		l.counts[rule] += max(0, n-MaxPerRule)
	}
}

// All yields the diagnostics that were kept, by line.
func (l *List) All() iter.Seq[Diagnostic] {
	return slices.Values(slices.SortedStableFunc(slices.Values(l.kept), func(a, b Diagnostic) int {
		return cmp.Compare(a.Line, b.Line)
	}))
}

// Count is how often a rule was broken.
func (l *List) Count(rule *Rule) int { return l.counts[rule] }

// Counts yields each rule that was broken, and how often.
func (l *List) Counts() iter.Seq2[*Rule, int] { return maps.All(l.counts) }

// Total is the number of diagnostics, kept or not.
func (l *List) Total() int {
	total := 0
	for _, n := range l.counts {
		total += n
	}
	return total
}

// Quote shortens and quotes a file's text for use in a message.
func Quote(text string) string {
	const most = 60
	for i := range text {
		if i > most {
			return fmt.Sprintf("%q…", text[:i])
		}
	}
	return fmt.Sprintf("%q", text)
}
