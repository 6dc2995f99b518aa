package deb822

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"unsafe"
)

// MaxStanzaSize is the size of the largest stanza that is read, in bytes.
const MaxStanzaSize = 64 << 20

// ErrStanzaTooLarge is returned for a stanza over [MaxStanzaSize].
var ErrStanzaTooLarge = errors.New("a single stanza is over the limit of 64 MiB")

// Segments start small, so that small files stay small and the first stanzas come early.
const (
	firstSegmentSize = 16 << 10
	fullSegmentSize  = 1 << 20
)

// A Reader reads stanzas from a stream, a batch at a time.
type Reader struct {
	src  io.Reader
	file *File
	scan scanner
	// rest is text that is in no segment yet: the open stanza and the line after it.
	rest     []byte
	restLine int
	size     int
	err      error
}

// NewReader reads UTF-8 text from src.
func NewReader(src io.Reader) *Reader {
	r := &Reader{src: src, file: &File{}, restLine: 1, size: firstSegmentSize}
	r.scan = scanner{report: &r.file.Diagnostics, line: 1}
	return r
}

// File holds what has been read so far.
func (r *Reader) File() *File { return r.file }

// Next reads about a megabyte and returns the stanzas completed by it, perhaps none. After the last it returns
// [io.EOF].
func (r *Reader) Next() ([]Stanza, error) {
	if r.err != nil {
		return nil, r.err
	}
	if len(r.rest) > MaxStanzaSize {
		return nil, ErrStanzaTooLarge
	}
	buffer := make([]byte, min(max(r.size, 2*len(r.rest)), MaxStanzaSize+fullSegmentSize))
	r.size = min(4*r.size, fullSegmentSize)
	filled := copy(buffer, r.rest)
	for filled < len(buffer)-padding && r.err == nil {
		var n int
		n, r.err = r.src.Read(buffer[filled : len(buffer)-padding])
		filled += n
	}
	atEnd := errors.Is(r.err, io.EOF)
	if r.err != nil && !atEnd {
		return nil, r.err
	}
	buffer[filled] = '\n'

	r.scan.text = buffer
	if atEnd {
		r.scan.lines(filled)
		r.scan.endStanza(filled)
		return r.cut(filled, filled), nil
	}
	r.scan.lines(bytes.LastIndexByte(buffer[:filled], '\n') + 1)
	return r.cut(r.scan.openAt(), filled), nil
}

// cut makes a segment of the text up to end, and keeps what follows for the next.
func (r *Reader) cut(end, filled int) []Stanza {
	s := &r.scan
	r.rest = s.text[end:filled]
	if end == 0 {
		return nil
	}
	seg := &segment{
		text:      unsafe.String(&s.text[0], end), // never written again, and a copy would double the garbage
		fields:    slices.Clone(s.fields[:s.open]),
		stanzas:   slices.Clone(s.stanzas),
		firstLine: r.restLine,
		irregular: s.irregular,
		hasCR:     s.hasCR,
	}
	seg.tags = make([]byte, 8+len(seg.fields))
	for i, f := range seg.fields {
		seg.tags[8+i] = byte(f.hash)
	}
	r.file.segments = append(r.file.segments, seg)
	r.restLine = s.shift(end)

	first := len(r.file.Stanzas)
	if first+len(seg.stanzas) > cap(r.file.Stanzas) {
		// append grows a long slice by only a quarter, and leaves five times its size as garbage.
		r.file.Stanzas = slices.Grow(r.file.Stanzas, first+len(seg.stanzas))
	}
	for i := range seg.stanzas {
		r.file.Stanzas = append(r.file.Stanzas, Stanza{seg, &seg.stanzas[i]})
	}
	return r.file.Stanzas[first:]
}
