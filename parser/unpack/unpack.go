// Package unpack reads files that may be compressed with xz, gzip, zstd, lz4
// or bzip2. The format is known by the first bytes, never by a name, and
// anything else passes through as [Plain].
//
// A file may hold several members (streams, frames) of its format, xz stream
// padding, and the skippable frames of zstd and lz4. Zero bytes may follow the
// last member. Anything else there is an error, although apt and some of the
// tools let it pass: it is what a member with a damaged header looks like.
//
// Read returns io.EOF only when every member was whole and passed its checks,
// and otherwise an [*Error], or the error of the source. Bytes read before an
// error are not to be trusted. No reader can notice a cut that falls exactly
// between two members, or every change to a member that has no checksum.
//
// # xz
//
// Open reads the index at the end of each stream, so the unpacked size is known
// and a cut file is refused before anything is decoded. Runs of blocks are then
// decoded side by side, here or by [Options.DecodeXZ].
//
// # Limits
//
// The unpacked size has no limit. These are [Unsupported]:
//   - a zstd window, or an xz match distance, over 128 MiB (xz -9 needs 64 MiB,
//     zstd -19 needs 8 MiB)
//   - more than 1,048,576 xz blocks and streams in a file
//   - xz filters other than LZMA2, and checks other than CRC32, CRC64 and SHA-256
//   - zstd and lz4 frames that need a separate dictionary
//   - the legacy lz4 format, in which a cut cannot be noticed
package unpack

import (
	"errors"
	"io"
	"io/fs"
)

// maxHistory bounds the memory that a header can make a decoder ask for,
// since running out of it in wasm ends the program.
const maxHistory = 128 << 20

// Options say how xz is decoded. The zero value decodes it in this process.
type Options struct {
	// DecodeXZ starts decoding a part elsewhere and returns its output without
	// waiting. It must verify the part's checks and run ahead of its reader by
	// a bounded amount. Closing the output must stop the work.
	//
	// It is called from Read, in file order, and is given only LZMA2 blocks with
	// a dictionary of at most 64 MiB and a CRC or no check. Others are decoded here.
	DecodeXZ func(Part) io.ReadCloser

	// Parallel is how many parts may be under way at once, counting the one being
	// read. Zero means one for each processor, up to 8. Only one is under way
	// until more than 4 KiB have been read, so a look at a file's start is cheap.
	Parallel int
}

// A decoder yields the unpacked bytes of a whole file.
type decoder interface {
	io.ReadCloser
	progress() float64
}

// A Reader reads the unpacked bytes of a file. It is not safe for concurrent use.
type Reader struct {
	format  Format
	size    int64
	read    int64
	in      *input
	decoder decoder
	err     error
}

// Open recognises the first size bytes of src and prepares to unpack them.
// It decodes nothing. src is read in large pieces, and may be read from
// several goroutines at once.
func Open(src io.ReaderAt, size int64, opts Options) (*Reader, error) {
	in := &input{src: src, end: size}
	format, err := detect(in)
	if err != nil {
		return nil, explain(format, err)
	}
	r := &Reader{in: in, format: format, size: -1}
	switch format {
	case Plain:
		r.size, r.decoder = size, plain{in}
	case XZ:
		index, err := readXZIndex(src, size)
		if err != nil {
			return nil, explain(format, err)
		}
		r.size, r.decoder = index.size, newXZDecoder(in, index, opts)
	default:
		r.decoder = newMembers(in, format)
	}
	return r, nil
}

// Format returns the compression that the file was found to have.
func (r *Reader) Format() Format { return r.format }

// Size returns the unpacked size of a plain or xz file, and -1 for the others.
// An xz file's is the claim of its indexes, to which Read holds it.
func (r *Reader) Size() int64 { return r.size }

// Progress returns how much of the file has been read, from 0 to 1.
func (r *Reader) Progress() float64 { return r.decoder.progress() }

// Read reads unpacked bytes. Once it has returned an error, it always does.
func (r *Reader) Read(p []byte) (int, error) {
	if r.err != nil || len(p) == 0 {
		return 0, r.err
	}
	n, err := r.decoder.Read(p)
	r.read += int64(n)
	if errors.Is(err, io.EOF) {
		r.err = io.EOF
	} else if err != nil {
		r.err = explain(r.format, err)
	}
	return n, r.err
}

// Close stops all decoding. It does not close the source.
func (r *Reader) Close() error {
	r.err = fs.ErrClosed
	return r.decoder.Close()
}

type plain struct{ *input }

func (plain) Close() error { return nil }
