package parser

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"debscope/parser/deb822"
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

// headSize is how much unpacked text decides what a file is.
const headSize = 4096

// Options adjust [Read]. The zero value is fine.
type Options struct {
	Unpack unpack.Options
	// UsedBytes and UsedStanzas are what other documents already take of the limits.
	UsedBytes, UsedStanzas int
	// Progress is called between batches of stanzas with the document so far. An error from it stops the reading.
	Progress func(partial *Document, fraction float64) error
}

// Read unpacks and parses a file. A file that is not metadata comes back with the kind [Other], and is not read to
// its end.
func Read(src io.ReaderAt, size int64, opts Options) (*Document, error) {
	unpacked, err := unpack.Open(src, size, opts.Unpack)
	if err != nil {
		return nil, err
	}
	defer unpacked.Close()

	text := bufio.NewReaderSize(transform.NewReader(unpacked, unicode.BOMOverride(transform.Nop)), headSize)
	head, err := text.Peek(headSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if len(head) > 0 && !bytes.Contains(bytes.ToLower(head), []byte("package:")) {
		return &Document{Kind: Other, Packing: unpacked.Format(), File: &deb822.File{}}, nil
	}
	if unpacked.Size() > int64(MaxBytes-opts.UsedBytes) {
		return nil, ErrTooLarge
	}

	stanzas := deb822.NewReader(text)
	doc := &Document{Kind: Packages, Packing: unpacked.Format(), File: stanzas.File()}
	for {
		batch, err := stanzas.Next()
		switch {
		case errors.Is(err, io.EOF):
			return doc, nil
		case err != nil:
			return nil, err
		case opts.UsedStanzas+len(doc.Stanzas) > MaxStanzas:
			return nil, ErrTooManyStanzas
		case opts.UsedBytes+doc.Size() > MaxBytes:
			return nil, ErrTooLarge
		}
		doc.addPackages(batch)
		if opts.Progress != nil {
			if err := opts.Progress(doc, unpacked.Progress()); err != nil {
				return nil, err
			}
		}
	}
}

// ReadBytes is [Read] for a file in memory.
func ReadBytes(data []byte) (*Document, error) {
	return Read(bytes.NewReader(data), int64(len(data)), Options{})
}
