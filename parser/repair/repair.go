// Package repair restores Debian control data that was damaged by copying from a web page, a mail or a terminal.
//
// [Text] undoes these, alone or together, from the outside in:
//
//   - a terminal's escape codes, line ends that became carriage returns, and a mail's quoted-printable or flowed text;
//   - HTML entities, no-break spaces and zero-width characters, where they break the syntax;
//   - a line number, a time or the "+" of a diff before every line;
//   - margins of blanks or quotation marks (">"), blanks after every line, and a blank line after every line;
//   - mail headers, titles, prompts, Markdown fences and footers around unsigned text;
//   - wrapped lines, lost blank lines, lost indentation and lost line breaks;
//   - the output of apt show, and the text of a web page about a .buildinfo.
//
// Where layout is lost, a table of the fields of each kind of document tells fields from prose: inside a description
// "Name:" starts a field only if the document can have that field, lacks it so far, and the value has the right shape.
//
// A valid file comes back byte for byte, and so does one with isolated faults, which are the parser's to report.
// Text around a signed block is never dropped. In a signed text only escape codes, entities, what stands before every
// line and white space change, counting no-break and zero-width characters as white space. Only a signature can confirm
// a guessed layout; see [Layouts].
//
// Time and memory are linear in the text.
package repair

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"debscope/parser/deb822"
)

// The copies that have no sound reading.
var (
	ErrEncodedMail = errors.New("the signed text is still in its mail's quoted-printable encoding; " +
		"save it from a mail program, which decodes it, and open that")
	ErrDiff    = errors.New("this is a diff, which mixes the lines of two versions of a file; open each version by itself")
	ErrTangled = errors.New("the copy is damaged in too many layers to tell its fields apart; open the original file")
)

// A Result is a text with an account of its repair.
type Result struct {
	Text    string
	Changes []string // a sentence for each kind of repair; none if the text is untouched
	Losses  []string // what could not be recovered, or was guessed
	Relaid  bool     // indentation or line breaks were guessed
}

// maxPasses bounds the layers of damage, such as a quoted mail that holds an indented copy.
const maxPasses = 5

// Text repairs a copy. Repairing the result changes nothing.
func Text(text string) (Result, error) {
	result := Result{Text: text}
	for range maxPasses {
		if file, err := deb822.Parse(result.Text); err == nil && !Needed(file) {
			return result, nil
		}
		var p pass
		lines, err := p.run(result.Text)
		if err != nil {
			return Result{}, err
		}
		if len(p.changes) == 0 {
			return result, nil
		}
		repaired := strings.Join(append(trimBlankLines(lines), ""), "\n")
		if repaired == result.Text {
			return result, nil
		}
		result.Text = repaired
		result.Changes = addNew(result.Changes, slices.Concat(p.changes, p.tidied)...)
		result.Losses = addNew(result.Losses, p.losses...)
		result.Relaid = result.Relaid || p.relaid
	}
	return Result{}, ErrTangled
}

// A pass takes one layer of each kind of damage off a text.
type pass struct {
	changes, losses []string
	tidied          []string // changes that alone are no reason to touch the text
	relaid          bool
}

func (p *pass) run(text string) ([]string, error) {
	if bare := withoutEscapes(text); bare != text {
		text = bare
		p.change("Removed a terminal's colours and other escape codes.")
	}
	signed := strings.Contains(plain(strings.ReplaceAll(text, "&nbsp;", " ")), beginMessage)
	lines, err := p.openMail(p.splitLines(text), signed)
	if err != nil {
		return nil, err
	}
	p.plainLines(lines)
	if !signed && isDiff(lines) {
		return nil, ErrDiff
	}
	if page, ok := p.readPage(lines); ok && !signed {
		return page, nil
	}
	lines = p.removeMargin(lines, signed)
	// The headers may have been inside the margin.
	if lines, err = p.openMail(lines, signed); err != nil {
		return nil, err
	}
	p.trimEnds(lines, signed)
	lines = p.freeFences(lines, signed)
	if signed {
		return p.signedBlocks(lines), nil
	}
	lines = p.fromAptShow(p.restoreStanzas(p.rejoin(p.unwrap(lines)), false))
	// A signed block that shows only now may have lost the text around it.
	if find(lines, beginMessage) < len(lines) {
		return nil, ErrTangled
	}
	return lines, nil
}

// plainLines undoes what hides the fields on every line.
func (p *pass) plainLines(lines []string) {
	p.decodeEntities(lines)
	p.plainSpaces(lines)
	p.removeGutter(lines)
}

func (p *pass) change(format string, args ...any) {
	p.changes = addNew(p.changes, fmt.Sprintf(format, args...))
}

func (p *pass) lose(sentence string) { p.losses = addNew(p.losses, sentence) }

// maxSentences keeps the account of a text with thousands of signed blocks short.
const maxSentences = 32

func addNew(list []string, sentences ...string) []string {
	for _, sentence := range sentences {
		if len(list) < maxSentences && !slices.Contains(list, sentence) {
			list = append(list, sentence)
		}
	}
	return list
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
