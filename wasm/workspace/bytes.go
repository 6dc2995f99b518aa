package workspace

import (
	"bytes"
	"context"
	"io"

	"debscope/parser"
	"debscope/parser/unpack"
)

// Bytes is the [Content] of a file in memory.
func Bytes(data []byte) Content { return inMemory{bytes.NewReader(data)} }

type inMemory struct{ *bytes.Reader }

func (inMemory) Unpacking() unpack.Options { return unpack.Options{} }

func (m inMemory) Digest(_ context.Context, algorithms []parser.Algorithm, _ func(int64)) ([]string, error) {
	sums := make([]string, len(algorithms))
	for i, algorithm := range algorithms {
		var err error
		if sums[i], err = algorithm.Sum(io.NewSectionReader(m, 0, m.Size())); err != nil {
			return nil, err
		}
	}
	return sums, nil
}
