// Package relation reads the fields that relate Debian packages to each other, such as Depends
// and Build-Depends (Debian Policy chapter 7, deb-src-control(5)).
//
//	field    = clause { "," clause }
//	clause   = target { "|" target }
//	target   = name [ ":" qualifier ] [ "(" op version ")" ] [ "[" archs "]" ] { "<" profiles ">" }
//	op       = "<<" | "<=" | "=" | ">=" | ">>"
//	archs    = [ "!" ] arch { [ "!" ] arch }
//	profiles = [ "!" ] profile { [ "!" ] profile }
//
// White space, newlines included, may stand between any two parts but not around the colon. An
// empty field has no clauses. The grammar is the same for every field: it is for the caller to
// object to an architecture list in a binary package, or to alternatives in Conflicts.
//
// What apt cannot read is a [SyntaxError]: an empty clause or alternative, an unclosed bracket,
// stray text. Whatever apt can read is read as apt does, with a [Warning] if dpkg would object:
//
//	a (< 1), a (> 1)   obsolete for <= and >=
//	a (1)              no operator means =
//	a (>= v1)          a version that dpkg warns about
//	Name               apt keeps the capitals, dpkg lowers them
//	a,  and  a |       dpkg refuses a separator at the end
//	a/b, a:, a (= 1:)  dpkg refuses the name, qualifier or version
//
// There is one departure from apt: a version ends in an error at "(", so that a forgotten ")"
// does not swallow the next versioned clause.
package relation

import (
	"strings"

	"debscope/parser/version"
)

// Op is the way a target restricts versions.
type Op uint8

// The operators. Any stands for a target without a version.
const (
	Any Op = iota
	Less
	LessEqual
	Equal
	GreaterEqual
	Greater
)

// String returns the operator as it is written, and nothing for Any.
func (op Op) String() string {
	return [...]string{"", "<<", "<=", "=", ">=", ">>"}[op]
}

// Target is one package that a clause names. Its strings are slices of the field.
type Target struct {
	Name      string
	Qualifier string // what follows the colon: "any", "native" or an architecture
	Op        Op
	Version   string

	archs    string // as written, without the square brackets
	profiles string // as written, with the angle brackets
}

// Allows reports whether version v meets the target's restriction. An empty v stands for a
// Provides without a version, which meets no restriction.
func (t Target) Allows(v string) bool {
	if t.Op == Any || v == "" {
		return t.Op == Any
	}
	switch order := version.Compare(v, t.Version); {
	case order < 0:
		return t.Op == Less || t.Op == LessEqual
	case order > 0:
		return t.Op == Greater || t.Op == GreaterEqual
	}
	return t.Op != Less && t.Op != Greater
}

// String returns the target in canonical form.
func (t Target) String() string {
	s := t.Name
	if t.Qualifier != "" {
		s += ":" + t.Qualifier
	}
	if t.Op != Any {
		s += " (" + t.Op.String() + " " + t.Version + ")"
	}
	if t.archs != "" {
		s += " [" + t.ArchList() + "]"
	}
	if t.profiles != "" {
		s += " " + t.ProfileFormula()
	}
	return s
}

// Clause is a list of alternatives, of which one must hold.
type Clause []Target

// String returns the clause in canonical form.
func (c Clause) String() string {
	texts := make([]string, len(c))
	for i := range c {
		texts[i] = c[i].String()
	}
	return strings.Join(texts, " | ")
}

// Parse reads a field. A clause with a malformed target is left out and gives one error; the
// other clauses are unaffected.
func Parse(field string) ([]Clause, []*SyntaxError) {
	var (
		clauses []Clause
		errs    []*SyntaxError
		bad     bool
	)
	for s := Scan(field); s.Next(); {
		if s.StartsClause() {
			clauses, bad = append(clauses, nil), false
		}
		last := len(clauses) - 1
		switch {
		case bad:
		case s.Err() != nil:
			clauses, errs, bad = clauses[:last], append(errs, s.Err()), true
		default:
			clauses[last] = append(clauses[last], *s.Target())
		}
	}
	return clauses, errs
}
