package unpack

import (
	"errors"
	"io"
	"runtime"
)

const (
	// Reading no more than this starts no work ahead.
	glanceSize = 4 << 10
	// Small blocks are grouped up to this unpacked size, to repay the cost of starting a part.
	partSize = 4 << 20
	// The most that Options.DecodeXZ is asked to hold; it is what xz -9 uses.
	maxRemoteDictionary = 64 << 20
	// Each part under way holds a dictionary and its output so far.
	maxDefaultParallel = 8
)

// An xzDecoder cuts blocks into parts, keeps several going, and joins their output.
type xzDecoder struct {
	opts       Options
	headers    *input
	waiting    []xzBlock
	started    []startedPart // the first is being read
	done, size int64
}

type startedPart struct {
	io.ReadCloser
	left int64
}

func newXZDecoder(in *input, index xzIndex, opts Options) *xzDecoder {
	if opts.Parallel <= 0 {
		opts.Parallel = min(runtime.GOMAXPROCS(0), maxDefaultParallel)
	}
	return &xzDecoder{opts: opts, headers: in, waiting: index.blocks, size: index.size}
}

func (d *xzDecoder) Read(p []byte) (int, error) {
	for {
		if err := d.startParts(); err != nil {
			return 0, d.fail(err)
		}
		if len(d.started) == 0 {
			return 0, io.EOF
		}
		part := &d.started[0]
		n, err := part.Read(p)
		ended := errors.Is(err, io.EOF)
		if part.left -= int64(n); part.left < 0 || ended && part.left > 0 {
			return 0, d.fail(corrupt("a part's size disagrees with the index"))
		}
		d.done += int64(n)
		if ended {
			_ = part.Close() // It has given all that was wanted of it.
			*part, d.started = startedPart{}, d.started[1:]
		} else if err != nil {
			return n, d.fail(err)
		}
		if n > 0 {
			return n, nil
		}
	}
}

// fail stops the work ahead, which nobody will read.
func (d *xzDecoder) fail(err error) error {
	_ = d.Close()
	if _, known := errors.AsType[*Error](err); known || isSourceError(err) {
		return err
	}
	// Not even an early end means a cut: the index has shown the file to be whole.
	return &Error{Cause: Corrupt, Err: err}
}

func (d *xzDecoder) startParts() error {
	for len(d.waiting) > 0 && (len(d.started) == 0 || d.done > glanceSize && len(d.started) < d.opts.Parallel) {
		blocks, err := d.takeBlocks()
		if err != nil {
			return err
		}
		part := newPart(blocks)
		var output io.ReadCloser
		switch {
		case d.isRemote(blocks[0]):
			output = d.opts.DecodeXZ(part)
		case len(d.started) == 0 || runtime.GOARCH == "wasm":
			// Nothing is gained by a goroutine that is waited for, or shares one thread.
			output = io.NopCloser(newBlockReader(d.headers.src, blocks))
		default:
			output = readAhead(newBlockReader(d.headers.src, blocks))
		}
		d.started = append(d.started, startedPart{output, part.Size})
	}
	return nil
}

func (d *xzDecoder) isRemote(block xzBlock) bool {
	return d.opts.DecodeXZ != nil && block.check != checkSHA256 && block.dictionary <= maxRemoteDictionary
}

// takeBlocks returns the blocks of the next part: neighbours in one stream
// that suit the same decoder.
func (d *xzDecoder) takeBlocks() ([]xzBlock, error) {
	blocks := d.waiting
	n, size := 0, int64(0)
	for ; n < len(blocks); n++ {
		if size += blocks[n].size; n > 0 && (size > partSize || blocks[n].offset != blocks[n-1].end()) {
			break
		}
		if err := blocks[n].readHeader(d.headers); err != nil {
			return nil, err
		}
		if d.isRemote(blocks[n]) != d.isRemote(blocks[0]) {
			break
		}
	}
	d.waiting = blocks[n:]
	return blocks[:n], nil
}

func (d *xzDecoder) Close() error {
	var err error
	for _, part := range d.started {
		err = errors.Join(err, part.Close())
	}
	d.started, d.waiting = nil, nil
	return err
}

func (d *xzDecoder) progress() float64 { return fraction(d.done, d.size) }
