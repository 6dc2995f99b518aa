package unpack

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io"
	"math"
	"slices"
)

// An xz stream is a header, blocks, an index of the blocks, and a footer that
// gives the length of the index.
const (
	xzHeaderSize  = 12
	xzFooterSize  = 12
	xzFooterMagic = "YZ"
	maxXZEntries  = 1 << 20 // blocks and streams
)

// An xzIndex lists the blocks of all the streams of a file, in order.
type xzIndex struct {
	blocks []xzBlock
	size   int64 // unpacked
}

// indexReader walks a file from its end, through a window that it moves backwards.
type indexReader struct {
	xzIndex
	src     io.ReaderAt
	window  []byte
	start   int64 // of the window
	entries uint64
}

func readXZIndex(src io.ReaderAt, size int64) (xzIndex, error) {
	r := indexReader{src: src}
	end, err := r.beforeZeros(size)
	if err == nil {
		err = r.checkEnding(end)
	}
	for err == nil && end > 0 {
		var start int64
		if start, err = r.readStream(end); err != nil {
			break
		}
		if end, err = r.beforeZeros(start); err == nil && (start-end)%4 != 0 {
			err = corrupt("stream padding is not a multiple of four bytes")
		}
	}
	slices.Reverse(r.blocks)
	return r.xzIndex, err
}

// before returns the n bytes that precede end, valid until the next call.
func (r *indexReader) before(end, n int64) ([]byte, error) {
	if n > end {
		return nil, corrupt("a stream starts before the file does")
	}
	if end-n < r.start || end > r.start+int64(len(r.window)) {
		size := min(end, max(n, firstRead))
		r.start, r.window = end-size, slices.Grow(r.window[:0], int(size))[:size]
		if err := readAt(r.src, r.window, r.start); err != nil {
			return nil, err
		}
	}
	return r.window[end-n-r.start : end-r.start], nil
}

// beforeZeros returns where the run of zeros that stops at end begins.
func (r *indexReader) beforeZeros(end int64) (int64, error) {
	for end > 0 {
		if _, err := r.before(end, 1); err != nil {
			return 0, err
		}
		rest := bytes.TrimRight(r.window[:end-r.start], "\x00")
		if end = r.start + int64(len(rest)); len(rest) > 0 {
			break
		}
	}
	return end, nil
}

func hasCRC(data, crc []byte) bool {
	return crc32.ChecksumIEEE(data) == binary.LittleEndian.Uint32(crc)
}

// footerSigns reports which of the two signs of a footer b ends with.
func footerSigns(b []byte) (magic, crc bool) {
	b = b[len(b)-xzFooterSize:]
	return string(b[10:]) == xzFooterMagic, hasCRC(b[4:10], b)
}

// checkEnding finds the cause if no footer stops at end. Garbage is told from a
// cut by a footer in the last megabyte that no further stream follows.
func (r *indexReader) checkEnding(end int64) error {
	if end < xzHeaderSize+xzFooterSize {
		return io.ErrUnexpectedEOF
	}
	tail, err := r.before(end, xzFooterSize)
	if err != nil {
		return err
	}
	if magic, crc := footerSigns(tail); magic || crc {
		return nil // If it is a damaged one, readStream will say so.
	}
	if tail, err = r.before(end, min(end, largestRead)); err != nil {
		return err
	}
	for i := len(tail); ; {
		if i = bytes.LastIndex(tail[:i], []byte(xzFooterMagic)); i+len(xzFooterMagic) < xzFooterSize {
			return io.ErrUnexpectedEOF
		}
		stop := i + len(xzFooterMagic)
		if _, crc := footerSigns(tail[:stop]); !crc {
			continue
		}
		if startsLike(bytes.TrimLeft(tail[stop:], "\x00"), xzMagic) {
			return io.ErrUnexpectedEOF
		}
		return &Error{Cause: TrailingGarbage}
	}
}

// readStream adds the blocks of the stream that stops at end, last first,
// and returns where it starts.
func (r *indexReader) readStream(end int64) (int64, error) {
	footer, err := r.before(end, xzFooterSize)
	if err != nil {
		return 0, err
	}
	if magic, crc := footerSigns(footer); !magic || !crc {
		return 0, corrupt("bad stream footer")
	}
	flags := [2]byte(footer[8:])
	indexSize := (int64(binary.LittleEndian.Uint32(footer[4:])) + 1) * 4
	end -= xzFooterSize
	if indexSize <= end && indexSize > 2*binary.MaxVarintLen64*maxXZEntries {
		return 0, tooManyBlocks()
	}
	index, err := r.before(end, indexSize)
	if err != nil {
		return 0, err
	}
	start, err := r.addBlocks(index, end-indexSize, xzCheck(flags[1]))
	if err != nil {
		return 0, err
	}
	header, err := r.before(start, xzHeaderSize)
	if err != nil {
		return 0, err
	}
	if !bytes.Equal(header, xzHeader(flags)) {
		return 0, corrupt("bad stream header")
	}
	if flags[0] != 0 || xzCheck(flags[1]).size() < 0 {
		return 0, unsupported("an unknown kind of check")
	}
	return start - xzHeaderSize, nil
}

func tooManyBlocks() error { return unsupported("more than 1,048,576 blocks and streams") }

// addBlocks adds the blocks of an index that starts at end, last first,
// and returns where they start.
func (r *indexReader) addBlocks(index []byte, end int64, check xzCheck) (int64, error) {
	body := index[:len(index)-4]
	if len(body) == 0 || body[0] != 0 || !hasCRC(body, index[len(body):]) {
		return 0, corrupt("bad index checksum")
	}
	fields := xzFields{rest: body[1:]}
	count := fields.number()
	if r.entries += uint64(count) + 1; r.entries > maxXZEntries {
		return 0, tooManyBlocks()
	}
	first := len(r.blocks)
	for i := int64(0); i < count && !fields.bad; i++ {
		r.blocks = append(r.blocks, xzBlock{unpadded: fields.number(), size: fields.number(), check: check})
	}
	if len(fields.rest) > 3 || !fields.onlyPaddingLeft() {
		return 0, corrupt("bad index")
	}
	slices.Reverse(r.blocks[first:])
	for i := first; i < len(r.blocks); i++ {
		block := &r.blocks[i]
		if block.unpadded < 5 || block.unpadded > end || block.size > math.MaxInt64-r.size {
			return 0, corrupt("impossible block size in the index")
		}
		end -= block.length()
		block.offset = end
		r.size += block.size
	}
	return end, nil
}

// xzFields reads the numbers of an index or a block header.
type xzFields struct {
	rest []byte
	bad  bool
}

// number reads an integer of up to 63 bits, which must be in its shortest form.
func (f *xzFields) number() int64 {
	value, n := binary.Uvarint(f.rest)
	if n <= 0 || value > math.MaxInt64 || n > 1 && f.rest[n-1] == 0 {
		f.bad = true
		return 0
	}
	f.rest = f.rest[n:]
	return int64(value)
}

func (f *xzFields) onlyPaddingLeft() bool { return !f.bad && allZero(f.rest) }

func allZero(b []byte) bool { return len(bytes.TrimLeft(b, "\x00")) == 0 }
