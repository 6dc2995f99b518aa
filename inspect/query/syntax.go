// Package query searches, sorts and counts the rows of a catalog.
//
//	query = and { "OR" and }
//	and   = unary { unary }
//	unary = "-" unary | "(" query ")" | term
//	term  = value | field op [ value ]
//	op    = ":" | "=" | "!=" | "<" | "<=" | ">" | ">="
//	value = word | '"' text '"' | "/" regexp "/"
//
// A bare value is looked for in the name and the description. Case never matters. A row matches a term if any of its
// stanzas does. The search manual in the docs folder says what each operator means for each kind of field.
package query

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A SyntaxError says where a query is wrong.
type SyntaxError struct {
	Start, End int // in characters from the start of the query
	Message    string
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("bad search at character %d: %s", e.Start+1, e.Message)
}

// A Query is a parsed search.
type Query struct {
	root  anyOf
	terms []*term
}

// Unfiltered is a query that matches every row, and ranks them as q does.
func (q *Query) Unfiltered() *Query { return &Query{anyOf{allOf{}}, q.terms} }

// Fields are those that the query names.
func (q *Query) Fields() (fields []*Field) {
	for _, t := range q.terms {
		if t.field != nil {
			fields = append(fields, t.field)
		}
	}
	return fields
}

// maxDepth bounds nesting, as a browser's stack is small.
const maxDepth = 50

// Parse reads a query. The empty query matches everything. Errors are of type [*SyntaxError].
func Parse(text string) (*Query, error) {
	p := &queryParser{text: text}
	root, err := p.alternatives()
	if err != nil {
		return nil, err
	}
	if p.pos < len(text) {
		return nil, p.fail(p.pos, p.pos+1, "this ) closes nothing")
	}
	return &Query{root, p.terms}, nil
}

type queryParser struct {
	text      string
	pos       int
	depth     int
	negations int
	terms     []*term
}

func (p *queryParser) fail(start, end int, message string) error {
	return &SyntaxError{utf8.RuneCountInString(p.text[:start]), utf8.RuneCountInString(p.text[:end]), message}
}

func (p *queryParser) rest() string { return p.text[p.pos:] }

func (p *queryParser) skipSpace() {
	p.pos = len(p.text) - len(trimSpace(p.rest()))
}

func (p *queryParser) atKeyword(keyword string) bool {
	after, found := strings.CutPrefix(p.rest(), keyword)
	next, _ := utf8.DecodeRuneInString(after)
	return found && (after == "" || endsWord(next))
}

func endsWord(r rune) bool { return unicode.IsSpace(r) || r == '(' || r == ')' }

func (p *queryParser) alternatives() (anyOf, error) {
	var choices anyOf
	for or := -1; ; {
		all, err := p.conjunction()
		if err != nil {
			return nil, err
		}
		more := p.atKeyword("OR")
		if more && len(all) == 0 {
			or = p.pos
		}
		if len(all) == 0 && or >= 0 {
			return nil, p.fail(or, or+2, "OR needs something on each side")
		}
		if choices = append(choices, all); !more {
			return choices, nil
		}
		or = p.pos
		p.pos += len("OR")
	}
}

func (p *queryParser) conjunction() (allOf, error) {
	var all allOf
	for p.skipSpace(); p.pos < len(p.text) && p.text[p.pos] != ')' && !p.atKeyword("OR"); p.skipSpace() {
		if p.atKeyword("AND") && len(all) > 0 {
			p.pos += len("AND")
			continue
		}
		n, err := p.unary()
		if err != nil {
			return nil, err
		}
		all = append(all, n)
	}
	return all, nil
}

func (p *queryParser) unary() (node, error) {
	start := p.pos
	if p.depth++; p.depth > maxDepth {
		return nil, p.fail(start, start+1, "this is nested too deeply")
	}
	defer func() { p.depth-- }()
	switch p.text[start] {
	case '-':
		p.pos++
		if next, _ := utf8.DecodeRuneInString(p.rest()); p.rest() == "" || next != '(' && endsWord(next) {
			return nil, p.fail(start, p.pos, `put what to leave out straight after the -, or write "-" to search for it`)
		}
		p.negations++
		inner, err := p.unary()
		p.negations--
		return not{inner}, err
	case '(':
		p.pos++
		inner, err := p.alternatives()
		if err == nil && p.rest() == "" {
			return nil, p.fail(start, start+1, "this ( is never closed")
		}
		p.pos++
		return inner, err
	}
	return p.term()
}

func (p *queryParser) term() (node, error) {
	start, h := p.pos, headOf(p.rest())
	t := &term{op: ":", negated: (p.negations%2 == 1) != (h.op == "!=")}
	switch stray := looseOperatorAt(p.rest()); {
	case h.op == "=>" || h.op == "=<" || h.op == "<>":
		return nil, p.fail(start+h.opStart, start+h.end, "the comparisons are =, !=, <, <=, > and >=")
	case h.op == "!=" || h.op == "==":
		t.field, t.op = FieldNamed(h.name), "="
	case h.name != "":
		t.field, t.op = FieldNamed(h.name), h.op
	case stray != "":
		return nil, p.fail(start, start+len(stray), "put a field's name before "+stray+", or put the text in quotes")
	}
	t.name, p.pos = h.name, start+h.end
	if ahead := p.ahead(); ahead.atValue() {
		p.pos = ahead.pos
	}
	valueStart := p.pos
	if err := p.value(t); err != nil {
		return nil, err
	}
	p.unit(t)
	if problem := t.compile(); problem != "" {
		if valueStart == p.pos {
			valueStart = start
		}
		return nil, p.fail(valueStart, p.pos, problem)
	}
	if p.terms = append(p.terms, t); h.op == "!=" {
		return not{t}, nil
	}
	return t, nil
}

// ahead is a copy of the parser, past any space.
func (p *queryParser) ahead() *queryParser {
	ahead := *p
	ahead.skipSpace()
	return &ahead
}

// atValue reports whether a value comes next, and not a term or a keyword.
func (p *queryParser) atValue() bool {
	return p.rest() != "" && !strings.ContainsAny(p.rest()[:1], "-()") && !p.atKeyword("OR") && !p.atKeyword("AND") && headOf(p.rest()).name == ""
}

// unit takes a unit that stands apart from its number, as the page itself writes sizes.
func (p *queryParser) unit(t *term) {
	if t.field == nil || t.field.Type != Size || t.value == "" || strings.Trim(t.value, decimalDigits) != "" {
		return
	}
	ahead := p.ahead()
	if _, known := unitNamed(fold(ahead.word())); known && ahead.atValue() {
		t.value, p.pos = t.value+ahead.word(), ahead.pos+len(ahead.word())
	}
}

func (p *queryParser) word() string {
	if length := strings.IndexFunc(p.rest(), endsWord); length >= 0 {
		return p.rest()[:length]
	}
	return p.rest()
}

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }

func isFieldRune(r rune) bool {
	return r < utf8.RuneSelf && (isLetter(byte(r)) || r >= '0' && r <= '9' || r == '-' || r == '_')
}

func (p *queryParser) value(t *term) error {
	start, rest := p.pos, p.rest()
	// Phones and word processors curl quotation marks.
	for _, marks := range [][2]string{{`"`, `"`}, {"“", "”"}} {
		if strings.HasPrefix(rest, marks[0]) {
			return p.quoted(t, marks[0], marks[1])
		}
	}
	if end := regexpEnd(rest); end > 0 {
		t.value, t.isRegexp = rest[1:end], true
		p.pos += end + 1
		return nil
	}
	t.value = p.word()
	p.pos += len(t.value)
	if strings.HasPrefix(t.value, "/^") {
		return p.fail(start, p.pos, "this regular expression needs a closing /")
	}
	return nil
}

func (p *queryParser) quoted(t *term, opening, closing string) error {
	var value strings.Builder
	for i := p.pos + len(opening); i < len(p.text); i++ {
		if strings.HasPrefix(p.text[i:], closing) {
			t.value, p.pos = value.String(), i+len(closing)
			return nil
		}
		if strings.HasPrefix(p.text[i:], `\"`) || strings.HasPrefix(p.text[i:], `\\`) {
			i++
		}
		value.WriteByte(p.text[i])
	}
	return p.fail(p.pos, len(p.text), "this quotation is never closed")
}

// regexpEnd finds the slash that closes a regular expression, which is the first that also ends a word. So /usr/bin is
// plain text.
func regexpEnd(text string) int {
	if !strings.HasPrefix(text, "/") {
		return -1
	}
	for i := 1; i < len(text); i++ {
		if text[i] == '\\' {
			i++
		} else if next, _ := utf8.DecodeRuneInString(text[i+1:]); text[i] == '/' && i > 1 && (i+1 == len(text) || next == ')' || unicode.IsSpace(next)) {
			return i
		}
	}
	return -1
}
