package unpack

import (
	"encoding/binary"
	"errors"
	"io"

	"github.com/klauspost/compress/zstd"
	"github.com/pierrec/lz4/v4"
)

// A frame yields the packed bytes of one zstd or lz4 frame and no more, by
// following the lengths of its blocks.
type frame struct {
	in   *input
	left int64 // of the header or block being read
	last bool
	// measure returns the length of the block that starts with header, with
	// the frame's trailer if it is the last.
	measure    func(header []byte) (length int64, last bool)
	headerSize int
}

func (f *frame) Read(p []byte) (int, error) {
	if f.left == 0 {
		if f.last {
			return 0, io.EOF
		}
		header, err := f.in.need(f.headerSize)
		if err != nil {
			return 0, err
		}
		f.left, f.last = f.measure(header)
	}
	n, err := f.in.Read(p[:min(int64(len(p)), f.left)])
	f.left -= int64(n)
	if errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	return n, err
}

// optional returns the size of a field that a flag may have left out.
func optional(present bool, size int64) int64 {
	if present {
		return size
	}
	return 0
}

func zstdOpener() opener {
	var decoder *zstd.Decoder
	return func(in *input) (io.Reader, error) {
		head, err := in.peek(zstd.HeaderMaxSize + 4) // The constant leaves out the magic.
		if err != nil {
			return nil, err
		}
		var header zstd.Header
		if err := header.Decode(head); err != nil {
			return nil, err
		}
		if header.DictionaryID != 0 {
			return nil, unsupported("a separate dictionary")
		}
		if header.WindowSize > maxHistory || header.SingleSegment && header.FrameContentSize > maxHistory {
			return nil, unsupported("a window of more than 128 MiB")
		}
		if decoder == nil {
			// With a concurrency of 1 there are no goroutines, and nothing to close.
			decoder, err = zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxHistory))
			if err != nil {
				return nil, err
			}
		}
		measure := func(b []byte) (int64, bool) {
			const runLength = 1 // the kind of block that holds one byte, whatever its size
			bits := int64(b[0]) | int64(b[1])<<8 | int64(b[2])<<16
			last, kind, size := bits&1 != 0, bits>>1&3, bits>>3
			if kind == runLength {
				size = 1
			}
			return 3 + size + optional(last && header.HasCheckSum, 4), last
		}
		return decoder, decoder.Reset(&frame{in: in, left: int64(header.HeaderSize), measure: measure, headerSize: 3})
	}
}

func lz4Opener() opener {
	const (
		shortestHeader = 7

		hasDictionary    = 1 << 0
		hasChecksum      = 1 << 2
		hasSize          = 1 << 3
		hasBlockChecksum = 1 << 4
		storedBlock      = 1 << 31
	)
	decoder := lz4.NewReader(nil)
	return func(in *input) (io.Reader, error) {
		header, err := in.need(shortestHeader)
		if err != nil {
			return nil, err
		}
		if startsLike(header, lz4LegacyMagic) {
			return nil, unsupported("the legacy frame format")
		}
		flags := header[4]
		if flags&hasDictionary != 0 {
			return nil, unsupported("a separate dictionary")
		}
		measure := func(b []byte) (int64, bool) {
			size := binary.LittleEndian.Uint32(b)
			if size == 0 {
				return 4 + optional(flags&hasChecksum != 0, 4), true
			}
			return 4 + int64(size&^storedBlock) + optional(flags&hasBlockChecksum != 0, 4), false
		}
		decoder.Reset(&frame{in: in, left: shortestHeader + optional(flags&hasSize != 0, 8), measure: measure, headerSize: 4})
		return decoder, nil
	}
}
