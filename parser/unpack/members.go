package unpack

import (
	"bufio"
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
