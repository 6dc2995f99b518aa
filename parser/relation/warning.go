package relation

import (
	"strings"

	"debscope/parser/version"
)

// Warning describes a target that apt reads but dpkg objects to.
type Warning struct {
	Offset  int    // of the fault, in bytes from the start of the field
	Text    string // the clause that it is in
	Message string
	Refused bool // dpkg does not only warn: it refuses a package that has this field
}

// Warnings returns the warnings about a field, one for a target at most.
func Warnings(field string) []*Warning {
	var warnings []*Warning
	for s := Scan(field); s.Next(); {
		if w := s.Warning(); w != nil {
			warnings = append(warnings, w)
		}
	}
	return warnings
}

// Warning returns dpkg's gravest objection to the current target. It is nil if there is none,
// and for a malformed target. The checks are made here, so Next does not pay for them.
func (s *Scanner) Warning() *Warning {
	if s.err != nil {
		return nil
	}
	var v version.Version
	if s.target.Op != Any {
		var err error
		if v, err = version.Parse(s.target.Version); err != nil {
			return s.warn(s.opStart, s.blameOperator(err.Error()), true)
		}
	}
	if offset, message := s.refusal(); message != "" {
		return s.warn(offset, message, true)
	}
	if offset, message := s.doubt(v); message != "" {
		return s.warn(offset, message, false)
	}
	return nil
}

func (s *Scanner) warn(offset int, message string, refused bool) *Warning {
	return &Warning{offset, s.clauseText(s.end), message, refused}
}

const unknownOperator = "the operator must be one of <<, <=, =, >= and >>"

// blameOperator returns message, unless the version is only bad because it took in the rest of
// an operator such as == or !=.
func (s *Scanner) blameOperator(message string) string {
	if strings.IndexByte("<=>!", s.target.Version[0]) >= 0 {
		return unknownOperator
	}
	return message
}

// refusal finds what dpkg refuses in a target whose version, if any, parses.
func (s *Scanner) refusal() (offset int, message string) {
	t := &s.target
	if (s.unusualName || !isAlphanumeric(t.Name[0])) && !validWord(t.Name, "+-._") {
		return s.start, badNameMessage(t.Name)
	}
	if t.Op != Any {
		if written := s.field[s.opStart:]; strings.HasPrefix(written, "<>") || strings.HasPrefix(written, "><") {
			return s.opStart, unknownOperator
		}
		if skipTo(t.Version, 0, space) < len(t.Version) {
			return s.opStart, version.ErrSpace.Error()
		}
	}
	for rest := t.archs; rest != ""; {
		var arch string
		if arch, rest = nextWord(rest); arch != "" && !validArch(strings.TrimPrefix(arch, "!")) {
			return s.start, "an architecture in the list must have only letters, digits and hyphens"
		}
	}
	if s.end < len(s.field) && s.next >= len(s.field) {
		return s.end, `nothing follows the last "` + s.field[s.end:s.end+1] + `": remove it`
	}
	return 0, ""
}

// IsName reports whether dpkg would install a package of this name.
func IsName(name string) bool { return validWord(name, "+-._") }

func badNameMessage(name string) string {
	if strings.HasPrefix(name, "${") {
		return "this substitution variable was not replaced when the package was built"
	}
	if before, _, qualified := strings.Cut(name, ":"); qualified && IsName(before) {
		return `an architecture, "any" or "native" must follow the colon`
	}
	return "a package name must start with a letter or digit, and have only those and + - ."
}

// doubt finds what dpkg accepts with a warning, or reads otherwise than apt.
func (s *Scanner) doubt(v version.Version) (offset int, message string) {
	t := &s.target
	if t.Op != Any {
		switch warning := v.Warning(); {
		case warning != "":
			return s.opStart, s.blameOperator(warning)
		case s.opStart == s.opEnd:
			return s.opStart, `a version without an operator means "=": write that, or ">="`
		case s.opEnd-s.opStart == 1 && t.Op == LessEqual:
			return s.opStart, `"<" is obsolete and means "<=": write that, or "<<"`
		case s.opEnd-s.opStart == 1 && t.Op == GreaterEqual:
			return s.opStart, `">" is obsolete and means ">=": write that, or ">>"`
		}
	}
	if s.unusualName && strings.ToLower(t.Name) != t.Name {
		return s.start, "write the name in lower case: dpkg ignores its capitals, but apt does not"
	}
	return 0, ""
}

func validArch(s string) bool { return validWord(s, "-") }

// validWord reports whether s is a letter or digit followed by more of them and of punctuation.
func validWord(s, punctuation string) bool {
	for i := range len(s) {
		if !isAlphanumeric(s[i]) && (i == 0 || strings.IndexByte(punctuation, s[i]) < 0) {
			return false
		}
	}
	return s != ""
}

func isAlphanumeric(c byte) bool { return c-'0' < 10 || (c|0x20)-'a' < 26 }
