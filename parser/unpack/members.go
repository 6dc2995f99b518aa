package unpack

import (
	"compress/bzip2"
	"encoding/binary"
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
		m.open = gzipOpener()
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

func gzipOpener() opener {
	var decoder gzip.Reader
	return func(in *input) (io.Reader, error) {
		err := decoder.Reset(in)
		decoder.Multistream(false)
		return &decoder, err
	}
}

// A bzip2Streams reads bzip2 streams for as long as another follows. The library
// cannot stop after one: it fails on the two bytes that should have been "BZ".
type bzip2Streams struct {
	in      *input
	start   int64
	decoder io.Reader
}

func openBzip2(in *input) (io.Reader, error) {
	return &bzip2Streams{in: in, start: in.pos, decoder: bzip2.NewReader(in)}, nil
}

func (b *bzip2Streams) Read(p []byte) (int, error) {
	n, err := b.decoder.Read(p)
	if err == nil || errors.Is(err, io.EOF) {
		return n, err
	}
	// Having read past a trailer, the library has accepted its checksum.
	failedAt := b.in.pos
	for end := failedAt - 2; end < failedAt; end++ {
		if end-bzip2TrailerSize < b.start {
			continue
		}
		b.in.seek(end - bzip2TrailerSize)
		if trailer, _ := b.in.next(bzip2TrailerSize); isBzip2Trailer(trailer) {
			return n, io.EOF
		}
	}
	return n, err
}

// A trailer is a 48-bit mark, a 32-bit checksum and up to 7 bits of padding.
const bzip2TrailerSize = 11

func isBzip2Trailer(b []byte) bool {
	const mark, markMask = 0x177245385090, 1<<48 - 1
	if len(b) != bzip2TrailerSize {
		return false
	}
	for padding := range 8 {
		if binary.BigEndian.Uint64(b)>>(8+padding)&markMask == mark {
			return true
		}
	}
	return false
}
