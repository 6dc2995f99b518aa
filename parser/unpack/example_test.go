package unpack_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"log"
	"os"

	"debscope/parser/unpack"
)

func ExampleOpen() {
	file, err := os.ReadFile("testdata/Packages.xz")
	if err != nil {
		log.Fatal(err)
	}
	r, err := unpack.Open(bytes.NewReader(file), int64(len(file)), unpack.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(r.Format(), r.Size())
	_, err = io.Copy(os.Stdout, r)
	if err := errors.Join(err, r.Close()); err != nil {
		log.Fatal(err)
	}
	// Output:
	// xz 71
	// Package: hello
	// Version: 2.10-3
	// Description: hello, hello, hello, hello
}

func ExampleError() {
	cut := []byte("\xfd7zXZ\x00")
	_, err := unpack.Open(bytes.NewReader(cut), int64(len(cut)), unpack.Options{})
	if failure, ok := errors.AsType[*unpack.Error](err); ok && failure.Cause == unpack.Truncated {
		fmt.Println(failure)
	}
	// Output: the xz file is cut short (truncated); download or copy it again
}
