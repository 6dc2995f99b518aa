package unpack

import (
	"encoding/binary"
	"math"

	"github.com/klauspost/compress/zstd"
)

// ClaimedSize is what a gzip, zstd or lz4 file says of the size of one of its members, or 0. A sound file unpacks to at
// least that much. A gzip file that is cut short may claim anything. A bzip2 file claims as much for each of its blocks
// as those that were read so far have held.
func (r *Reader) ClaimedSize() int64 {
	if r.format == Bzip2 {
		return bzip2Size(r.in, r.read)
	}
	var head [zstd.HeaderMaxSize]byte
	offset := int64(0)
	if r.format == Gzip {
		offset = r.in.end - 4
	}
	n, _ := r.in.src.ReadAt(head[:], offset)
	var size uint64
	switch frame := (zstd.Header{}); {
	case r.format == Gzip && n >= 4:
		size = uint64(binary.LittleEndian.Uint32(head[:]))
	case r.format == Zstd && frame.Decode(head[:n]) == nil:
		size = frame.FrameContentSize
	case r.format == LZ4 && n >= 14 && formatOf(head[:4]) == LZ4 && head[4]&lz4HasSize != 0:
		size = binary.LittleEndian.Uint64(head[6:])
	}
	return int64(min(size, math.MaxInt64))
}

const lz4HasSize = 1 << 3
