// Package clearsign takes an OpenPGP cleartext message (RFC 9580, section 7) apart. It checks no signature.
//
// Its purpose is that a reader can tell exactly which text a signature covers: nothing is dropped in silence. Text
// around the block is kept apart, and so is any flaw in the framing.
package clearsign

import (
	"strings"

	"debscope/parser/diag"
)

const (
	beginMessage   = "-----BEGIN PGP SIGNED MESSAGE-----"
	beginSignature = "-----BEGIN PGP SIGNATURE-----"
	endSignature   = "-----END PGP SIGNATURE-----"
	// unsigned are the characters at the end of a line that a signature does not cover.
	unsigned = " \t\r\n"
)

// A Message is the first signed block of a text.
type Message struct {
	// Before and After are the text around the block, or empty if that is blank. No signature covers them.
	Before, After string
	// Hashes are the algorithms that the Hash headers name, as written.
	Hashes []string
	// Text is what was signed: without dash escapes or blanks at the ends of lines, each line ending in LF.
	Text string
	// Line is the number of Text's first line in the whole text.
	Line int
	// Armour is the signature block with its markers, or empty if there is no whole one.
	Armour string
	// Flaws describe framing that a verifier must not accept, one sentence each.
	Flaws []string
}

type part int

const (
	inPreamble part = iota
	inHeaders
	inText
	inArmour
)

// Parse returns nil if no line of the text starts a signed block.
func Parse(text string) *Message {
	if !strings.Contains(text, beginMessage) {
		return nil
	}
	var m Message
	var signed strings.Builder
	at, offset, number, armourStart := inPreamble, 0, 0, 0
	for raw := range strings.Lines(text) {
		line, start := strings.TrimRight(raw, unsigned), offset
		offset += len(raw)
		number++
		switch {
		case at == inPreamble:
			if line == beginMessage {
				at, m.Before = inHeaders, unlessBlank(text[:start])
			}
		case at == inArmour:
			if line == endSignature {
				m.Text, m.Armour, m.After = signed.String(), text[armourStart:offset], unlessBlank(text[offset:])
				if strings.Contains(m.After, beginMessage) {
					m.flaw("The file holds a second signed block, which is not read.")
				}
				return &m
			}
		case line == beginSignature:
			at, armourStart = inArmour, start
		case at == inHeaders && line == "":
			at, m.Line = inText, number+1
		case at == inHeaders:
			m.header(line)
		default:
			if strings.HasPrefix(line, "-----") {
				m.flaw("The signed text holds a marker line, " + diag.Quote(line) + ", which other tools may take for its end.")
			}
			signed.WriteString(strings.TrimRight(strings.TrimPrefix(raw, "- "), unsigned))
			signed.WriteByte('\n')
		}
	}
	if at == inPreamble {
		return nil
	}
	m.Text = signed.String()
	m.flaw("The signature block is missing or cut short.")
	return &m
}

func (m *Message) header(line string) {
	names, isHash := strings.CutPrefix(line, "Hash:")
	if !isHash {
		m.flaw("The block has a header other than Hash, " + diag.Quote(line) + ", which no signature covers.")
		return
	}
	for name := range strings.SplitSeq(names, ",") {
		m.Hashes = append(m.Hashes, strings.TrimSpace(name))
	}
}

const maxFlaws = 5

func (m *Message) flaw(sentence string) {
	if len(m.Flaws) < maxFlaws {
		m.Flaws = append(m.Flaws, sentence)
	}
}

func unlessBlank(text string) string {
	if strings.Trim(text, unsigned) == "" {
		return ""
	}
	return text
}

// Hashed is Text as a signature covers it: its lines end in CRLF, but for the last.
func (m *Message) Hashed() string {
	return strings.ReplaceAll(strings.TrimSuffix(m.Text, "\n"), "\n", "\r\n")
}
