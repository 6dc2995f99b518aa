package unpack

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"hash"
	"hash/crc32"
	"hash/crc64"
	"io"
	"slices"

	"github.com/ulikunitz/xz/lzma"
)

// An xzCheck is the kind of checksum that ends each block of a stream.
type xzCheck byte

const (
	checkNone   xzCheck = 0x00
	checkCRC32  xzCheck = 0x01
	checkCRC64  xzCheck = 0x04
	checkSHA256 xzCheck = 0x0a
)

// size returns the length of the checksum, or -1 for an unknown kind.
func (c xzCheck) size() int64 {
	switch c {
	case checkNone:
		return 0
	case checkCRC32:
		return crc32.Size
	case checkCRC64:
		return crc64.Size
	case checkSHA256:
		return sha256.Size
	}
	return -1
}

// hash returns nil for checkNone.
func (c xzCheck) hash() hash.Hash {
	switch c {
	case checkCRC32:
		return crc32.NewIEEE()
	case checkCRC64:
		return crc64.New(crc64.MakeTable(crc64.ECMA))
	case checkSHA256:
		return sha256.New()
	default:
		return nil
	}
}

// An xzBlock is a header, LZMA2 data, padding to four bytes, and a checksum.
type xzBlock struct {
	offset   int64
	unpadded int64 // its length without the padding
	size     int64 // unpacked
	check    xzCheck

	// Known after readHeader.
	dataLength int64
	dictionary int64
}

func (b *xzBlock) length() int64 { return (b.unpadded + 3) &^ 3 }

func (b *xzBlock) end() int64 { return b.offset + b.length() }

func (b *xzBlock) dataOffset() int64 { return b.offset + b.unpadded - b.check.size() - b.dataLength }

// readHeader reads the block's header and holds it to the index.
func (b *xzBlock) readHeader(in *input) error {
	const (
		moreFilters   = 0x03
		reservedFlags = 0x3c
		hasDataLength = 0x40
		hasSize       = 0x80
		lzma2Filter   = 0x21
	)
	in.seek(b.offset)
	first, err := in.need(1)
	if err != nil {
		return err
	}
	headerSize := (int(first[0]) + 1) * 4
	b.dataLength = b.unpadded - int64(headerSize) - b.check.size()
	if first[0] == 0 || b.dataLength <= 0 {
		return corrupt("bad block header size")
	}
	header, err := in.next(headerSize)
	if err != nil {
		return err
	}
	body := header[:headerSize-4]
	if !hasCRC(body, header[len(body):]) {
		return corrupt("bad block header checksum")
	}
	flags, fields := body[1], xzFields{rest: body[2:]}
	if flags&hasDataLength != 0 && fields.number() != b.dataLength || flags&hasSize != 0 && fields.number() != b.size {
		return corrupt("a block header disagrees with the index")
	}
	if flags&(moreFilters|reservedFlags) != 0 || fields.number() != lzma2Filter {
		return unsupported("a filter other than LZMA2")
	}
	propertiesSize, code := fields.number(), fields.number()
	b.dictionary, err = lzma.DecodeDictCap(byte(min(code, 0xff)))
	if err != nil || propertiesSize != 1 || !fields.onlyPaddingLeft() {
		return corrupt("bad LZMA2 properties")
	}
	return nil
}

// A blockReader decodes blocks in this process. It uses the library's LZMA2
// reader rather than its xz reader, which allocates whatever dictionary a header
// names (up to 4 GiB, for every block) and takes a cut between blocks for the end.
type blockReader struct {
	in     *input
	blocks []xzBlock // the first is being read
	data   io.Reader
	hash   hash.Hash
	done   int64 // unpacked bytes of this block
}

func newBlockReader(src io.ReaderAt, blocks []xzBlock) *blockReader {
	return &blockReader{in: &input{src: src, pos: blocks[0].offset, end: blocks[len(blocks)-1].end()}, blocks: blocks}
}

func (r *blockReader) Read(p []byte) (n int, err error) {
	for n == 0 && err == nil {
		if len(r.blocks) == 0 {
			return 0, io.EOF
		}
		n, err = r.readBlock(p, &r.blocks[0])
	}
	if r.in.err != nil {
		err = r.in.err
	}
	return n, err
}

func (r *blockReader) readBlock(p []byte, block *xzBlock) (n int, err error) {
	if r.data == nil {
		// No match reaches further back than the start of its block.
		dictionary := max(min(block.dictionary, block.size, maxHistory), lzma.MinDictCap)
		r.in.seek(block.dataOffset())
		r.hash, r.done = block.check.hash(), 0
		config := lzma.Reader2Config{DictCap: int(dictionary)}
		if r.data, err = config.NewReader2(io.LimitReader(r.in, block.dataLength)); err != nil {
			return 0, err
		}
	}
	n, err = r.data.Read(p)
	r.done += int64(n)
	if r.hash != nil {
		r.hash.Write(p[:n])
	}
	if errors.Is(err, io.EOF) {
		r.data, r.blocks = nil, r.blocks[1:]
		return n, r.verify(block)
	}
	if err != nil && min(block.dictionary, r.done) > maxHistory {
		err = unsupported("a dictionary of more than 128 MiB")
	}
	return n, err
}

// verify checks a block whose data has ended.
func (r *blockReader) verify(block *xzBlock) error {
	if r.done != block.size || r.in.pos != block.dataOffset()+block.dataLength {
		return corrupt("a block's size disagrees with the index")
	}
	want := make([]byte, block.length()-block.unpadded)
	if r.hash != nil {
		sum := r.hash.Sum(nil)
		if block.check != checkSHA256 {
			slices.Reverse(sum) // xz stores CRCs with the low byte first.
		}
		want = append(want, sum...)
	}
	got, err := r.in.next(len(want))
	if err == nil && !bytes.Equal(got, want) {
		return corrupt("bad block checksum")
	}
	return err
}
