package unpack

import (
	"encoding/binary"
	"hash/crc32"
)

// A Part is a run of consecutive xz blocks, made into a complete stream:
// Prefix, then Length bytes of the source from Offset, then Suffix.
type Part struct {
	Prefix         []byte // a stream header
	Offset, Length int64
	Suffix         []byte // an index and a stream footer
	Size           int64  // unpacked
}

func newPart(blocks []xzBlock) Part {
	flags := [2]byte{0, byte(blocks[0].check)}
	part := Part{Prefix: xzHeader(flags), Offset: blocks[0].offset}

	index := binary.AppendUvarint([]byte{0}, uint64(len(blocks)))
	for _, block := range blocks {
		index = binary.AppendUvarint(index, uint64(block.unpadded))
		index = binary.AppendUvarint(index, uint64(block.size))
		part.Length += block.length()
		part.Size += block.size
	}
	index = append(index, make([]byte, -len(index)&3)...)
	index = appendCRC(index, index)

	footer := binary.LittleEndian.AppendUint32(nil, uint32(len(index)/4-1))
	footer = append(footer, flags[:]...)
	part.Suffix = append(append(appendCRC(index, footer), footer...), xzFooterMagic...)
	return part
}

func xzHeader(flags [2]byte) []byte {
	return appendCRC(append([]byte(xzMagic), flags[:]...), flags[:])
}

func appendCRC(b, data []byte) []byte {
	return binary.LittleEndian.AppendUint32(b, crc32.ChecksumIEEE(data))
}
