package deb_test

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"debscope/internal/testkit"
	"debscope/parser/deb"
)

const (
	control = "Package: alder\nVersion: 1:2-3\nArchitecture: all\nMaintainer: Team <team@example.org>\nDescription: a tree\n"
	fixture = "../../testdata/signed/upload/good-rsa/hello-fixture_1.0-1_all.deb"
)

func build(t *testing.T, compression string) string {
	t.Helper()
	root, out := t.TempDir(), filepath.Join(t.TempDir(), "out.deb")
	payload := make([]byte, 4<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(payload)
	err := errors.Join(
		os.Mkdir(root+"/DEBIAN", 0o755),
		os.WriteFile(root+"/DEBIAN/control", []byte(control), 0o644),
		os.WriteFile(root+"/payload", payload, 0o644),
		exec.Command("dpkg-deb", "-z1", "-Z"+compression, "--build", root, out).Run())
	if err != nil {
		t.Fatal(err)
	}
	return testkit.File(t, out)
}

type counting struct {
	io.ReaderAt
	bytes int
}

func (c *counting) ReadAt(p []byte, offset int64) (int, error) {
	c.bytes += len(p)
	return c.ReaderAt.ReadAt(p, offset)
}

func TestReadsOnlyTheControlOfWhatDpkgBuilds(t *testing.T) {
	testkit.Need(t, "dpkg-deb")
	for _, compression := range []string{"none", "gzip", "xz", "zstd"} {
		data := build(t, compression)
		src := &counting{ReaderAt: strings.NewReader(data)}
		if got, err := deb.Control(src, int64(len(data))); got != control || src.bytes > 100_000 {
			t.Errorf("%s: got %q, %v, from %d bytes", compression, got, err, src.bytes)
		}
	}
}

func TestEveryCutIsNoticed(t *testing.T) {
	data := testkit.File(t, fixture)
	for size := range len(data) {
		if _, err := deb.Control(strings.NewReader(data[:size]), int64(size)); !errors.Is(err, deb.ErrTruncated) {
			t.Fatalf("cut at %d: %v", size, err)
		}
	}
}

func FuzzControl(f *testing.F) {
	f.Add(testkit.File(f, fixture))
	f.Fuzz(func(t *testing.T, data string) {
		_, err := deb.Control(strings.NewReader(data), int64(len(data)))
		if err != nil && !errors.Is(err, deb.ErrTruncated) && !errors.Is(err, deb.ErrMalformed) {
			t.Fatal(err)
		}
	})
}

func ExampleControl() {
	file, _ := os.Open(fixture)
	defer file.Close()
	info, _ := file.Stat()
	text, _ := deb.Control(file, info.Size())
	fmt.Println(strings.Split(text, "\n")[0])
	// Output: Package: hello-fixture
}
