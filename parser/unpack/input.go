package unpack

import (
	"bytes"
	"errors"
	"io"
	"slices"
)

// In a browser a read costs about 0.5 ms whatever its size. Reads start small,
// for the caller who wants only a file's start, and double from there.
const (
	firstRead   = 64 << 10
	largestRead = 1 << 20
)

// An input reads the source forwards from pos to end, through a buffer. Unlike
// a bufio.Reader it knows its position and skips without reading.
type input struct {
	src      io.ReaderAt
	pos, end int64
	buffer   []byte // as last filled
	ahead    []byte // its bytes from pos on
	err      error  // the source's failure, which a decoder might report as bad data
}

// readAt fills p from src.
func readAt(src io.ReaderAt, p []byte, offset int64) error {
	n, err := src.ReadAt(p, offset)
	if n == len(p) {
		return nil
	}
	if err == nil || errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	return sourceError{err}
}

// peek returns the next n bytes, or all that are left if those are fewer.
// n is at most firstRead.
func (in *input) peek(n int) ([]byte, error) {
	left := in.end - in.pos
	n = int(min(int64(n), left))
	if len(in.ahead) < n {
		size := int(min(left, largestRead, int64(max(firstRead, 2*len(in.buffer)))))
		buffer := slices.Grow(in.buffer[:0], size)[:size]
		in.buffer, in.ahead = nil, nil
		if err := readAt(in.src, buffer, in.pos); err != nil {
			in.err = err
			return nil, err
		}
		in.buffer, in.ahead = buffer, buffer
	}
	return in.ahead[:n], nil
}

// need is peek for bytes that have to be there.
func (in *input) need(n int) ([]byte, error) {
	if int64(n) > in.end-in.pos {
		return nil, io.ErrUnexpectedEOF
	}
	return in.peek(n)
}

// next consumes n bytes, which stay valid until the next call.
func (in *input) next(n int) ([]byte, error) {
	b, err := in.need(n)
	in.advance(int64(len(b)))
	return b, err
}

func (in *input) skip(n int64) error {
	if n > in.end-in.pos {
		return io.ErrUnexpectedEOF
	}
	in.advance(n)
	return nil
}

// advance moves by n bytes, which may be negative.
func (in *input) advance(n int64) {
	in.pos += n
	if at := int64(len(in.buffer)-len(in.ahead)) + n; at >= 0 && at <= int64(len(in.buffer)) {
		in.ahead = in.buffer[at:]
	} else {
		in.buffer, in.ahead = in.buffer[:0], nil
	}
}

func (in *input) seek(pos int64) { in.advance(pos - in.pos) }

// skipZeros consumes zero bytes, up to the end or the first other byte.
func (in *input) skipZeros() error {
	for in.pos < in.end {
		if _, err := in.peek(1); err != nil {
			return err
		}
		rest := bytes.TrimLeft(in.ahead, "\x00")
		in.advance(int64(len(in.ahead) - len(rest)))
		if len(rest) > 0 {
			break
		}
	}
	return nil
}

func (in *input) Read(p []byte) (int, error) {
	if in.pos == in.end {
		return 0, io.EOF
	}
	if len(in.ahead) == 0 { // The LZMA2 decoder calls for every byte.
		if _, err := in.peek(1); err != nil {
			return 0, err
		}
	}
	n := copy(p, in.ahead)
	in.ahead = in.ahead[n:]
	in.pos += int64(n)
	return n, nil
}

func (in *input) ReadByte() (byte, error) {
	if len(in.ahead) == 0 {
		if in.pos == in.end {
			return 0, io.EOF
		}
		if _, err := in.peek(1); err != nil {
			return 0, err
		}
	}
	b := in.ahead[0]
	in.ahead = in.ahead[1:]
	in.pos++
	return b, nil
}

func (in *input) progress() float64 { return fraction(in.pos, in.end) }

func fraction(done, total int64) float64 {
	if total == 0 {
		return 1
	}
	return float64(done) / float64(total)
}
