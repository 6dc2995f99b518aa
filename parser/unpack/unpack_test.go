package unpack_test

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"debscope/parser/unpack"
)

var commands = []string{
	"xz -1", "xz -0 -Cnone", "xz -0 -Ccrc32", "xz -0 -Csha256", "xz -0 --block-size=30000", "xz -0 -T2 --block-size=70000",
	"gzip -1", "gzip -9",
	"zstd", "zstd --no-check", "zstd --long=24",
	"lz4", "lz4 -B4 -BD --no-frame-crc", "lz4 -B4 -BX",
	"bzip2 -1",
}

const skippableFrame = "\x5a\x2a\x4d\x18\x03\x00\x00\x00abc"

func TestReadsWhatTheToolsWrite(t *testing.T) {
	noise := make([]byte, 140_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	for _, command := range commands {
		t.Run(command, func(t *testing.T) {
			for _, text := range [][]byte{{}, []byte("x"), stanzas(200_000), noise, make([]byte, 300_000)} {
				r := open(t, pipe(t, command, text), unpack.Options{})
				if want := strings.Fields(command)[0]; r.Format().String() != want {
					t.Errorf("format is %v, want %s", r.Format(), want)
				}
				size := int64(-1)
				if r.Format() == unpack.XZ {
					size = int64(len(text))
				}
				if err := iotest.TestReader(r, text); err != nil {
					t.Errorf("%d bytes: %.200s", len(text), err)
				}
				if r.Size() != size || r.Progress() != 1 {
					t.Errorf("size %d and progress %v, want %d and 1", r.Size(), r.Progress(), size)
				}
			}
		})
	}
}

func TestPlain(t *testing.T) {
	for _, text := range []string{"", "P", "(", "B", "BZh", "BZhello: x\n", "\x00\x00\x00\x00", "\x1f\x00", string(stanzas(200_000))} {
		r := open(t, []byte(text), unpack.Options{})
		if r.Format() != unpack.Plain || r.Size() != int64(len(text)) {
			t.Errorf("%.20q: %v of size %d", text, r.Format(), r.Size())
		}
		wantText(t, []byte(text), unpack.Options{}, []byte(text))
	}
}

func TestAfterAMember(t *testing.T) {
	text := testdata(t, "Packages")
	for format, name := range samples {
		t.Run(name, func(t *testing.T) {
			member := testdata(t, name)
			wantText(t, bytes.Repeat(member, 3), unpack.Options{}, bytes.Repeat(text, 3))
			for _, zeros := range []int{1, 2, 3, 4, 512, 200_000} {
				wantText(t, slices.Concat(member, make([]byte, zeros)), unpack.Options{}, text)
			}
			for _, tail := range []string{"\n", "ab", "<html>Not found</html>", "\x00\x00\x00\x00x"} {
				wantError(t, slices.Concat(member, []byte(tail)), format, unpack.TrailingGarbage)
			}
		})
	}
}

func TestSkippableFrames(t *testing.T) {
	text, skip := testdata(t, "Packages"), []byte(skippableFrame)
	for _, format := range []unpack.Format{unpack.Zstd, unpack.LZ4} {
		member := testdata(t, samples[format])
		wantText(t, slices.Concat(skip, skip, member, skip, member, skip), unpack.Options{}, slices.Concat(text, text))
		for cut := 1; cut < len(skip); cut++ {
			wantError(t, slices.Concat(member, skip[:cut]), format, unpack.Truncated)
		}
	}
}

func TestEveryCutIsReported(t *testing.T) {
	for format, name := range samples {
		t.Run(name, func(t *testing.T) {
			member := testdata(t, name)
			for cut := 1; cut < len(member); cut++ {
				wantError(t, slices.Concat(member, member[:cut]), format, unpack.Truncated)
				if cut >= 4 {
					wantError(t, member[:cut], format, unpack.Truncated)
				}
			}
		})
	}
}

// apt writes its lists like this, with no checksum to reveal a cut.
func TestLZ4CutBetweenBlocks(t *testing.T) {
	file := pipe(t, "lz4 -B4 -BD --no-frame-crc", stanzas(200_000))
	wantError(t, file[:len(file)-4], unpack.LZ4, unpack.Truncated)
}

func TestNoFlippedBitChangesTheText(t *testing.T) {
	want := bytes.Repeat(testdata(t, "Packages"), 2)
	for _, name := range samples {
		file := bytes.Repeat(testdata(t, name), 2)
		// A file whose first magic is damaged is plain.
		for bit := 6 * 8; bit < 8*len(file); bit++ {
			file[bit/8] ^= 1 << (bit % 8)
			if got, err := readAll(file, unpack.Options{}); causeOf(err) == 0 && !bytes.Equal(got, want) {
				t.Errorf("%s, bit %d: got %q and error %v", name, bit, got, err)
			}
			file[bit/8] ^= 1 << (bit % 8)
		}
	}
}

func TestWrongChecksum(t *testing.T) {
	fromEnd := map[unpack.Format]int{unpack.XZ: 21, unpack.Gzip: 8, unpack.Zstd: 1, unpack.LZ4: 1, unpack.Bzip2: 2}
	for format, name := range samples {
		file := testdata(t, name)
		file[len(file)-fromEnd[format]] ^= 1
		wantError(t, file, format, unpack.Corrupt)
	}
}

func TestUnsupported(t *testing.T) {
	for command, format := range map[string]unpack.Format{
		"xz --x86 --lzma2=preset=0":   unpack.XZ,
		"xz --delta --lzma2=preset=0": unpack.XZ,
		"zstd --long=28":              unpack.Zstd,
		"lz4 -l":                      unpack.LZ4,
	} {
		t.Run(command, func(t *testing.T) {
			wantError(t, pipe(t, command, stanzas(1000)), format, unpack.Unsupported)
		})
	}
}

func TestMessages(t *testing.T) {
	for cause, want := range map[unpack.Cause]string{
		unpack.Truncated:       "cut short",
		unpack.Corrupt:         "corrupt",
		unpack.TrailingGarbage: "trailing garbage",
		unpack.Unsupported:     "unpack it with gzip -d",
	} {
		if got := (&unpack.Error{Format: unpack.Gzip, Cause: cause}).Error(); !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}

func TestRandomMembers(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for range 30 {
		tool, _, _ := strings.Cut(commands[random.IntN(len(commands))], " ")
		var file, text []byte
		var ends []int
		for members := 1 + random.IntN(4); len(ends) < members; {
			if command := commands[random.IntN(len(commands))]; strings.HasPrefix(command, tool) {
				piece := stanzas(random.IntN(1 << random.IntN(18)))
				file, text = append(file, pipe(t, command, piece)...), append(text, piece...)
				ends = append(ends, len(file))
			}
		}
		wantText(t, file, unpack.Options{Parallel: random.IntN(4)}, text)
		if cut := 4 + random.IntN(len(file)-4); !slices.Contains(ends, cut) {
			wantError(t, file[:cut], open(t, file, unpack.Options{}).Format(), unpack.Truncated)
		}
	}
}

func TestAFailingSourceIsNotBlamedOnTheFile(t *testing.T) {
	for _, command := range []string{"cat", "xz -0 --block-size=400000", "gzip -1", "zstd", "lz4 -B4", "bzip2 -1"} {
		data := pipe(t, command, stanzas(800_000))
		for failFrom := int64(1); ; failFrom++ {
			file := &meteredFile{data: data, failFrom: failFrom}
			r, err := unpack.Open(file, int64(len(data)), unpack.Options{})
			if err == nil {
				_, err = io.Copy(io.Discard, r)
			}
			if file.reads.Load() < failFrom {
				break
			}
			if !errors.Is(err, errDisk) || causeOf(err) != 0 || failFrom > 8 {
				t.Fatalf("%s, failing at read %d of at most 8: %v", command, failFrom, err)
			}
		}
	}
}

func TestReadAfterClose(t *testing.T) {
	r := open(t, testdata(t, "Packages.xz"), unpack.Options{})
	if err := r.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := r.Read(make([]byte, 1)); !errors.Is(err, fs.ErrClosed) {
		t.Errorf("got %v, want %v", err, fs.ErrClosed)
	}
}

func FuzzOpen(f *testing.F) {
	for _, name := range samples {
		f.Add(testdata(f, name))
		f.Add(bytes.Repeat(testdata(f, name), 2))
	}
	f.Add([]byte(skippableFrame))
	f.Fuzz(func(t *testing.T, file []byte) {
		text, err := readAll(file, unpack.Options{})
		if err != nil {
			if causeOf(err) == 0 {
				t.Fatalf("error without a cause: %v", err)
			}
			return
		}
		if size := open(t, file, unpack.Options{}).Size(); size >= 0 && min(size, 32<<20) != int64(len(text)) {
			t.Fatalf("read %d bytes of %d", len(text), size)
		}
	})
}

func BenchmarkRead(b *testing.B) {
	text := stanzas(16 << 20)
	for _, command := range []string{"xz -1 -T2 --block-size=4MiB", "gzip", "zstd", "lz4 -B4 -BD", "bzip2"} {
		b.Run(strings.Fields(command)[0], func(b *testing.B) {
			file := pipe(b, command, text)
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				if _, err := io.Copy(io.Discard, open(b, file, unpack.Options{})); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
