// Package deb822 reads the stanzas of Debian control files: Packages, Sources, .changes and their kin.
//
// It follows deb822(5), and reads a file as apt does where tools disagree:
//
//   - Field names ignore case. A line is split at its first colon, and the space after it is optional.
//   - A line that starts with a space or a tab continues the field above. So does a line of blanks, unless the next
//     field repeats one of the stanza's: then the line was meant as a separator.
//   - Of a repeated field the last counts, and both are kept. A second Package field starts a new stanza.
//   - Lines end in LF or CRLF, and the last needs no end.
//
// It departs from apt in one way: a line with no colon is reported, and does not cost the field after it.
//
// No input is a syntax error. Whatever is irregular is kept, and reported in [File.Diagnostics] with its line.
// The text is held once; stanzas and fields are offsets into it, and values are substrings of it.
package deb822

import (
	"encoding/binary"
	"iter"
	"math/bits"
	"strings"
)

// A segment is a run of whole stanzas. Text is kept in segments so that input of unknown length is never moved to a
// larger buffer: WebAssembly cannot give the old one back.
type segment struct {
	text      string
	fields    []field
	tags      []byte // eight bytes of padding, then a byte of each field's hash
	stanzas   []extent
	firstLine int
	// irregular is set if the structure had been found at fault by the segment's end.
	irregular bool
	hasCR     bool
}

// A field runs from start to the next field, or to the end of its stanza.
type field struct {
	start   uint32
	hash    uint16
	nameLen uint16 // 0 for a line that is no field
}

type extent struct {
	firstField, endField uint32
	end                  uint32
	line                 uint32
}

// A Key is a field name prepared for look-up.
type Key struct {
	name string
	hash uint16
}

// NewKey prepares a field name, in any case.
func NewKey(name string) Key {
	var head [8]byte
	copy(head[:], name)
	return Key{name, hashName(binary.LittleEndian.Uint64(head[:]), len(name))}
}

func (k Key) String() string { return k.name }

// hashName hashes a name, ignoring case, from its first eight bytes and its length.
func hashName(head uint64, length int) uint16 {
	head |= 0x20 * eachByte
	if length < 8 {
		head &= 1<<(8*uint(length)) - 1
	}
	return uint16((head + uint64(length)) * 0x9e3779b97f4a7c15 >> 48)
}

// A Stanza is one paragraph of fields. The zero value has none.
type Stanza struct {
	seg *segment
	at  *extent
}

// A Field is one field of a stanza.
type Field struct {
	Name string // as written
	// Value has no blanks around it. Its lines end in LF, and those after the first keep their indentation.
	Value string
	Line  int
}

// Get returns the value of a field, or "" if the stanza lacks it.
func (s Stanza) Get(key Key) string {
	value, _ := s.Lookup(key)
	return value
}

// Has reports whether the stanza has a field, even an empty one.
func (s Stanza) Has(key Key) bool { return s.find(key) >= 0 }

// Lookup returns the value of a field, and whether the stanza has it.
func (s Stanza) Lookup(key Key) (string, bool) {
	i := s.find(key)
	if i < 0 {
		return "", false
	}
	return s.value(i), true
}

// Line is the number of the stanza's first line.
func (s Stanza) Line() int {
	if s.seg == nil {
		return 0
	}
	return int(s.at.line)
}

// LastLine is the number of the stanza's last line.
func (s Stanza) LastLine() int {
	return s.Line() + strings.Count(strings.TrimSuffix(s.Text(), "\n"), "\n")
}

// LineOf is the line on which a field starts, or the stanza's own if it lacks the field.
func (s Stanza) LineOf(key Key) int {
	i := s.find(key)
	if i < 0 {
		return s.Line()
	}
	return s.Line() + strings.Count(s.seg.text[s.seg.fields[s.at.firstField].start:s.seg.fields[i].start], "\n")
}

// ValueLine is the line on which a field's value starts, which may be below its name.
func (s Stanza) ValueLine(key Key) int {
	line := s.LineOf(key)
	if i := s.find(key); i >= 0 {
		_, text, _ := strings.Cut(s.fieldText(i), ":")
		line += strings.Count(text[:len(text)-len(strings.TrimLeft(text, " \t\r\n"))], "\n")
	}
	return line
}

// Text is the stanza exactly as written, without the blank line after it.
func (s Stanza) Text() string {
	if s.seg == nil {
		return ""
	}
	return s.seg.text[s.seg.fields[s.at.firstField].start:s.at.end]
}

// Fields yields the fields in order, repeated ones too.
func (s Stanza) Fields() iter.Seq[Field] {
	return func(yield func(Field) bool) {
		if s.seg == nil {
			return
		}
		line := s.Line()
		for i := int(s.at.firstField); i < int(s.at.endField); i++ {
			text, nameLen := s.fieldText(i), s.seg.fields[i].nameLen
			if nameLen > 0 && !yield(Field{text[:nameLen], s.value(i), line}) {
				return
			}
			line += strings.Count(text, "\n")
		}
	}
}

// Names yields the names of the fields, without reading their values.
func (s Stanza) Names() iter.Seq[string] {
	return func(yield func(string) bool) {
		if s.seg == nil {
			return
		}
		for _, f := range s.seg.fields[s.at.firstField:s.at.endField] {
			if f.nameLen > 0 && !yield(s.seg.text[f.start:f.start+uint32(f.nameLen)]) {
				return
			}
		}
	}
}

// find returns the index of the last field of a name, or -1. It tries eight tags at a time.
func (s Stanza) find(key Key) int {
	if s.seg == nil {
		return -1
	}
	for end := int(s.at.endField); end > int(s.at.firstField); end -= 8 {
		for hits := equal(binary.LittleEndian.Uint64(s.seg.tags[end:]), byte(key.hash)); hits != 0; {
			top := bits.Len64(hits) - 1
			hits &^= 1 << top
			i := end - 8 + top/8
			if i < int(s.at.firstField) {
				return -1
			}
			if f := s.seg.fields[i]; f.hash == key.hash && f.nameLen > 0 {
				name := s.seg.text[f.start : f.start+uint32(f.nameLen)]
				if name == key.name || strings.EqualFold(name, key.name) {
					return i
				}
			}
		}
	}
	return -1
}

func (s Stanza) fieldText(i int) string {
	end := s.at.end
	if i+1 < int(s.at.endField) {
		end = s.seg.fields[i+1].start
	}
	return s.seg.text[s.seg.fields[i].start:end]
}

func (s Stanza) value(i int) string {
	text := s.fieldText(i)
	start, end := int(s.seg.fields[i].nameLen), len(text)
	for text[start] != ':' {
		start++
	}
	start++
	for start < end && isSpace(text[start]) {
		start++
	}
	for start < end && isSpace(text[end-1]) {
		end--
	}
	if s.seg.hasCR {
		return strings.ReplaceAll(text[start:end], "\r\n", "\n")
	}
	return text[start:end]
}

func isSpace(c byte) bool { return c <= ' ' && (c == ' ' || c == '\n' || c == '\t' || c == '\r') }
