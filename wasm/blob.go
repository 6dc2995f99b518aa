//go:build js && wasm

package main

import (
	"context"
	"errors"
	"io"
	"syscall/js"

	"debscope/inspect/pace"
	"debscope/parser"
	"debscope/parser/unpack"
	"debscope/wasm/workspace"
)

var errUnreadable = errors.New("the browser could not read this file; if it is a folder, or has changed or moved, open it again")

// A blob is the content of a file that JavaScript holds.
type blob struct {
	host, file js.Value
	size       int64
}

func newBlob(host, file js.Value) *blob { return &blob{host, file, int64(file.Get("size").Float())} }

func (b *blob) Size() int64 { return b.size }

func (b *blob) ReadAt(p []byte, offset int64) (int, error) {
	if offset >= b.size {
		return 0, io.EOF
	}
	source := b.host.Call("read", b.file, offset, min(b.size, offset+int64(len(p))))
	if source.IsNull() {
		return 0, errUnreadable
	}
	n := js.CopyBytesToGo(p, source)
	if n < len(p) {
		return n, io.EOF
	}
	return n, nil
}

func (b *blob) Unpacking() unpack.Options {
	return unpack.Options{
		Parallel: b.host.Get("cores").Int(),
		DecodeXZ: func(part unpack.Part) io.ReadCloser {
			return &stream{job: b.host.Call("decodeXZ", toJS(part.Prefix), b.file, part.Offset, part.Offset+part.Length, toJS(part.Suffix))}
		},
	}
}

func (b *blob) Like(src io.Reader) workspace.Content {
	parts, piece := js.Global().Get("Array").New(), make([]byte, 1<<20)
	staging := js.Global().Get("Uint8Array").New(len(piece))
	for n, _ := io.ReadFull(src, piece); n > 0; n, _ = io.ReadFull(src, piece) {
		js.CopyBytesToJS(staging, piece[:n])
		parts.Call("push", js.Global().Get("Blob").New([]any{staging.Call("subarray", 0, n)}))
		pace.Yield()
	}
	return newBlob(b.host, js.Global().Get("Blob").New(parts))
}

func (b *blob) Digest(ctx context.Context, algorithms []parser.Algorithm, progress func(int64)) ([]string, error) {
	names := make([]any, len(algorithms))
	for i, algorithm := range algorithms {
		names[i] = string(algorithm)
	}
	job := b.host.Call("digest", b.file, names)
	defer context.AfterFunc(ctx, func() { job.Call("stop") })()
	for {
		step, err := await(job.Call("next"))
		if err != nil {
			return nil, errUnreadable
		}
		if step.Type() == js.TypeNumber {
			progress(int64(step.Float()))
			continue
		}
		return list(step, js.Value.String), nil
	}
}
