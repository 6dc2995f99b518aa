package unpack_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"debscope/parser/unpack"
)

// A remote decodes parts with the xz tool, which also judges their form.
type remote struct {
	t             *testing.T
	file          []byte
	sizes         []int64
	running, peak int
}

func (r *remote) decode(part unpack.Part) io.ReadCloser {
	r.sizes = append(r.sizes, part.Size)
	r.running++
	r.peak = max(r.peak, r.running)
	stream := slices.Concat(part.Prefix, r.file[part.Offset:][:part.Length], part.Suffix)
	return remoteOutput{bytes.NewReader(pipe(r.t, "xz -d", stream)), r}
}

type remoteOutput struct {
	io.Reader
	remote *remote
}

func (o remoteOutput) Close() error {
	o.remote.running--
	return nil
}

func TestParts(t *testing.T) {
	const mib = 1 << 20
	text := bytes.Repeat(stanzas(1024), 9*1024)
	for command, want := range map[string][]int64{
		"xz -0":                          {9 * mib},
		"xz -0 --block-size=5MiB":        {5 * mib, 4 * mib},
		"xz -0 -T2 --block-size=32KiB":   {4 * mib, 4 * mib, mib},
		"xz -0 -Csha256 --block-size=1M": nil,
	} {
		t.Run(command, func(t *testing.T) {
			r := &remote{t: t, file: pipe(t, command, text)}
			wantText(t, r.file, unpack.Options{DecodeXZ: r.decode, Parallel: 2}, text)
			if !slices.Equal(r.sizes, want) || r.running != 0 || r.peak != min(2, len(want)) {
				t.Errorf("parts %v, %d at once, %d left running; want %v", r.sizes, r.peak, r.running, want)
			}
			wantText(t, r.file, unpack.Options{Parallel: 3}, text)
		})
	}
}

func TestStreamPadding(t *testing.T) {
	stream, text := testdata(t, "Packages.xz"), testdata(t, "Packages")
	wantText(t, slices.Concat(stream, make([]byte, 100_000), stream), unpack.Options{}, slices.Concat(text, text))
	wantError(t, slices.Concat(stream, make([]byte, 3), stream), unpack.XZ, unpack.Corrupt)
}

func TestWorkAheadWaitsForMoreThanAGlance(t *testing.T) {
	r := &remote{t: t, file: bytes.Repeat(pipe(t, "xz -0", stanzas(10_000)), 5)}
	reader := open(t, r.file, unpack.Options{DecodeXZ: r.decode, Parallel: 3})
	for _, running := range []int{1, 3} {
		if _, err := io.ReadFull(iotest.OneByteReader(reader), make([]byte, 4096)); err != nil || r.running != running {
			t.Errorf("%d parts running and error %v, want %d", r.running, err, running)
		}
	}
	if err := reader.Close(); err != nil || r.running != 0 {
		t.Errorf("%d parts running after Close, and error %v", r.running, err)
	}
}

func TestAGlanceAtAHugeFileIsCheap(t *testing.T) {
	const streams, streamSize = 80, 64 << 20
	file := &meteredFile{data: bytes.Repeat(pipe(t, "xz -0", make([]byte, streamSize)), streams)}
	var r *unpack.Reader
	spent := allocated(func() {
		var err error
		if r, err = unpack.Open(file, int64(len(file.data)), unpack.Options{Parallel: 4}); err == nil {
			_, err = io.ReadFull(r, make([]byte, 4096))
		}
		if err != nil {
			t.Fatal(err)
		}
	})
	if r.Size() != streams*streamSize || file.reads.Load() > 20 || spent > 2<<20 {
		t.Errorf("size %d after %d reads and %d bytes allocated", r.Size(), file.reads.Load(), spent)
	}

	before := runtime.NumGoroutine()
	if _, err := io.CopyN(io.Discard, r, 1<<20); err != nil {
		t.Fatal(err)
	}
	if err := r.Close(); err != nil {
		t.Fatal(err)
	}
	for range 1_000_000 { // A goroutine is counted for a moment after its last statement.
		if runtime.NumGoroutine() <= before {
			return
		}
		runtime.Gosched()
	}
	t.Error("goroutines outlive Close")
}

func allocated(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func sealed(b []byte) []byte { return binary.LittleEndian.AppendUint32(b, crc32.ChecksumIEEE(b)) }

func TestAHugeDictionaryIsNotAllocated(t *testing.T) {
	file := testdata(t, "Packages.xz")
	header := file[12:][:int(file[12])*4]
	header[bytes.Index(header, []byte{0x21, 1})+2] = 40 // 4 GiB
	copy(file[12:], sealed(slices.Clone(header)))

	r := &remote{t: t, file: file}
	spent := allocated(func() { wantText(t, file, unpack.Options{DecodeXZ: r.decode}, testdata(t, "Packages")) })
	if spent > 1<<20 || len(r.sizes) > 0 {
		t.Errorf("allocated %d bytes and handed out %d parts", spent, len(r.sizes))
	}
}

func TestFalseIndex(t *testing.T) {
	file := testdata(t, "Packages.xz")
	blocks, index := file[:len(file)-20], file[len(file)-20:]
	unpadded, size := uint64(index[2]), uint64(index[3])
	withIndex := func(numbers ...uint64) []byte {
		index := []byte{0}
		for _, n := range numbers {
			index = binary.AppendUvarint(index, n)
		}
		index = sealed(append(index, make([]byte, -len(index)&3)...))
		footer := sealed([]byte{byte(len(index)/4 - 1), 0, 0, 0, 0, file[7]})
		return slices.Concat(blocks, index, footer[6:], footer[:6], []byte("YZ"))
	}
	wantText(t, withIndex(1, unpadded, size), unpack.Options{}, testdata(t, "Packages"))
	wantError(t, withIndex(1<<40), unpack.XZ, unpack.Unsupported)
	for _, numbers := range [][]uint64{
		{0},
		{2, unpadded, size},
		{1, unpadded, size + 1},
		{1, unpadded, size - 1},
		{1, unpadded, 1 << 63},
		{1, unpadded + 4, size},
		{1, 1<<63 - 1, size},
		{2, 8, 1 << 62, unpadded - 8, 1 << 62},
	} {
		wantError(t, withIndex(numbers...), unpack.XZ, unpack.Corrupt)
	}
}

func TestAPartIsHeldToItsSize(t *testing.T) {
	text := string(testdata(t, "Packages"))
	for name, output := range map[string]io.Reader{
		"short":           strings.NewReader(text[1:]),
		"long":            strings.NewReader(text + "x"),
		"failing its CRC": io.MultiReader(strings.NewReader(text), iotest.ErrReader(errDisk)),
	} {
		opts := unpack.Options{DecodeXZ: func(unpack.Part) io.ReadCloser { return io.NopCloser(output) }}
		if _, err := readAll(testdata(t, "Packages.xz"), opts); causeOf(err) != unpack.Corrupt {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
