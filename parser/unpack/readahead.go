package unpack

import "io"

// A reader may run 32 MiB ahead, enough for a whole block of Debian's indexes (24 MiB).
const (
	aheadChunkSize = 256 << 10
	aheadChunks    = 128
)

// An aheadReader holds what a goroutine has read for it.
type aheadReader struct {
	chunks chan []byte
	stop   chan struct{}
	err    error // set before chunks is closed
	rest   []byte
}

// readAhead starts reading src. The result must be closed, once.
func readAhead(src io.Reader) io.ReadCloser {
	r := &aheadReader{chunks: make(chan []byte, aheadChunks), stop: make(chan struct{})}
	go r.fill(src)
	return r
}

func (r *aheadReader) fill(src io.Reader) {
	defer close(r.chunks)
	var free []byte
	for r.err == nil {
		select {
		case <-r.stop:
			return
		default:
		}
		if len(free) == 0 {
			free = make([]byte, aheadChunkSize)
		}
		var n int
		n, r.err = src.Read(free)
		r.chunks <- free[:n]
		free = free[n:]
	}
}

func (r *aheadReader) Read(p []byte) (int, error) {
	for len(r.rest) == 0 {
		var open bool
		if r.rest, open = <-r.chunks; !open {
			return 0, r.err
		}
	}
	n := copy(p, r.rest)
	r.rest = r.rest[n:]
	return n, nil
}

// Close waits for the goroutine, so that the caller may then close the source.
func (r *aheadReader) Close() error {
	close(r.stop)
	for open := true; open; {
		_, open = <-r.chunks
	}
	return nil
}
