//go:build js && wasm

package main

import (
	"io"
	"slices"
	"syscall/js"
)

// A stream reads the chunks that a job in another worker sends.
type stream struct {
	job    js.Value
	chunk  []byte
	unread []byte
}

func (s *stream) Read(p []byte) (int, error) {
	for len(s.unread) == 0 {
		array, err := await(s.job.Call("next"))
		if err != nil {
			return 0, err
		}
		if array.IsNull() {
			return 0, io.EOF
		}
		s.chunk = slices.Grow(s.chunk[:0], array.Length())[:array.Length()]
		s.unread = s.chunk[:js.CopyBytesToGo(s.chunk, array)]
	}
	n := copy(p, s.unread)
	s.unread = s.unread[n:]
	return n, nil
}

func (s *stream) Close() error {
	s.job.Call("stop")
	return nil
}
