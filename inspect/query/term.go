package query

import (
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
	field    *Field // nil for the name and the description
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
		return ""
	case t.value == "":
		return "a value is missing after " + t.op
	case t.field.Type == Size:
		return t.compileNumber(t.field.unit)
	case t.field.Type == Version && t.isOrdering():
		if _, err := version.Parse(t.value); err != nil {
			return err.Error()
		}
	case t.isOrdering():
		return t.compileNumber(1)
	}
	return ""
}

func (t *term) compileNumber(unit float64) (problem string) {
	digits := strings.TrimRight(t.needle, "kmgtib ")
	suffix := strings.TrimSpace(t.needle[len(digits):])
	number, err := strconv.ParseFloat(digits, 64)
	unit, known := unitOf(suffix, unit)
	if err != nil || !known || strings.Trim(digits, "0123456789.") != "" {
		return "this is not a number, such as 2500, 100MB or 1.5GiB"
	}
	t.number = number * unit
	return ""
}

func unitOf(suffix string, plain float64) (float64, bool) {
	switch suffix {
	case "":
		return plain, true
	case "b":
		return 1, true
	}
	power, rest := strings.IndexByte("kmgt", suffix[0]), strings.TrimSuffix(suffix[1:], "b")
	if power < 0 || rest != "" && rest != "i" {
		return 0, false
	}
	if rest == "i" {
		return float64(int64(1024) << (10 * power)), true
	}
	return []float64{1e3, 1e6, 1e9, 1e12}[power], true
}

func (t *term) match(x *Index, within set) set {
	found := make(set, len(within))
	if t.field != nil {
		t.matchField(x, t.field, found, within)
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
	case t.op != ":" && (t.isOrdering() || field.Type == Size || field.Type == Version):
		entries := x.cat.InFileOrder()
		for i := range entries {
			pace.Step(i)
			if e := &entries[i]; within.has(e.Row) && t.compares(e.Entry) {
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

func (t *term) compares(e catalog.Entry) bool {
	var order int
	if t.field.Type == Version {
		value := t.field.value(e)
		if value == "" {
			return false
		}
		if order = version.Compare(value, t.value); t.op == "=" && strings.EqualFold(value, t.value) {
			order = 0
		}
	} else {
		var n int64
		if t.field.Type == Size {
			n = t.field.size(e.Package)
		} else {
			n = parser.ParseSize(t.field.value(e))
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
