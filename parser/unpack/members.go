package unpack

import (
	"bufio"
	"compress/bzip2"
	"errors"
	"io"

	"github.com/klauspost/compress/gzip"
)

// members decodes a file from front to back, one member at a time. What lies
// between and after members is judged here, since the libraries disagree on it
// and some take a cut header for a clean end.
type members struct {
	*input
	format  Format
	open    opener
	current io.Reader
}

// An opener returns a reader of the member at which in stands. When that
// reader reports io.EOF, in stands at the member's end.
type opener func(in *input) (io.Reader, error)

func newMembers(in *input, format Format) *members {
	m := &members{input: in, format: format}
	switch format {
	case Gzip:
		m.open = (&gzipMember{packed: bufio.NewReader(nil)}).open
	case Zstd:
		m.open = zstdOpener()
	case LZ4:
		m.open = lz4Opener()
	default:
		m.open = openBzip2
	}
	return m
}

func (m *members) Read(p []byte) (n int, err error) {
	for n == 0 && err == nil {
		if m.current == nil {
			err = m.nextMember()
		} else if n, err = m.current.Read(p); errors.Is(err, io.EOF) {
			m.current, err = nil, nil
		}
	}
	if m.err != nil {
		err = m.err
	}
	return n, err
}

func (m *members) nextMember() error {
	head, err := m.peek(longestMagic)
	if m.format == Zstd || m.format == LZ4 {
		if head, err = skipFrames(m.input); isSkippable(head) {
			return io.ErrUnexpectedEOF
		}
	}
	if err != nil {
		return err
	}
	if formatOf(head) == m.format {
		if m.current, err = m.open(m.input); errors.Is(err, io.EOF) {
			return io.ErrUnexpectedEOF
		}
		return err
	}
	if err := m.skipZeros(); err != nil {
		return err
	}
	if m.pos < m.end {
		return &Error{Cause: TrailingGarbage}
	}
	return io.EOF
}

func (*members) Close() error { return nil }

// A gzipMember reads through a bufio.Reader, for which the library has a loop
// that takes a third less time in wasm.
type gzipMember struct {
	in      *input
	packed  *bufio.Reader
	decoder gzip.Reader
}

func (g *gzipMember) open(in *input) (io.Reader, error) {
	g.in = in
	g.packed.Reset(in)
	err := g.decoder.Reset(g.packed)
	g.decoder.Multistream(false)
	return g, err
}

func (g *gzipMember) Read(p []byte) (int, error) {
	n, err := g.decoder.Read(p)
	if errors.Is(err, io.EOF) {
		g.in.seek(g.in.pos - int64(g.packed.Buffered()))
	}
	return n, err
}

func openBzip2(in *input) (io.Reader, error) {
	return bzip2.NewReader(&bzip2Stream{in: in, end: in.end}), nil
}

// A bzip2Stream yields the packed bytes of one stream, since the library cannot
// stop after one. A stream ends with a 48-bit mark at any bit, then a 32-bit
// checksum. Data that looked like the mark would give an error, never wrong text.
type bzip2Stream struct {
	in     *input
	end    int64
	recent uint64
}

func (s *bzip2Stream) ReadByte() (byte, error) {
	const mark, markMask, checksumSize = 0x177245385090, 1<<48 - 1, 4
	if s.in.pos == s.end {
		return 0, io.EOF
	}
	b, err := s.in.ReadByte()
	s.recent = s.recent<<8 | uint64(b)
	for shift := range 8 {
		if s.recent>>shift&markMask == mark {
			s.end = s.in.pos + checksumSize
		}
	}
	return b, err
}

// Read is there for the library's signature; it calls ReadByte.
func (s *bzip2Stream) Read(p []byte) (n int, err error) {
	for ; n < len(p); n++ {
		if p[n], err = s.ReadByte(); err != nil {
			break
		}
	}
	return n, err
}
