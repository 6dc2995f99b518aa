// Package testkit builds the inputs that tests of several packages need.
package testkit

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"debscope/inspect/catalog"
	"debscope/parser"
)

// Index writes stanzas from one line each: "name version; Field: value; ...". The version is 1 and the architecture
// amd64 unless the line says otherwise.
func Index(lines ...string) string {
	var text strings.Builder
	for _, line := range lines {
		fields := strings.Split(line, "; ")
		name, version, hasVersion := strings.Cut(fields[0], " ")
		if !hasVersion {
			version = "1"
		}
		if !strings.Contains(line, "; Architecture:") {
			fields = append(fields, "Architecture: amd64")
		}
		fmt.Fprintf(&text, "Package: %s\nVersion: %s\n%s\n\n", name, version, strings.Join(fields[1:], "\n"))
	}
	return text.String()
}

// Read parses a text, which must not be refused.
func Read(t testing.TB, text string) *parser.Document {
	t.Helper()
	doc, err := parser.ReadBytes([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

// Catalog joins texts, as the files "1", "2" and so on.
func Catalog(t testing.TB, texts ...string) *catalog.Catalog {
	t.Helper()
	var files []*catalog.File
	for i, text := range texts {
		doc := Read(t, text)
		files = append(files, &catalog.File{Name: fmt.Sprint(i + 1), Kind: doc.Kind, Packages: doc.Packages})
	}
	return catalog.New(files, "")
}

// Names lists the names of rows, between spaces.
func Names(cat *catalog.Catalog, rows []catalog.RowID) string {
	names := make([]string, len(rows))
	for i, row := range rows {
		names[i] = cat.Row(row).Name
	}
	return strings.Join(names, " ")
}

// File reads a file that must be there.
func File(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// FullIndex is the Packages.xz that "./build.sh bench" provides. Without it the benchmark is skipped.
func FullIndex(b *testing.B) string {
	b.Helper()
	path := os.Getenv("DEBSCOPE_INDEX")
	if path == "" {
		b.Skip("needs DEBSCOPE_INDEX")
	}
	return File(b, path)
}

// Need skips a test unless the programs are installed.
func Need(t testing.TB, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			t.Skip("needs " + program)
		}
	}
}
