package query

import "strings"

// Equals writes the term that matches rows whose field is exactly value.
func Equals(field, value string) string {
	if value == "" {
		return "-(" + field + ":)"
	}
	if strings.ContainsFunc(value, endsWord) || strings.ContainsAny(value, `"“`) || strings.ContainsAny(value[:1], "/<=>") {
		value = `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(value) + `"`
	}
	return field + "=" + value
}

// Toggle narrows a query by a term, or takes the term away if it already narrows it, and reports which it found.
func Toggle(text, term string) (toggled string, had bool) {
	if strings.Contains(text, "OR") {
		if q, err := Parse(text); err == nil && len(q.root) > 1 {
			return "(" + text + ") " + term, false
		}
	}
	if before, after, found := strings.Cut(" "+text+" ", " "+term+" "); found && strings.Count(before, "(") == strings.Count(before, ")") {
		return strings.TrimSpace(before + " " + after), true
	}
	return strings.TrimSpace(text + " " + term), false
}
