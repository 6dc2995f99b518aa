package query

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"strings"
	"unicode/utf8"

	"debscope/inspect/catalog"
	"debscope/inspect/pace"
	"debscope/parser/deb822"
)

const (
	eachByte = 0x0101010101010101
	highBits = 0x80 * eachByte
	// slack lets a word be read at any offset of a column's text.
	slack = 16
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
	type found struct {
		value string
		row   catalog.RowID
	}
	values, size := make([]found, 0, cat.Len()), 0
	for row := range catalog.RowID(cat.Len()) {
		pace.Step(int(row))
		last := ""
		for _, e := range cat.Entries(row) {
			if value := field.value(e); value != "" && value != last {
				values, last = append(values, found{value, row}), value
				size += len(value) + 1
			}
		}
	}
	c := &column{text: make([]byte, 0, size+size/64+slack), cells: make([]cell, 0, len(values)+1)}
	for i, v := range values {
		pace.Step(i)
		c.cells = append(c.cells, cell{uint32(len(c.text)), v.row})
		c.text = append(appendFolded(c.text, v.value), '\n')
	}
	c.cells = append(c.cells, cell{start: uint32(len(c.text))})
	c.text = append(c.text, make([]byte, slack)...)
	return c
}

// fold puts text in the form that columns hold.
func fold(text string) string { return strings.ToLower(deb822.Unfold(text)) }

// appendFolded appends fold(value). The usual value is one line of ASCII, which is lowered eight bytes at a time.
func appendFolded(text []byte, value string) []byte {
	start := len(text)
	text = append(append(text, value...), "        "...)
	var unusual uint64
	for i := start; i < start+len(value); i += 8 {
		word := binary.LittleEndian.Uint64(text[i:])
		unusual |= word | zeroBytes(word^'\n'*eachByte)
		upper := (word + (0x80-'A')*eachByte) &^ (word + (0x7f-'Z')*eachByte) & highBits
		binary.LittleEndian.PutUint64(text[i:], word|upper>>2)
	}
	if unusual&highBits != 0 {
		return append(text[:start], fold(value)...)
	}
	return text[:start+len(value)]
}

// zeroBytes marks the zero bytes of a word, and may mark a byte that follows one.
func zeroBytes(word uint64) uint64 { return (word - eachByte) &^ word & highBits }

// find adds to found the rows of within that hold needle at a place that accept takes. A nil accept takes any.
func (c *column) find(found, within set, needle string, accept func(value []byte, at int) bool) {
	i := 0
	for pos := c.index(needle, 0); pos >= 0; pos = c.index(needle, pos) {
		for int(c.cells[i+1].start) <= pos {
			i++
		}
		row, start, next := c.cells[i].row, int(c.cells[i].start), int(c.cells[i+1].start)
		switch {
		case !within.has(row):
			pos = next
		case accept == nil || accept(c.text[start:next-1], pos-start):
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

// index finds needle from an offset on. It tries eight places at a time by three of the needle's bytes; in WebAssembly
// bytes.Index has no vector code, and is several times slower.
func (c *column) index(needle string, from int) int {
	text, last := c.text, len(needle)-1
	middle, end := last/2, len(text)-slack-last
	a, b, z := uint64(needle[0])*eachByte, uint64(needle[middle])*eachByte, uint64(needle[last])*eachByte
	for i := from; i < end; i += 8 {
		differs := binary.LittleEndian.Uint64(text[i:]) ^ a |
			(binary.LittleEndian.Uint64(text[i+middle:]) ^ b) |
			(binary.LittleEndian.Uint64(text[i+last:]) ^ z)
		for hits := zeroBytes(differs); hits != 0; hits &= hits - 1 {
			if at := i + bits.TrailingZeros64(hits)/8; at < end && string(text[at:at+len(needle)]) == needle {
				return at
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
