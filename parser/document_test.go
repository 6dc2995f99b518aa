package parser_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"debscope/internal/testkit"
	"debscope/parser"
)

const upload = "../testdata/signed/upload/good-rsa/hello-fixture_1.0"

func TestKindsByContent(t *testing.T) {
	for path, want := range map[string]parser.Kind{
		upload + "-1_amd64.changes":                           parser.KindChanges,
		upload + "-1_amd64.buildinfo":                         parser.KindBuildinfo,
		upload + "-1.dsc":                                     parser.KindDsc,
		upload + "-1_all.deb":                                 parser.KindDeb,
		upload + "-1.debian.tar.xz":                           parser.KindOther,
		"../testdata/signed/repo/good/dists/stable/InRelease": parser.KindRelease,
		"../testdata/signed/repo/xz-only/Packages.xz":         parser.KindPackages,
		"../testdata/quirks/colons-in-description.status":     parser.KindStatus,
	} {
		if doc := testkit.Read(t, testkit.File(t, path)); doc.Kind != want || doc.Repair != nil || codes(doc) != "" {
			t.Errorf("%s: got %s with %q and %+v", path, doc.Kind, codes(doc), doc.Repair)
		}
	}
	for text, want := range map[string]parser.Kind{
		"Package: a\nBinary: a\nVersion: 1\nDirectory: pool\n":                             parser.KindSources,
		"Package: a\nDescription-md5: 00\nDescription-pt_BR: x\n":                          parser.KindTranslation,
		"Archive: stable\nComponent: main\nArchitecture: amd64\nOrigin: X\n":               parser.KindRelease,
		"\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\x03\x03\x00\x00\x00\x00\x00\x00\x00\x00\x00": parser.KindPackages,
	} {
		if doc := testkit.Read(t, text); doc.Kind != want {
			t.Errorf("%q: got %s", text, doc.Kind)
		}
	}
}

func TestSamples(t *testing.T) {
	for name, want := range map[string]string{
		"cudnn-index-one-line.txt":        "packages, 26 packages, 0 files of 0 bytes, repaired",
		"cudnn-frontend-unindented.txt":   "changes, 0 packages, 5 files of 321317 bytes, repaired",
		"toolkit-11.1-buildinfo-page.txt": "buildinfo, 0 packages, 38 files of 1734773348 bytes, repaired",
		"toolkit-10.2-buildinfo-page.txt": "buildinfo, 0 packages, 43 files of 1268175144 bytes, repaired",
		"toolkit-12.0-arm64.changes":      "changes, 0 packages, 41 files of 2020091924 bytes, as it came",
	} {
		doc := testkit.Read(t, testkit.File(t, "../testdata/samples/"+name))
		size, state := int64(0), map[bool]string{true: "repaired", false: "as it came"}[doc.Repair != nil]
		for _, file := range doc.Files {
			size += file.Size
		}
		got := fmt.Sprintf("%s, %d packages, %d files of %d bytes, %s", doc.Kind, len(doc.Packages), len(doc.Files), size, state)
		if got != want || codes(doc) != "" {
			t.Errorf("%s: got %s with %q", name, got, codes(doc))
		}
	}
}

func TestOtherFilesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		" \n": "an empty file",
		"\n<!DOCTYPE html><title>404 Not Found</title>\nPackage: a\nVersion: 1\n": `an HTML web page titled "404 Not Found"`,
		"\x89PNG\r\n\x1a\n\x00": "a picture",
		"PK\x03\x04":            "a zip",
		"bin/ls    utils/coreutils\nusr/a b  doc/c,doc/d\n": "a Contents file",
		"---\nFile: DEP-11\n---\nPackage: a\n":              "AppStream",
		"Types: deb\nURIs: http://example.org\n":            "a list of apt sources",
		"Dear reader,\nthis is a letter.\n":                 "text without",
		"\x01\x00\x02":                                      "binary data",
	} {
		_, err := parser.ReadBytes([]byte(text))
		if other, ok := errors.AsType[*parser.NotMetadataError](err); !ok || !strings.HasPrefix(other.What, want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestOnlySignedTextIsRead(t *testing.T) {
	doc := testkit.Read(t, testkit.File(t, "../testdata/signed/upload/text-before/hello-fixture_1.0-1_amd64.changes"))
	if doc.Changes.Distribution != "unstable" || codes(doc) != "unsigned-text@0" {
		t.Errorf("got %q with %q", doc.Changes.Distribution, codes(doc))
	}
	for _, line := range doc.Lines(doc.Files[0].Line) {
		if !strings.HasSuffix(line, doc.Files[0].Name) {
			t.Errorf("%s is said to be on the line %q", doc.Files[0].Name, line)
		}
		break
	}
}

func TestListsMustAgree(t *testing.T) {
	md5, sha256 := strings.Repeat("a", 32), strings.Repeat("B", 64)
	for lists, want := range map[string]string{
		" SUM 1 a\nFiles:\n MD5 1 a\n":           "",
		" SUM 1 a\nFiles:\n MD5 2 a\n":           "lists-disagree@4",
		" SUM 1 a\nFiles:\n MD5 1 a\n MD5 1 b\n": "list-incomplete@7",
		" SUM 1 ../a\nFiles:\n MD5 1 ../a\n":     "bad-file-line@4 bad-file-line@6",
		" MD5 1 a\nFiles:\n MD5 1 x y a\n":       "bad-file-line@4 bad-file-line@6",
	} {
		doc := testkit.Read(t, "Source: a\nVersion: 1\nChecksums-Sha256:\n"+strings.NewReplacer("SUM", sha256, "MD5", md5).Replace(lists))
		if codes(doc) != want {
			t.Errorf("%q: got %q, want %q", lists, codes(doc), want)
		}
	}
}

func TestChangelog(t *testing.T) {
	doc := testkit.Read(t, "Source: a (1-1)\nVersion: 1-1+b1\nChanges:\n a (1-1+b1) sid; urgency=low, binary-only=yes\n .\n"+
		"   [ Team ]\n   * One\n     wrapped.\n     - Detail\n   * Two\n .\n a (1-1) unstable; urgency=high\n .\n   * Three\n")
	want := []parser.ChangelogEntry{
		{"a", "1-1+b1", "sid", "low", []parser.ChangelogItem{{"[ Team ]", 0}, {"One wrapped.", 1}, {"Detail", 2}, {"Two", 1}}},
		{"a", "1-1", "unstable", "high", []parser.ChangelogItem{{"Three", 1}}},
	}
	if !reflect.DeepEqual(doc.Changes.Changelog, want) || doc.Build.SourceVersion != "1-1" {
		t.Errorf("got %+v", doc.Changes.Changelog)
	}
}

func TestParseFileName(t *testing.T) {
	for name, want := range map[string]string{
		"pool/a_1.0-1_amd64.udeb":    "{a 1.0-1 amd64 true false}",
		"a_2%3a1.0_all.deb":          "{a 1.0 all true false}",
		"a_1.0.orig-docs.tar.xz.asc": "{a 1.0 source false true}",
		"a_1.0-1.debian.tar.xz":      "{a 1.0-1 source false false}",
		"a_1.0-1_source.buildinfo":   "{a 1.0-1 source false false}",
		"main/binary-amd64/Packages": "{   false false}",
	} {
		if got := fmt.Sprint(parser.ParseFileName(name)); got != want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestParseDate(t *testing.T) {
	for _, text := range []string{"Sat, 01 Jun 2024 09:05:00 UTC", "Sat,  1 Jun 2024 9:05:00 GMT", "Sat, 1 Jun 2024 11:05:00 +0200", "Sat Jun  1 09:05:00 2024"} {
		if got, _ := parser.ParseDate(text); !got.Equal(time.Date(2024, 6, 1, 9, 5, 0, 0, time.UTC)) {
			t.Errorf("%s: got %s", text, got)
		}
	}
}

func TestStates(t *testing.T) {
	doc := testkit.Read(t, testkit.Index("a; Status: deinstall ok installed", "b; Status: deinstall ok config-files"))
	if !doc.Packages[0].Installed() || doc.Packages[1].Installed() {
		t.Error("the third word of Status must decide")
	}
}

func FuzzRead(f *testing.F) {
	for _, pattern := range []string{upload + "*", "../testdata/samples/*page.txt", "../testdata/signed/repo/ed25519/*"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			f.Add([]byte(testkit.File(f, path)))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		doc, err := parser.ReadBytes(data)
		if err == nil && doc.Kind.ListsFiles() != (doc.Build != nil || doc.Release != nil) {
			t.Fatalf("a %s lacks its typed part", doc.Kind)
		}
	})
}
