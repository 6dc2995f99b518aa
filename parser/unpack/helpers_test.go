package unpack_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"

	"debscope/parser/unpack"
)

// samples names testdata/Packages as each format's own tool packs it.
var samples = map[unpack.Format]string{
	unpack.XZ:    "Packages.xz",
	unpack.Gzip:  "Packages.gz",
	unpack.Zstd:  "Packages.zst",
	unpack.LZ4:   "Packages.lz4",
	unpack.Bzip2: "Packages.bz2",
}

func testdata(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// pipe runs data through a command, and skips the test if that is not installed.
func pipe(tb testing.TB, command string, data []byte) []byte {
	tb.Helper()
	words := strings.Fields(command)
	if _, err := exec.LookPath(words[0]); err != nil {
		tb.Skip(err)
	}
	cmd := exec.CommandContext(tb.Context(), words[0], words[1:]...)
	cmd.Stdin = bytes.NewReader(data)
	out, err := cmd.Output()
	if err != nil {
		tb.Fatalf("%s: %v", command, err)
	}
	return out
}

// stanzas returns size bytes that compress roughly as an index does.
func stanzas(size int) []byte {
	random := rand.New(rand.NewPCG(1, uint64(size)))
	var text []byte
	for len(text) < size {
		text = fmt.Appendf(text, "Package: lib%d\nArchitecture: amd64\nDepends: libc6 (>= 2.%d)\nMD5sum: %x\n\n",
			random.IntN(9999), random.IntN(40), random.Uint64())
	}
	return text[:size]
}

func open(tb testing.TB, file []byte, opts unpack.Options) *unpack.Reader {
	tb.Helper()
	r, err := unpack.Open(bytes.NewReader(file), int64(len(file)), opts)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = r.Close() })
	return r
}

// readAll unpacks a file, but stops at 32 MiB.
func readAll(file []byte, opts unpack.Options) ([]byte, error) {
	r, err := unpack.Open(bytes.NewReader(file), int64(len(file)), opts)
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(io.LimitReader(r, 32<<20))
	return text, errors.Join(err, r.Close())
}

func wantText(tb testing.TB, file []byte, opts unpack.Options, want []byte) {
	tb.Helper()
	if got, err := readAll(file, opts); err != nil || !bytes.Equal(got, want) {
		tb.Errorf("got %d bytes and error %v, want the %d that were packed", len(got), err, len(want))
	}
}

func wantError(tb testing.TB, file []byte, format unpack.Format, cause unpack.Cause) {
	tb.Helper()
	_, err := readAll(file, unpack.Options{})
	if got, ok := errors.AsType[*unpack.Error](err); !ok || got.Format != format || got.Cause != cause {
		tb.Errorf("file of %d bytes: got %v, want %v", len(file), err, &unpack.Error{Format: format, Cause: cause})
	}
}

func causeOf(err error) unpack.Cause {
	if known, ok := errors.AsType[*unpack.Error](err); ok {
		return known.Cause
	}
	return 0
}

var errDisk = errors.New("disk failure")

// A meteredFile counts its reads, and fails them from number failFrom on.
type meteredFile struct {
	data     []byte
	failFrom int64
	reads    atomic.Int64
}

func (f *meteredFile) ReadAt(p []byte, offset int64) (int, error) {
	if f.reads.Add(1) >= f.failFrom && f.failFrom > 0 {
		return 0, errDisk
	}
	return bytes.NewReader(f.data).ReadAt(p, offset)
}
