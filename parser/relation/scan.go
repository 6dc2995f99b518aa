package relation

import (
	"strconv"
	"strings"
)

// SyntaxError describes a target that cannot be read.
type SyntaxError struct {
	Offset  int    // of the fault, in bytes from the start of the field
	Text    string // the clause that it is in
	Message string
}

func (e *SyntaxError) Error() string {
	if e.Text == "" {
		return e.Message
	}
	return strconv.Quote(e.Text) + ": " + e.Message
}

// Scanner steps through the targets of a field. It allocates only to report a fault.
type Scanner struct {
	field  string
	target Target
	err    *SyntaxError

	start, end, next int // the target's first byte, the separator after it, the next target
	opStart, opEnd   int // the operator as written, if the target has a version
	clauseStart      int
	inClause         bool // the last separator was "|"
	unusualName      bool

	quoted    string // the clause last reported, kept so that many faults in one stay cheap
	quotedEnd int
}

// Scan returns a scanner that stands before the first target of field.
func Scan(field string) Scanner {
	return Scanner{field: field, next: skipSpace(field, 0)}
}

// Target returns the current target, which is valid until the next call to Next. Of a malformed
// target it holds the name and qualifier at most.
func (s *Scanner) Target() *Target { return &s.target }

// StartsClause reports whether the current target is the first alternative of its clause.
func (s *Scanner) StartsClause() bool { return s.start == s.clauseStart }

// Err returns what is wrong with the current target, or nil if it could be read.
func (s *Scanner) Err() *SyntaxError { return s.err }

// Next moves to the next target, malformed or not, and reports whether there is one.
func (s *Scanner) Next() bool {
	f, start := s.field, s.next
	if start >= len(f) {
		return false
	}
	s.start = start
	if !s.inClause {
		s.clauseStart = start
	}

	i := skipTo(f, start, delimiter|unusual)
	s.target, s.err, s.unusualName = Target{Name: f[start:i]}, nil, false
	if i < len(f) && classes[f[i]] == unusual {
		i = s.scanUnusualName(i)
	}
	if i == start {
		i = s.fail(i, "a package name is missing")
	}
	i = skipSpace(f, i)
	if byteAt(f, i) == '(' {
		i = skipSpace(f, s.scanVersion(i))
	}
	if i < len(f) && classes[f[i]] != separator {
		i = s.scanRestrictions(i)
	}
	s.end, s.inClause, s.next = i, byteAt(f, i) == '|', skipSpace(f, i+1)
	return true
}

// scanUnusualName finishes a name that has a colon, or a byte that Policy forbids, at i. A
// qualifier that dpkg would refuse stays part of the name, which keeps ${misc:Depends} whole.
func (s *Scanner) scanUnusualName(i int) int {
	end := skipTo(s.field, i, delimiter)
	word := s.field[s.start:end]
	name, qualifier, _ := strings.Cut(word, ":")
	if name == "" || !validArch(qualifier) {
		name, qualifier = word, ""
	}
	s.target.Name, s.target.Qualifier = name, qualifier
	s.unusualName = s.start+len(name) > i
	return end
}

// scanVersion reads from the "(" at open to just past its ")".
func (s *Scanner) scanVersion(open int) int {
	f := s.field
	i := skipSpace(f, open+1)
	op, width := readOp(byteAt(f, i), byteAt(f, i+1))
	s.opStart, s.opEnd = i, i+width
	i = skipSpace(f, i+width)
	end := skipTo(f, i, paren)
	if byteAt(f, end) != ')' {
		return s.fail(open, `")" is missing after the version`)
	}
	if end == i {
		return s.fail(i, "the version is missing")
	}
	s.target.Op, s.target.Version = op, trimEnd(f[i:end])
	return end + 1
}

// readOp returns the operator that starts with the two bytes, and its length.
func readOp(first, second byte) (Op, int) {
	var strict, loose Op
	switch first {
	case '>':
		strict, loose = Greater, GreaterEqual
	case '<':
		strict, loose = Less, LessEqual
	case '=':
		return Equal, 1
	default:
		return Equal, 0
	}
	switch second {
	case '=':
		return loose, 2
	case first:
		return strict, 2
	}
	return loose, 1
}

// scanRestrictions reads the architecture list and profiles at i, up to the target's end.
func (s *Scanner) scanRestrictions(i int) int {
	f := s.field
	if f[i] == '[' {
		end, ok := listEnd(f, i, ']')
		if !ok {
			return s.fail(i, `"[" must be followed by architectures, with spaces between them, and "]"`)
		}
		s.target.archs, i = f[i+1:end], skipSpace(f, end+1)
	}
	for start := i; byteAt(f, i) == '<'; {
		end, ok := listEnd(f, i, '>')
		if !ok {
			return s.fail(i, `"<" must be followed by build profiles and ">"; a version goes in parentheses, as in "name (<< 1.0)"`)
		}
		s.target.profiles, i = f[start:end+1], skipSpace(f, end+1)
	}
	if i < len(f) && classes[f[i]] != separator {
		return s.fail(i, strayMessage(f[i]))
	}
	return i
}

// listEnd finds the closer of the list that opens at open. The list must not be empty.
func listEnd(f string, open int, closer byte) (end int, ok bool) {
	first := skipSpace(f, open+1)
	end = skipTo(f, first, delimiter&^space)
	return end, end > first && byteAt(f, end) == closer
}

func strayMessage(c byte) string {
	switch c {
	case '>', '=':
		return `a version goes in parentheses, as in "name (>= 1.0)"`
	case '(', '[':
		return "the order is name (version) [architectures] <profiles>, with one version and one architecture list at most"
	case ')', ']':
		return "this bracket closes nothing"
	}
	return `"," or "|" is missing before this text`
}

// fail marks the current target as malformed at offset, and returns where the target ends.
func (s *Scanner) fail(offset int, message string) int {
	end := skipTo(s.field, offset, separator)
	s.target = Target{Name: s.target.Name, Qualifier: s.target.Qualifier}
	s.err = &SyntaxError{offset, s.clauseText(end), message}
	return end
}

// clauseText returns the current clause, which ends at the first comma from targetEnd on.
func (s *Scanner) clauseText(targetEnd int) string {
	if targetEnd >= s.quotedEnd {
		rest, _, _ := strings.Cut(s.field[targetEnd:], ",")
		end := targetEnd + len(rest)
		s.quoted, s.quotedEnd = trimEnd(s.field[s.clauseStart:end]), end+1
	}
	return s.quoted
}
