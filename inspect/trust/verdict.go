// Package trust judges a signed upload or repository: whether it is intact, whether it is complete, and who signed it.
//
// A [Desk] holds the open files. Its [Review] of a document is a list of findings, and the verdict is the worst of
// them. Nothing is taken from outside the signed text, and a document cannot vouch for itself: a key counts only if
// the user accepted it.
package trust

import (
	"fmt"
	"slices"
)

// A Verdict is a judgement. Lower is worse, and the zero value is the worst.
type Verdict int

// The verdicts.
const (
	// Failed means that there is evidence of something wrong.
	Failed Verdict = iota
	// Checking stands until the hashes are done.
	Checking
	// Unverified means that the origin cannot be established.
	Unverified
	// Incomplete means that an upload's files are not all here.
	Incomplete
	// Warning means sound, with something to know.
	Warning
	// Verified means a good signature by an accepted key, and that all matches.
	Verified
)

func (v Verdict) String() string {
	return [...]string{"failed", "checking", "unverified", "incomplete", "warning", "verified"}[v]
}

// A Finding is one reason why a verdict is no better than it is.
type Finding struct {
	Verdict Verdict
	Text    string
}

// Findings are kept worst first.
type Findings []Finding

func (f *Findings) add(verdict Verdict, format string, args ...any) {
	finding := Finding{verdict, fmt.Sprintf(format, args...)}
	after, _ := slices.BinarySearchFunc(*f, verdict+1, func(other Finding, v Verdict) int { return int(other.Verdict - v) })
	if !slices.Contains(*f, finding) {
		*f = slices.Insert(*f, after, finding)
	}
}

// Verdict is the worst of the findings.
func (f Findings) Verdict() Verdict {
	if len(f) == 0 {
		return Verified
	}
	return f[0].Verdict
}
