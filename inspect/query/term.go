package query

import (
	"math"
	"strconv"
	"strings"

	"debscope/inspect/catalog"
	"debscope/inspect/pace"
	"debscope/parser"
	"debscope/parser/version"
)

// A node is a part of a query. It returns the rows of within that it matches.
type node interface {
	match(x *Index, within set) set
}

type (
	allOf []node
	anyOf []node
	not   struct{ node }
)

func (all allOf) match(x *Index, within set) set {
	for _, n := range all {
		within = n.match(x, within)
		pace.Yield()
	}
	return within
}

func (choices anyOf) match(x *Index, within set) set {
	found := make(set, len(within))
	for _, n := range choices {
		found.addAll(n.match(x, within.without(found)))
	}
	return found
}

func (n not) match(x *Index, within set) set { return within.without(n.node.match(x, within)) }

type term struct {
	name     string // of the field, as written
	field    *Field // nil for the name and the description; see [Index.Field] for what an alias comes to mean
	op       string
	value    string
	isRegexp bool
	negated  bool

	needle  string // what a matching value must hold
	pattern *pattern
	number  float64
}

func (t *term) isOrdering() bool { return t.op[0] == '<' || t.op[0] == '>' }

// compile prepares a term, or says what is wrong with its value.
func (t *term) compile() (problem string) {
	t.needle = fold(t.value)
	switch {
	case t.isRegexp && t.isOrdering():
		return "a regular expression goes with :, not with " + t.op
	case t.isRegexp:
		t.pattern, problem = compilePattern(t.value)
		return problem
	case t.op == ":":
		// No size holds the text 100MB, so the number is meant.
		if t.field != nil && t.field.Type == Size && strings.Trim(t.value, decimalDigits) != "" && t.compileNumber(t.field.unit) == "" {
			t.op = "="
		}
	case t.value == "":
		return "a value is missing after " + t.op
	case t.field.Type == Size:
		return t.compileNumber(t.field.unit)
	case t.field.Type == Version && t.isOrdering():
		if _, err := version.Parse(t.value); err != nil {
			return err.Error()
		}
	case t.isOrdering():
		return t.compileNumber(unit{})
	}
	return ""
}

const decimalDigits = "0123456789."

func (t *term) compileNumber(u unit) (problem string) {
	suffix := strings.TrimLeft(t.needle, decimalDigits)
	known := true
	if suffix != "" {
		u, known = unitNamed(strings.TrimSpace(suffix))
	}
	// The power of ten is read with the digits, since 8.06 times 1000 is not 8060 in floating point.
	number, err := strconv.ParseFloat(strings.TrimSuffix(t.needle, suffix)+"e"+strconv.Itoa(u.tens), 64)
	if err != nil || !known {
		return "this is not a number, such as 2500, 100MB or 1.5GiB"
	}
	t.number = math.Ldexp(number, u.twos)
	return ""
}

// A unit is a power of ten or of two.
type unit struct{ tens, twos int }

func unitNamed(name string) (u unit, known bool) {
	if name == "" || name == "b" || name == "byte" || name == "bytes" {
		return unit{}, name != ""
	}
	power, rest := strings.IndexByte("kmgt", name[0])+1, strings.TrimSuffix(name[1:], "b")
	if rest == "i" {
		return unit{twos: 10 * power}, power > 0
	}
	return unit{tens: 3 * power}, power > 0 && rest == ""
}

func (t *term) match(x *Index, within set) set {
	found := make(set, len(within))
	if t.field != nil {
		t.matchField(x, x.Field(t.name), found, within)
		return found
	}
	t.matchField(x, x.name, found, within)
	t.matchField(x, x.description, found, within.without(found))
	if !t.isRegexp {
		for _, name := range fileFields(t.needle, x.cat.OfSources()) {
			t.matchField(x, FieldNamed(name), found, within.without(found))
		}
	}
	return found
}

func (t *term) matchField(x *Index, field *Field, found, within set) {
	switch {
	case t.isRegexp:
		t.pattern.match(x.column(field), found, within)
	case t.value == "":
		x.column(field).filter(found, within, func([]byte) bool { return true })
	case t.op != ":" && (t.isOrdering() || field.isOrdered()):
		entries := x.cat.InFileOrder()
		for i := range entries {
			pace.Step(i)
			if e := &entries[i]; within.has(e.Row) && t.compares(field, e.Entry) {
				found.add(e.Row)
			}
		}
	case t.op == "=":
		x.column(field).find(found, within, t.needle, func(_ catalog.RowID, value []byte, _ int) bool { return len(value) == len(t.needle) })
	case field.Type == Relations && !strings.ContainsAny(t.needle, " (|,"):
		x.column(field).find(found, within, t.needle, func(_ catalog.RowID, value []byte, at int) bool {
			return namesPackage(value, at, len(t.needle))
		})
	default:
		x.column(field).find(found, within, t.needle, nil)
	}
}

func (t *term) compares(field *Field, e catalog.Entry) bool {
	var order int
	if field.Type == Version {
		value := field.value(e)
		if value == "" {
			return false
		}
		if order = version.Compare(value, t.value); t.op == "=" && strings.EqualFold(value, t.value) {
			order = 0
		}
	} else {
		var n int64
		if field.Type == Size {
			n = field.size(e.Package)
		} else {
			n = parser.ParseSize(field.value(e))
		}
		switch {
		case n == parser.UnknownSize:
			return false
		case float64(n) < t.number:
			order = -1
		case float64(n) > t.number:
			order = 1
		}
	}
	return order < 0 && t.op[0] == '<' || order > 0 && t.op[0] == '>' || order == 0 && t.op[len(t.op)-1] == '='
}
