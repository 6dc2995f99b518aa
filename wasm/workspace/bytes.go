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

func (inMemory) Like(src io.Reader) Content {
	data, _ := io.ReadAll(src) // It reads from memory.
	return Bytes(data)
}

func (m inMemory) Digest(_ context.Context, algorithms []parser.Algorithm, _ func(int64)) ([]string, error) {
	return parser.Sums(io.NewSectionReader(m, 0, m.Size()), algorithms)
}
