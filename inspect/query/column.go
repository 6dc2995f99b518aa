package query

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"

	"debscope/inspect/catalog"
	"debscope/inspect/pace"
)

const (
	eachByte = 0x0101010101010101
	highBits = 0x80 * eachByte
	// slack lets 32 bytes be read at any offset of a column's text.
	slack = 32
)

// A column holds one field of every stanza side by side, in lower case, one to a line. Scanning it is many times
// faster than visiting the stanzas, which lie all over memory.
type column struct {
	text  []byte
	cells []cell // the last marks the end of the text
}

type cell struct {
	start uint32
	row   catalog.RowID
}

func newColumn(cat *catalog.Catalog, field *Field) *column {
	entries := cat.InFileOrder()
	const sampled = 64
	estimate := slack
	for i := 0; i < len(entries); i += sampled {
		estimate += (min(len(field.value(entries[i].Entry)), 1024) + 1) * sampled * 5 / 4
	}
	c := &column{text: make([]byte, 0, estimate), cells: make([]cell, 0, len(entries)+1)}
	for i := range entries {
		pace.Step(i)
		if value := field.value(entries[i].Entry); value != "" {
			c.cells = append(c.cells, cell{uint32(len(c.text)), entries[i].Row})
			c.text = append(appendFolded(c.text, value), '\n')
		}
	}
	c.cells = append(c.cells, cell{start: uint32(len(c.text))})
	c.text = append(c.text, make([]byte, slack)...)
	return c
}

// fold puts text in the form that columns hold.
func fold(text string) string { return string(unfold([]byte(strings.ToLower(text)))) }

// appendFolded appends fold(value). ASCII is lowered eight bytes at a time.
func appendFolded(text []byte, value string) []byte {
	start, end := len(text), len(text)+len(value)
	text = append(slices.Grow(text, len(value)+8), value...)[:end+8]
	binary.LittleEndian.PutUint64(text[end:], 0)
	var all, newlines uint64
	for i := start; i < end; i += 8 {
		word := load(text[i:])
		all, newlines = all|word, newlines|zeroBytes(word^'\n'*eachByte)
		upper := (word + (0x80-'A')*eachByte) &^ (word + (0x7f-'Z')*eachByte) & highBits
		binary.LittleEndian.PutUint64(text[i:i+8:i+8], word|upper>>2)
	}
	switch {
	case all&highBits != 0:
		return append(text[:start], fold(value)...)
	case newlines != 0:
		return text[:start+len(unfold(text[start:end]))]
	}
	return text[:end]
}

// unfold replaces each line break and the indentation after it by one space, in place.
func unfold(text []byte) []byte {
	joined := text[:0]
	for {
		line, rest, more := bytes.Cut(text, []byte{'\n'})
		if joined = append(joined, line...); !more {
			return joined
		}
		for text = rest; len(text) > 0 && (text[0] == ' ' || text[0] == '\t'); {
			text = text[1:]
		}
		joined = append(joined, ' ')
	}
}

func load(bytes []byte) uint64 { return binary.LittleEndian.Uint64(bytes) }

// zeroBytes marks the zero bytes of a word, and may mark a byte that follows one.
func zeroBytes(word uint64) uint64 { return (word - eachByte) &^ word & highBits }

// find adds to found the rows of within that hold needle at a place that accept takes. A nil accept takes any.
func (c *column) find(found, within set, needle string, accept func(row catalog.RowID, value []byte, at int) bool) {
	i := 0
	for pos := c.index(needle, 0); pos >= 0; pos = c.index(needle, pos) {
		for int(c.cells[i+1].start) <= pos {
			i++
		}
		row, start, next := c.cells[i].row, int(c.cells[i].start), int(c.cells[i+1].start)
		switch {
		case !within.has(row):
			pos = next
		case accept == nil || accept(row, c.text[start:next-1], pos-start):
			found.add(row)
			pos = next
		default:
			pos++
		}
	}
}

// filter adds to found the rows of within that have a value that passes a test.
func (c *column) filter(found, within set, test func(value []byte) bool) {
	for i, at := range c.cells[:len(c.cells)-1] {
		if within.has(at.row) && test(c.text[at.start:c.cells[i+1].start-1]) {
			found.add(at.row)
		}
		pace.Step(i)
	}
}

// index finds needle from an offset on. It tries 32 places at a time by three of the needle's bytes; in WebAssembly
// bytes.Index has no vector code, and is several times slower.
func (c *column) index(needle string, from int) int {
	text, last := c.text, len(needle)-1
	middle, end := last/2, len(text)-slack-last
	a, b, z := uint64(needle[0])*eachByte, uint64(needle[middle])*eachByte, uint64(needle[last])*eachByte
	for i := from; i < end; i += 32 {
		first, second, third := (*[32]byte)(text[i:]), (*[32]byte)(text[i+middle:]), (*[32]byte)(text[i+last:])
		hits := [4]uint64{
			zeroBytes(load(first[0:]) ^ a | (load(second[0:]) ^ b) | (load(third[0:]) ^ z)),
			zeroBytes(load(first[8:]) ^ a | (load(second[8:]) ^ b) | (load(third[8:]) ^ z)),
			zeroBytes(load(first[16:]) ^ a | (load(second[16:]) ^ b) | (load(third[16:]) ^ z)),
			zeroBytes(load(first[24:]) ^ a | (load(second[24:]) ^ b) | (load(third[24:]) ^ z)),
		}
		if hits[0]|hits[1]|hits[2]|hits[3] == 0 {
			continue
		}
		for j := range hits {
			for marks := hits[j]; marks != 0; marks &= marks - 1 {
				if at := i + 8*j + bits.TrailingZeros64(marks)/8; at < end && string(text[at:at+len(needle)]) == needle {
					return at
				}
			}
		}
	}
	return -1
}

// namesPackage reports whether value[at:at+length] is a whole package name in a relation field.
func namesPackage(value []byte, at, length int) bool {
	before := bytes.TrimRight(value[:at], " \t")
	if len(before) > 0 && before[len(before)-1] != ',' && before[len(before)-1] != '|' {
		return false
	}
	next, _ := utf8.DecodeRune(value[at+length:])
	return at+length == len(value) || strings.ContainsRune(" \t,|(:[<", next)
}
