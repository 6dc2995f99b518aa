package version

import (
	"strconv"
	"unicode/utf8"
)

// Explanation says how two versions compare and why.
type Explanation struct {
	Order  int    // as from Compare
	Part   string // the part that decided: "epoch", "upstream" or "revision"; empty when equal
	A, B   Span   // the deciding run in each string; empty where that string has none
	Reason string // one sentence for a reader
}

// Explain compares a and b as [Compare] does, and shows what decided.
func Explain(a, b string) Explanation {
	d := decide(a, b)
	if d.order == 0 {
		return Explanation{Reason: whyEqual(a, b)}
	}
	e := Explanation{Order: d.order, Part: d.part, A: firstRun(a, d.a, d.numeric), B: firstRun(b, d.b, d.numeric)}
	older, newer := e.A.of(a), e.B.of(b)
	if d.order > 0 {
		older, newer = newer, older
	}
	why := whyTextIsOlder
	if d.numeric {
		why = whyNumberIsOlder
	}
	part := d.part
	if part == "upstream" {
		part = "upstream version"
	}
	e.Reason = "The " + part + " decides: " + why(older, newer) + "."
	return e
}

// firstRun narrows p to the digits, or the non-digits, that it starts with.
func firstRun(s string, p Span, numeric bool) Span {
	end := p.Start
	for end < p.End && isDigit(s[end]) == numeric {
		end++
	}
	return Span{p.Start, end}
}

func whyNumberIsOlder(older, newer string) string {
	if older == "" {
		return "a missing number counts as 0, which is less than " + newer
	}
	return "the number " + older + " is less than " + newer
}

func whyTextIsOlder(older, newer string) string {
	i := 0
	for weight(older, i) == weight(newer, i) {
		i++
	}
	x, y := weight(older, i), weight(newer, i)
	switch {
	case x == tilde && y == endOfRun:
		return "a tilde sorts before everything, even a digit or the end"
	case x == tilde:
		return "a tilde sorts before everything, including " + quoteAt(newer, i)
	case x == endOfRun:
		return quoteAt(newer, i) + " sorts after a digit or the end, which is what the other version has there"
	case isLetter(older[i]) && y >= punctuation:
		return "letters sort before punctuation, so " + quoteAt(older, i) + " comes before " + quoteAt(newer, i)
	case x <= 'Z' && isLetter(newer[i]) && y >= 'a':
		return "capitals sort before small letters, so " + quoteAt(older, i) + " comes before " + quoteAt(newer, i)
	}
	return quoteAt(older, i) + " sorts before " + quoteAt(newer, i)
}

// quoteAt quotes the whole character that byte i belongs to.
func quoteAt(s string, i int) string {
	for i > 0 && !utf8.RuneStart(s[i]) {
		i--
	}
	_, size := utf8.DecodeRuneInString(s[i:])
	return strconv.Quote(s[i : i+size])
}

func whyEqual(a, b string) string {
	p, q := split(a), split(b)
	switch {
	case a == b:
		return "The versions are identical."
	case p.whole.of(a) == q.whole.of(b):
		return "The versions are equal: spaces around a version do not count."
	case (p.epoch.of(a) == "") != (q.epoch.of(b) == ""):
		return "The versions are equal: a missing epoch counts as 0."
	case (p.revision.of(a) == "") != (q.revision.of(b) == ""):
		return "The versions are equal: a missing revision counts as 0."
	}
	return "The versions are equal: numbers compare by value, so leading zeros do not count and a missing number is 0."
}
