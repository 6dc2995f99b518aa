package parser

import (
	"cmp"
	"errors"
	"io"

	"debscope/parser/unpack"
)

// The limits on metadata, for all files that are open together.
const (
	MaxBytes   = 1 << 30
	MaxStanzas = 2_000_000
)

// The errors for input past the limits.
var (
	ErrTooLarge       = errors.New("this would pass the limit of 1 GiB of unpacked metadata")
	ErrTooManyStanzas = errors.New("this would pass the limit of 2 million stanzas")
)

// A guard refuses a packed text that will pass the limit, before that much of it is held in memory.
type guard struct {
	io.Reader
	unpacked *unpack.Reader
	src      io.ReaderAt
	size     int64
	room     int64
	// waited is called now and then during a count, and can stop it.
	waited func() error

	read    int64
	counted bool
}

// sampleSize is how much text shows how well a file is packed.
const sampleSize = 32 << 20

// Read settles the text's size once its start suggests that it is too large. Many files say their size; the rest are
// unpacked once without being kept.
func (g *guard) Read(p []byte) (int, error) {
	if !g.counted && g.read > sampleSize && g.unpacked.Size() < 0 && float64(g.read) > g.unpacked.Progress()*float64(g.room) {
		g.counted = true
		if g.unpacked.ClaimedSize() > g.room {
			return 0, ErrTooLarge
		}
		if err := g.count(); err != nil {
			return 0, err
		}
	}
	n, err := g.Reader.Read(p)
	g.read += int64(n)
	return n, err
}

func (g *guard) count() error {
	again, err := unpack.Open(g.src, g.size, unpack.Options{})
	if err != nil {
		return err
	}
	defer again.Close()
	buffer := make([]byte, 1<<20)
	for total := int64(0); total <= g.room; {
		n, err := again.Read(buffer)
		if total += int64(n); errors.Is(err, io.EOF) && total <= g.room {
			return nil
		} else if err = cmp.Or(err, g.waited()); err != nil && total <= g.room {
			return err
		}
	}
	return ErrTooLarge
}
