// Package version reads and orders Debian version numbers as dpkg does (see deb-version(7)).
//
//	[epoch:]upstream[-revision]
//
// The epoch ends at the first colon and the revision starts after the last hyphen. Spaces and
// tabs around a version are ignored.
//
// The three parts are compared in turn, each as alternating runs of non-digits and digits.
// Digits compare as numbers of any length, and a missing number is 0. Non-digits compare byte
// by byte: tilde, then the end of the run, letters, and everything else. So different strings
// can be equal: 1.0, 0:1.0, 1.00 and 1.0-0 are one version.
//
// Where dpkg gives no single answer, this package does. Strings that dpkg refuses are split and
// ordered by the same rules. Bytes outside ASCII, whose order in dpkg depends on the processor,
// sort as on amd64: after letters and before punctuation.
package version

import (
	"math"
	"strconv"
	"strings"
)

// Version is a version split into its parts. An absent epoch or revision is empty.
type Version struct{ Epoch, Upstream, Revision string }

// Error is the reason that dpkg refuses a version.
type Error string

func (e Error) Error() string { return string(e) }

// The errors that Parse returns.
const (
	ErrEmpty         Error = "the version is empty"
	ErrSpace         Error = "the version has a space in it"
	ErrEpoch         Error = "the epoch, before the first colon, must be a number from 0 to 2147483647"
	ErrEmptyUpstream Error = "the upstream version, between the epoch and the revision, is empty"
	ErrEmptyRevision Error = "the revision is empty: add one after the last hyphen, or remove the hyphen"
)

// Parse splits s into its parts. It returns an [Error] for exactly the strings that dpkg
// refuses, and never allocates for the others.
func Parse(s string) (Version, error) {
	p := split(s)
	v := Version{p.epoch.of(s), p.upstream.of(s), p.revision.of(s)}
	switch {
	case p.whole.Start == p.whole.End:
		return Version{}, ErrEmpty
	case p.hasBlank:
		return Version{}, ErrSpace
	case p.upstream.Start > p.whole.Start && !validEpoch(v.Epoch):
		return Version{}, ErrEpoch
	case p.upstream.End < p.whole.End && v.Revision == "":
		return Version{}, ErrEmptyRevision
	case v.Upstream == "":
		return Version{}, ErrEmptyUpstream
	}
	return v, nil
}

func validEpoch(epoch string) bool {
	n, err := strconv.ParseUint(epoch, 10, 32)
	return err == nil && n <= math.MaxInt32
}

// Warning describes what dpkg warns about in v while still comparing it, or is empty.
func (v Version) Warning() string {
	switch {
	case v.Upstream == "" || !isDigit(v.Upstream[0]):
		return "the upstream version should start with a digit"
	case !madeOf(v.Upstream, ".+~-:"):
		return "the upstream version should have only letters, digits and . + ~ - :"
	case !madeOf(v.Revision, ".+~"):
		return "the revision should have only letters, digits and . + ~"
	}
	return ""
}

// madeOf reports whether s has only letters, digits and the given punctuation.
func madeOf(s, punctuation string) bool {
	for i := range len(s) {
		if c := s[i]; !isDigit(c) && c != '.' && !isLetter(c) && strings.IndexByte(punctuation, c) < 0 {
			return false
		}
	}
	return true
}

// String joins the parts again.
func (v Version) String() string {
	s := v.Upstream
	if v.Epoch != "" {
		s = v.Epoch + ":" + s
	}
	if v.Revision != "" {
		s += "-" + v.Revision
	}
	return s
}

// Span is the range of bytes from Start up to, but not including, End.
type Span struct{ Start, End int }

func (p Span) of(s string) string { return s[p.Start:p.End] }

// layout says where the parts of a version lie.
type layout struct {
	whole, epoch, upstream, revision Span
	hasBlank                         bool
}

func split(s string) (p layout) {
	start, end := 0, len(s)
	for start < end && isBlank(s[start]) {
		start++
	}
	for start < end && isBlank(s[end-1]) {
		end--
	}
	colon, hyphen := -1, -1
	for i := start; i < end; i++ {
		switch c := s[i]; {
		case c == ':' && colon < 0:
			colon = i
		case c == '-':
			hyphen = i
		case isBlank(c):
			p.hasBlank = true
		}
	}
	p.whole, p.upstream = Span{start, end}, Span{start, end}
	p.epoch, p.revision = Span{start, start}, Span{end, end}
	if colon >= 0 {
		p.epoch = Span{start + signLength(s[start:colon]), colon}
		p.upstream.Start = colon + 1
	}
	if hyphen > colon {
		p.upstream.End, p.revision.Start = hyphen, hyphen+1
	}
	return p
}

// signLength measures what dpkg lets pass before an epoch's digits because it reads them with
// strtol: white space, then a plus sign, or a minus sign before zero.
func signLength(epoch string) int {
	if epoch == "" || isDigit(epoch[0]) {
		return 0
	}
	rest := strings.TrimLeft(epoch, "\n\v\f\r")
	if rest != "" && (rest[0] == '+' || rest[0] == '-' && strings.TrimLeft(rest[1:], "0") == "") {
		rest = rest[1:]
	}
	return len(epoch) - len(rest)
}

func isDigit(c byte) bool  { return c-'0' < 10 }
func isLetter(c byte) bool { return (c|0x20)-'a' < 26 }
func isBlank(c byte) bool  { return c == ' ' || c == '\t' }

// WithoutEpoch returns s as it stands in the name of a file.
func WithoutEpoch(s string) string { return s[strings.IndexByte(s, ':')+1:] }
