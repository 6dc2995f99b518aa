package deb822

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/bits"
	"unicode/utf8"

	"debscope/parser/diag"
)

// The scanner looks at eight bytes at a time: in WebAssembly every turn of a Go loop goes through a jump table, so
// turns cost far more than arithmetic.
const (
	eachByte = 0x0101010101010101
	highBits = 0x80 * eachByte
	// padding follows the text in a buffer, and starts with a newline, so that a word can be read at any offset.
	padding = 16
)

// below has its lowest set bit in the first byte of word that is less than c.
func below(word uint64, c byte) uint64 { return (word - uint64(c)*eachByte) &^ word & highBits }

// equal marks each byte of word that is c with its top bit. Its lowest mark is always right; others may be false.
func equal(word uint64, c byte) uint64 { return below(word^uint64(c)*eachByte, 1) }

// repeatWindow bounds the search for a repeated field, so that a stanza of a million fields takes linear time.
const repeatWindow = 256

// A scanner splits the lines of a buffer into fields and stanzas.
type scanner struct {
	text    []byte
	pos     int
	line    int
	fields  []field
	stanzas []extent
	hasCR   bool
	report  *diag.List
	// irregular is set once the structure has been found at fault.
	irregular bool

	// The open stanza is fields[open:].
	open     int
	openLine int
	hasNames bool
	seen     [16]uint64 // the hashes of its names, modulo 1024

	// A run of blank lines waits for the next line to tell whether it is a separator.
	blankAt, blankLine int
}

// lines scans the lines that start before end.
func (s *scanner) lines(end int) {
	text := s.text
	for s.pos < end {
		start := s.pos
		head := binary.LittleEndian.Uint64(text[start:])

		at, word := start, head
		for equal(word, ':')|below(word, ' '+1) == 0 {
			at += 8
			word = binary.LittleEndian.Uint64(text[at:])
		}
		nameEnd := at + bits.TrailingZeros64(equal(word, ':')|below(word, ' '+1))/8

		all := head | word
		for equal(word, '\n') == 0 {
			at += 8
			word = binary.LittleEndian.Uint64(text[at:])
			all |= word
		}
		lineEnd := at + bits.TrailingZeros64(equal(word, '\n'))/8

		if (all&highBits != 0 || nameEnd-start > 16) && !utf8.Valid(text[start:lineEnd]) {
			s.report.Add(InvalidUTF8, s.line, "%s has bytes that are not UTF-8.", s.quoteLine(start, lineEnd))
		}
		if lineEnd > start && text[lineEnd-1] == '\r' {
			s.hasCR = true
		}
		if length := nameEnd - start; text[nameEnd] == ':' && length > 0 && length <= math.MaxUint16 {
			f := field{uint32(start), hashName(head, length), uint16(length)}
			slot, bit := &s.seen[f.hash>>6&15], uint64(1)<<(f.hash&63)
			if *slot&bit == 0 && s.hasNames && s.blankLine == 0 {
				*slot |= bit
				s.fields = append(s.fields, f)
			} else {
				s.addField(f)
			}
		} else {
			s.otherLine(start, nameEnd, lineEnd)
		}
		s.pos = lineEnd + 1
		s.line++
	}
}

// otherLine handles a line that does not start with a name and a colon.
func (s *scanner) otherLine(start, nameEnd, end int) {
	line := s.text[start:end]
	rest := nameEnd
	for rest < end && isSpace(s.text[rest]) {
		rest++
	}
	inStanza := len(s.fields) > s.open
	length := nameEnd - start
	switch {
	case len(line) == 0 || len(line) == 1 && line[0] == '\r':
		s.endStanza(start)
	case length == 0 && rest == end:
		if inStanza && s.blankLine == 0 {
			s.blankAt, s.blankLine = start, s.line
		}
	case line[0] == ' ' || line[0] == '\t':
		s.settleBlanks()
		if !inStanza {
			s.addStray(start, end, StrayContinuation, "%s is indented, but continues no field.")
		}
	case s.text[rest] == ':' && length > 0 && length <= math.MaxUint16:
		s.addField(field{uint32(start), hashName(binary.LittleEndian.Uint64(s.text[start:]), length), uint16(length)})
	case bytes.IndexByte(line, ':') >= 0:
		s.addStray(start, end, BadFieldName, "%s does not start with a field name.")
	default:
		s.addStray(start, end, NoColon, "%s is neither a field nor indented.")
	}
}

func (s *scanner) addField(f field) {
	slot, bit := &s.seen[f.hash>>6&15], uint64(1)<<(f.hash&63)
	if *slot&bit != 0 && s.repeats(f) {
		s.irregular = true
		switch name := s.name(f); {
		case s.blankLine > 0:
			s.report.Add(MissingSeparator, s.blankLine, "The line between two stanzas holds blanks.")
			s.blankLine = 0
			s.endStanza(s.blankAt)
		case bytes.EqualFold(name, []byte("Package")):
			s.report.Add(MissingSeparator, s.line, "A second Package field follows with no blank line before it.")
			s.endStanza(int(f.start))
		default:
			s.report.Add(RepeatedField, s.line, "%s stands twice in this stanza.", diag.Quote(string(name)))
		}
	}
	s.add(f)
	*slot |= bit
	s.hasNames = true
}

func (s *scanner) addStray(start, end int, rule *diag.Rule, format string) {
	s.irregular = true
	quoted := ""
	if s.report.Count(rule) < diag.MaxPerRule {
		quoted = s.quoteLine(start, end)
	}
	s.report.Add(rule, s.line, format, quoted)
	if last := len(s.fields) - 1; last < s.open || s.fields[last].nameLen > 0 {
		s.add(field{start: uint32(start)})
	}
}

func (s *scanner) add(f field) {
	s.settleBlanks()
	if len(s.fields) == s.open {
		s.openLine = s.line
	}
	s.fields = append(s.fields, f)
}

func (s *scanner) settleBlanks() {
	if s.blankLine > 0 {
		s.irregular = true
		s.report.Add(BlankContinuation, s.blankLine, "This line holds only blanks.")
		s.blankLine = 0
	}
}

func (s *scanner) repeats(f field) bool {
	for i := len(s.fields) - 1; i >= max(s.open, len(s.fields)-repeatWindow); i-- {
		if s.fields[i].hash == f.hash && bytes.EqualFold(s.name(s.fields[i]), s.name(f)) {
			return true
		}
	}
	return false
}

func (s *scanner) name(f field) []byte { return s.text[f.start : f.start+uint32(f.nameLen)] }

func (s *scanner) quoteLine(start, end int) string {
	return diag.Quote(string(bytes.TrimRight(s.text[start:min(end, start+100)], "\r")))
}

// endStanza closes the open stanza. Lines that hold no field make none.
func (s *scanner) endStanza(end int) {
	if s.blankLine > 0 {
		end, s.blankLine = s.blankAt, 0
	}
	if s.hasNames {
		s.stanzas = append(s.stanzas, extent{uint32(s.open), uint32(len(s.fields)), uint32(end), uint32(s.openLine)})
		s.open = len(s.fields)
	}
	s.fields = s.fields[:s.open]
	s.hasNames = false
	s.seen = [16]uint64{}
}

// openAt is where the text that is in no finished stanza starts.
func (s *scanner) openAt() int {
	if len(s.fields) > s.open {
		return int(s.fields[s.open].start)
	}
	return s.pos
}

// shift forgets the finished stanzas, as the text from offset on moves to the start of a new buffer. It returns the
// number of the line there.
func (s *scanner) shift(offset int) int {
	s.fields = append(s.fields[:0], s.fields[s.open:]...)
	for i := range s.fields {
		s.fields[i].start -= uint32(offset)
	}
	s.stanzas, s.open = s.stanzas[:0], 0
	s.pos -= offset
	s.blankAt -= offset
	if len(s.fields) > 0 {
		return s.openLine
	}
	return s.line
}
