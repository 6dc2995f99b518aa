package repair_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"debscope/parser/deb822"
	"debscope/parser/repair"
)

const (
	alder = "Package: alder\nVersion: 1.0-1\nArchitecture: all\nDescription: about alder\n"
	birch = "Package: birch\nVersion: 2\nArchitecture: all\nDescription: about birch\n more\n"
)

func readAll(t testing.TB, pattern string) map[string]string {
	t.Helper()
	paths, _ := filepath.Glob("testdata/" + pattern)
	if len(paths) == 0 {
		t.Fatalf("no file matches %s", pattern)
	}
	texts := map[string]string{}
	for _, path := range paths {
		texts[filepath.Base(path)] = read(t, strings.TrimPrefix(path, "testdata/"))
	}
	return texts
}

func read(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func repaired(t testing.TB, text string) repair.Result {
	t.Helper()
	result, err := repair.Text(text)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func ExampleText() {
	result, _ := repair.Text("$ cat Packages\nPackage: alder Version: 1.0 Package: birch Version: 2.0")
	fmt.Println(result.Text)
	fmt.Println(strings.Join(result.Changes, "\n"))
	// Output:
	// Package: alder
	// Version: 1.0
	//
	// Package: birch
	// Version: 2.0
	//
	// Dropped 1 line before the fields, starting with "$ cat Packages".
	// Put 4 fields that ran together on lines of their own.
	// Restored 1 blank line between stanzas.
}

func TestSoundFilesAreUntouched(t *testing.T) {
	texts := map[string]string{
		"empty":               "",
		"CRLF":                strings.ReplaceAll(alder+"\n"+birch, "\n", "\r\n"),
		"line with no colon":  strings.Replace(alder, "Version:", "Version", 1) + "\n" + birch,
		"first line likewise": strings.Replace(birch, "Package:", "Package", 1),
		"one unindented line": alder + "more\n",
		"stray blank line":    birch + "\n and more\n",
		"one lost separator":  alder + "\n" + birch + alder + "\n" + birch,
		"repeated field":      alder + "Version: 2\n",
		"no-break prose":      birch + " \u00a0Voici\u00a0: un arbre\n",
		"stanza in prose":     birch + " Package: a\n Version: 1\n Section: x\n Size: 1\n Priority: x\n",
		"comment":             "# kept\n" + alder,
	}
	for _, pattern := range []string{"valid/*", "odd/*"} {
		for name, text := range readAll(t, pattern) {
			texts[name] = text
		}
	}
	for name, text := range texts {
		if result := repaired(t, text); result.Text != text || result.Changes != nil || result.Losses != nil {
			t.Errorf("%s: %q", name, result.Changes)
		}
	}
}

func TestSamples(t *testing.T) {
	for _, c := range []struct {
		file, pattern string
		count         int
		loss          string
	}{
		{"cudnn-index-one-line.txt", `(?m)^Package: \S+$`, 26, "synopsis"},
		{"toolkit-11.1-buildinfo-page.txt", `(?m)^ \w{64} \d+ \S+\.deb$`, 38, "title"},
		{"toolkit-10.2-buildinfo-page.txt", `(?m)^ \w{64} \d+ \S+\.deb$`, 43, "proves nothing"},
		{"toolkit-10.2-buildinfo-page.txt", `(?m)^( \w+=".*"|Build-Date: Tue, 4 Aug 2020 14:56:11 \+0000)$`, 4, "Installed-Build-Depends"},
	} {
		result := repaired(t, read(t, "damaged/"+c.file))
		if got := len(regexp.MustCompile(c.pattern).FindAllString(result.Text, -1)); got != c.count {
			t.Errorf("%s has %s %d times, want %d", c.file, c.pattern, got, c.count)
		}
		if !strings.Contains(strings.Join(result.Losses, " "), c.loss) {
			t.Errorf("%s: losses %q lack %q", c.file, result.Losses, c.loss)
		}
	}
	result := repaired(t, read(t, "damaged/cudnn-frontend-unindented.txt"))
	if result.Text != read(t, "valid/cudnn-frontend-restored.changes") || !result.Relaid {
		t.Errorf("relaid %v:\n%s", result.Relaid, result.Text)
	}
}

func TestTerminalOutput(t *testing.T) {
	const show = "$ apt show alder\n\nWARNING: apt does not have a stable CLI interface. Use with caution in scripts.\n\n" +
		"Package: alder\nInstalled-Size: %s\nDownload-Size: %s\nDescription: tree\n\n" +
		"N: There is 1 additional record. Please use the '-a' switch to see it\n$ "
	for _, c := range [][3]string{
		{"501 kB", "1,491 kB", "Installed-Size: 489\nSize: 1491000\n"},
		{"12,3 MB", "1.491 kB", "Installed-Size: 12012\nSize: 1491000\n"},
		{"unknown", "932 B", "Size: 932\n"},
	} {
		result := repaired(t, fmt.Sprintf(show, c[0], c[1]))
		if want := "Package: alder\n" + c[2] + "Description: tree\n"; result.Text != want || len(result.Losses) == 0 {
			t.Errorf("got %q with losses %q, want %q", result.Text, result.Losses, want)
		}
	}
	session := "$ dpkg -s alder\n" + alder + "$ dpkg -s birch\n" + birch
	if got := repaired(t, session).Text; got != alder+"\n"+birch {
		t.Errorf("two commands gave %q", got)
	}
}

func TestTextAroundSignatureIsKept(t *testing.T) {
	whole := "Distribution: experimental\n\n" + read(t, "valid/cudnn-frontend-restored.changes") + "Thanks\n"
	if got := repaired(t, replacing("", `(?m)^`, "> ").apply(whole)).Text; got != whole {
		t.Errorf("got:\n%s", got)
	}
	mail := mailHeaders + "Content-Transfer-Encoding: quoted-printable\n\n" + strings.ReplaceAll(whole, "=", "=3D")
	if _, err := repair.Text(mail); !errors.Is(err, repair.ErrEncodedMail) {
		t.Errorf("an encoded mail gave %v", err)
	}
	if _, err := repair.Text(strings.Replace(mail, "PGP SIGNED", "PGP=20SIGNED", 1)); !errors.Is(err, repair.ErrTangled) {
		t.Errorf("an encoded marker gave %v", err)
	}
}

func TestLayoutsHoldTheOriginal(t *testing.T) {
	texts := map[string]string{
		"sub-bullets": strings.Replace(read(t, "valid/cudnn-frontend-restored.changes"), "     Please", "     - an item\n       Please", 1),
		"dsc":         read(t, "valid/hello-fixture_1.0-1.dsc"),
		"buildinfo":   read(t, "valid/hello-fixture_1.0-1_amd64.buildinfo"),
		"release":     read(t, "valid/InRelease"),
	}
	for name, text := range texts {
		for _, d := range []damage{replacing("unindented", `\n\s*`, "\n"), replacing("one line", `\n+`, " "), replacing("collapsed", `\s+`, " ")} {
			if name == "sub-bullets" && d.name == "collapsed" {
				continue // nothing shows where its lines ended
			}
			first := repaired(t, d.apply(text)).Text
			layouts := slices.Collect(repair.Layouts(first))
			if len(layouts) > 64 || first != text && !slices.Contains(layouts, text) {
				t.Errorf("%s, %s: the original is not among %d layouts of\n%s", name, d.name, len(layouts), first)
			}
		}
	}
}

func TestNeeded(t *testing.T) {
	half := strings.Repeat(alder+"\n", 500)
	for text, want := range map[string]bool{
		half + half:                             false,
		half + "stray\n" + alder + alder + half: false,
		"$ cat Packages\n" + half:               true,
		half + "$ ":                             true,
		mailHeaders + "\n" + half:               true,
		strings.ReplaceAll(half, "\n", " "):     true,
		strings.ReplaceAll(half, " ", "\u00a0"): true,
	} {
		if file, _ := deb822.Parse(text); repair.Needed(file) != want {
			t.Errorf("%.40q of %d bytes: want %v", text, len(text), want)
		}
	}
}

func TestPlausible(t *testing.T) {
	for name, text := range readAll(t, "*/*") {
		if !repair.Plausible([]byte(text[:min(len(text), 4096)])) {
			t.Errorf("%s is refused", name)
		}
	}
	for _, text := range []string{
		"", "Dear all,\nthe package: it is late.\n", "package main\n\nvar p = P{\n\tPackage: \"a\",\n\tVersion: \"1\",\n}\n",
		"func f() {\n\treturn P{\n\t\tSource: s,\n\t\tBinary: b,\n\t}\n}\nfunc g() {\n}\n", "#!/bin/sh\ncat <<E\n" + alder,
		"2024-06-01 10:00:00 status installed alder:amd64 1.0\n", mailHeaders + "\nHello,\nsee you.\nBye\n",
	} {
		if repair.Plausible([]byte(text)) {
			t.Errorf("%q is accepted", text)
		}
	}
}

func TestIsWrapping(t *testing.T) {
	for text, want := range map[string]bool{
		"": true, mailHeaders + "\n": true, "$ cat a.changes\n```\n": true, "\n-- \nThe archive\nhttps://example.org\n": true,
		"Distribution: experimental\n": false, mailHeaders + "Version: 2\n": false, "-- \nfiles :\n": false,
		"Date: today\n": false, "Please install this instead.\n": false, "$ ls\rVersion: 2\n": false,
		mailHeaders + " x\nDescription-de: y\n": false,
	} {
		if repair.IsWrapping(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

// ink is a text without white space and quotation marks.
func ink(text string) string {
	return regexp.MustCompile(`[\s>\x{a0}\x{2000}-\x{200f}\x{202f}\x{2060}\x{3000}\x{feff}]+`).ReplaceAllString(strings.ToValidUTF8(text, ""), "")
}

func FuzzText(f *testing.F) {
	const signed = "-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n\nFormat: 1.8\nSource: a\nChanges:\n a (1) b; urgency=low\n" +
		"   * c\n\n-----BEGIN PGP SIGNATURE-----\n\nAAAA\n-----END PGP SIGNATURE-----\n"
	f.Add("a_1_all.buildinfo Binaries a (a_1_all.deb) SHA1: " + strings.Repeat("0", 40) + " Size: 1 bytes")
	f.Add(alder + "Depends: " + strings.Repeat("elm (>= 1), ", 6) + "\noak\n")
	f.Add("```" + alder + "```")
	f.Add("1\tPackage: a\n2\tDepends: b (&gt;= 1)\n\x1b]0;title\a")
	for _, d := range slices.Concat(stages...) {
		f.Add(d.apply(alder + "\n" + birch))
		f.Add(d.apply(signed))
	}
	f.Fuzz(func(t *testing.T, text string) {
		repair.Plausible([]byte(text))
		repair.IsWrapping(text)
		result, err := repair.Text(text)
		if err != nil {
			return
		}
		if again := repaired(t, result.Text); again.Text != result.Text || again.Changes != nil {
			t.Errorf("a second repair: %q", again.Changes)
		}
		if result.Changes == nil && result.Text != text {
			t.Error("a change is not listed")
		}
		// These are the only repairs of a signed text that take more than white space.
		decoded := regexp.MustCompile("escape codes|HTML entities|line numbers").MatchString(strings.Join(result.Changes, " "))
		if strings.Contains(text, "-----BEGIN PGP SIGNED MESSAGE-----") && !decoded {
			for _, layout := range append(slices.Collect(repair.Layouts(result.Text)), result.Text) {
				if ink(layout) != ink(text) {
					t.Errorf("more than white space changed: %q", layout)
				}
			}
		}
	})
}

func BenchmarkOneLine(b *testing.B) {
	sample := read(b, "damaged/cudnn-index-one-line.txt") + " "
	text := strings.Repeat(sample, 5<<20/len(sample))
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		repaired(b, text)
	}
}

func TestColourCodes(t *testing.T) {
	for _, word := range []string{"Package", "alder", "Description: about alder"} {
		coloured := strings.ReplaceAll(alder, word, "\x1b[01;31m\x1b[K"+word+"\x1b[m")
		if got := repaired(t, coloured).Text; got != alder || !repair.Plausible([]byte(coloured)) {
			t.Errorf("%q becomes %q", coloured, got)
		}
	}
}
