package parser_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"debscope/internal/testkit"
	"debscope/parser"
	"debscope/parser/deb822"
	"debscope/parser/repair"
)

func codes(doc *parser.Document) string {
	var found []string
	for d := range doc.Diagnostics.All() {
		found = append(found, fmt.Sprintf("%s@%d", d.Code, d.Line))
	}
	return strings.Join(found, " ")
}

func TestQuirks(t *testing.T) {
	for _, line := range strings.Split(strings.TrimSpace(testkit.File(t, "../testdata/quirks/expected.tsv")), "\n")[1:] {
		c := strings.Split(line, "\t")
		file, records, name, field, holds := c[0], c[1], c[2], c[3], c[4]
		doc := testkit.Read(t, testkit.File(t, "../testdata/quirks/"+file))
		found := slices.ContainsFunc(doc.Packages, func(p *parser.Package) bool {
			return p.Name == name && strings.Contains(p.Get(deb822.NewKey(field)), holds)
		})
		if !found || strconv.Itoa(len(doc.Packages)) != records {
			t.Errorf("%s: %d packages, want %s; %s of %s holds %q: %v", file, len(doc.Packages), records, field, name, holds, found)
		}
	}
}

func TestBadStanzasCostNothingElse(t *testing.T) {
	doc := testkit.Read(t, "Package: a\nVersion: v1\nSize: 62,233\n\nSection: lost\n\nPackage: b\nVersion: v1\nInstalled-Size: 2\n")
	if got, want := codes(doc), "bad-version@2 bad-size@3 no-package@5 bad-version@8"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if len(doc.Packages) != 2 || doc.Packages[0].Size != parser.UnknownSize || doc.Packages[1].InstalledSize != 2048 {
		t.Errorf("got %+v", doc.Packages)
	}
}

func TestByteOrderMarks(t *testing.T) {
	const text = "\ufeffPackage: zoë\r\nVersion: 1\r\n"
	var little, big []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		little, big = append(little, byte(unit), byte(unit>>8)), append(big, byte(unit>>8), byte(unit))
	}
	for _, encoded := range []string{text, string(little), string(big)} {
		if doc := testkit.Read(t, encoded); len(doc.Packages) != 1 || doc.Packages[0].Name != "zoë" || codes(doc) != "" {
			t.Errorf("%q was misread", encoded)
		}
	}
}

func TestLimitsCountWhatIsOpen(t *testing.T) {
	text := testkit.Index("a", "b")
	for want, opts := range map[error]parser.Options{
		parser.ErrTooLarge:       {UsedBytes: parser.MaxBytes - len(text) + 1},
		parser.ErrTooManyStanzas: {UsedStanzas: parser.MaxStanzas - 1},
		nil:                      {UsedBytes: parser.MaxBytes - len(text), UsedStanzas: parser.MaxStanzas - 2},
	} {
		if _, err := parser.Read(strings.NewReader(text), int64(len(text)), opts); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func ExampleReadBytes() {
	doc, _ := parser.ReadBytes([]byte("Package: libfoo1\nSource: foo (1.2-1)\nVersion: 1.2-1+b1\nArchitecture: amd64\n"))
	fmt.Println(doc.Kind)
	fmt.Println(doc.Packages[0].Source())
	// Output:
	// packages
	// foo 1.2-1
}

func BenchmarkRead(b *testing.B) {
	packed := testkit.FullIndex(b)
	for name, input := range map[string]string{"xz": packed, "plain": testkit.Read(b, packed).Text()} {
		data := []byte(input)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := parser.ReadBytes(data); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestTooMuchIsRefusedBeforeItIsHeld(t *testing.T) {
	testkit.Need(t, "gzip", "zstd", "lz4")
	random := rand.NewChaCha8([32]byte{})
	var stanzas strings.Builder
	for stanzas.Len() < 2<<20 {
		fmt.Fprintf(&stanzas, "Package: p\nVersion: 1\nDescription: %x%s\n\n", random.Uint64(), strings.Repeat(" word", 20))
	}
	path := filepath.Join(t.TempDir(), "text")
	if err := os.WriteFile(path, []byte(strings.Repeat(stanzas.String(), 40)), 0o644); err != nil {
		t.Fatal(err)
	}
	// The last of these does not say its size.
	for _, packer := range []string{"gzip -1 -c text", "zstd -1 -c text", "lz4 -c --content-size text", "lz4 -c text"} {
		command := exec.Command("sh", "-c", packer)
		command.Dir = filepath.Dir(path)
		packed, _ := command.Output()
		for room, want := range map[int]error{70 << 20: parser.ErrTooLarge, 81 << 20: nil} {
			held := 0
			_, err := parser.Read(bytes.NewReader(packed), int64(len(packed)), parser.Options{
				UsedBytes: parser.MaxBytes - room,
				Progress: func(partial *parser.Document, _ float64) error {
					held = max(held, partial.Size())
					return nil
				},
			})
			if !errors.Is(err, want) || err != nil && held > 50<<20 {
				t.Errorf("%s: got %v after %d bytes, want %v", packer, err, held, want)
			}
		}
	}
}

// BenchmarkRepairOfAValidIndex is all that a valid file pays for repair.
func BenchmarkRepairOfAValidIndex(b *testing.B) {
	doc := testkit.Read(b, testkit.FullIndex(b))
	for b.Loop() {
		if repair.Needed(doc.File) {
			b.Fatal("a valid index is taken for damaged")
		}
	}
}
