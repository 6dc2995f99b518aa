package query

import (
	"strings"
	"unicode"
)

// A head is the start of a term that names a field: "size >" in "size > 100MB".
type head struct {
	name, op string
	// opStart and end count bytes from the start of the term.
	opStart, end int
}

// headOf reads a field's name and its operator. The name is empty if text starts with a bare value.
func headOf(text string) head {
	unmarked := strings.TrimPrefix(text, derivedMark)
	if unmarked == "" || !isLetter(unmarked[0]) {
		return head{}
	}
	rest := strings.TrimLeftFunc(unmarked, isFieldRune)
	name, op := text[:len(text)-len(rest)], operatorAt(rest)
	switch spaced := trimSpace(rest); {
	case op == "":
		rest, op = spaced, looseOperatorAt(spaced)
	case strings.HasPrefix(rest, "://"):
		return head{}
	case op == ":" && FieldNamed(name).isOrdered() && operatorAt(trimSpace(rest[1:])) != "":
		// Other search boxes write size:>100.
		rest = trimSpace(rest[1:])
		op = operatorAt(rest)
	}
	if op == "" {
		return head{}
	}
	return head{name, op, len(text) - len(rest), len(text) - len(rest) + len(op)}
}

func operatorAt(text string) string {
	for _, op := range []string{">=", "<=", ">>", "<<", "!=", "==", "=>", "=<", "<>", ":", "=", ">", "<"} {
		if strings.HasPrefix(text, op) {
			return op
		}
	}
	return ""
}

// looseOperatorAt finds an operator that follows a space. It passes over the likes of <team@example.org> and ::vector.
func looseOperatorAt(text string) string {
	op := operatorAt(text)
	after := text[len(op):]
	if after == "" || trimSpace(after) != after || op != ":" && (after[0] >= '0' && after[0] <= '9' || strings.HasSuffix(op, "=")) {
		return op
	}
	return ""
}

func trimSpace(text string) string { return strings.TrimLeftFunc(text, unicode.IsSpace) }
