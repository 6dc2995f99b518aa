package unpack

import (
	"compress/bzip2"
	"io"
)

const (
	bzip2BlockMark = 0x314159265359
	bzip2EndMark   = 0x177245385090
	// bzip2BlockSize is the most that a block holds, apart from runs of one byte.
	bzip2BlockSize = 900_000
)

// endsInMark reports whether a mark of 48 bits ends within the last byte of some bits.
func endsInMark(bits, mark uint64) bool {
	for shift := range 8 {
		if bits>>shift&(1<<48-1) == mark {
			return true
		}
	}
	return false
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
	const checksumSize = 4
	if s.in.pos == s.end {
		return 0, io.EOF
	}
	b, err := s.in.ReadByte()
	if s.recent = s.recent<<8 | uint64(b); endsInMark(s.recent, bzip2EndMark) {
		s.end = s.in.pos + checksumSize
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

// bzip2Size scales the size of the blocks that were read to all of them. An encoder fills every block alike, however
// well its text packs, and finding them takes a small part of the time that decoding would.
func bzip2Size(read *input, unpacked int64) int64 {
	in := &input{src: read.src, end: read.end}
	var recent uint64
	var blocksRead, blocks int64
	for {
		piece, err := in.next(int(min(firstRead, in.end-in.pos)))
		if err != nil || len(piece) == 0 {
			// The last block may be nearly empty.
			return min(unpacked/max(1, blocksRead), bzip2BlockSize) * (blocks - 1)
		}
		for i, b := range piece {
			if recent = recent<<8 | uint64(b); endsInMark(recent, bzip2BlockMark) {
				if blocks++; in.pos-int64(len(piece)-i) < read.pos {
					blocksRead++
				}
			}
		}
	}
}
