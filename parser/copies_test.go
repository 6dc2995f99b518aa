package parser_test

import (
	"errors"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"debscope/internal/testkit"
	"debscope/parser"
	"debscope/parser/repair"
)

const longLines = "Package: cedar\nVersion: 3.1-2\nArchitecture: amd64\nMaintainer: Tree Team <trees@example.org>\n" +
	"Depends: libc6 (>= 2.34), libgcc-s1 (>= 3.0), libstdc++6 (>= 11), python3:any, zlib1g (>= 1:1.2.0), alder | birch, " +
	"libcedar-common (= 3.1-2), libneedle2 (<< 5), python3-cone:any\n" +
	"Tag: devel::library, implemented-in::c++, interface::commandline, role::program, scope::utility, use::converting\n" +
	"Filename: pool/main/c/cedar-of-lebanon-and-other-evergreen-trees/cedar-of-lebanon_3.1-2_amd64.deb\n" +
	"Size: 1024\nSHA256: " + sha256OfNothing + "\nDescription: evergreen\n It is tall.\n"

// eachLine damages every line of a text. Its number starts at 1.
func eachLine(edit func(number int, line string) string) func(string) string {
	return func(text string) string {
		lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
		for i, line := range lines {
			lines[i] = edit(i+1, line)
		}
		return strings.Join(lines, "\n") + "\n"
	}
}

// mailWrap breaks lines at blanks, and ends each piece but the last with end.
func mailWrap(width int, end string) func(string) string {
	return eachLine(func(_ int, line string) string {
		var done string
		for len(line) > width {
			at := strings.LastIndexByte(line[:width+1], ' ')
			if at < 1 {
				if at = width + strings.IndexByte(line[width:], ' '); at < width {
					break
				}
			}
			done, line = done+line[:at]+end, line[at+1:]
		}
		return done + line
	})
}

func terminalWrap(width int) func(string) string {
	return eachLine(func(_ int, line string) string {
		var done string
		for len(line) > width {
			done, line = done+line[:width]+"\n", line[width:]
		}
		return done + line
	})
}

func around(before, after string) func(string) string {
	return func(text string) string { return before + strings.TrimSuffix(text, "\n") + after }
}

const mailHeaders = "From: a@example.org\nSubject: trees\n"

var copies = map[string]func(string) string{
	"fence on the first line": around("```", "```"),
	"fence in a sentence":     around("Here it is: ```text ", "```\n"),
	"script": func(text string) string {
		const prompt = "\x1b[?2004h\x1b]0;me@host: ~\a\x1b[01;32mme@host\x1b[00m:~$ "
		session := prompt + "cat file\n\x1b[?2004l\r" + strings.TrimSuffix(text, "\n") + "\n" + prompt + "exit\n\x1b[?2004l\rexit\n"
		return "Script started on 2024-06-01 10:00:00+00:00 [TERM=\"xterm\"]\n" + strings.ReplaceAll(session, "\n", "\r\n") +
			"\nScript done on 2024-06-01 10:00:09+00:00 [COMMAND_EXIT_CODE=\"0\"]\n"
	},
	"no-break spaces":     func(text string) string { return strings.ReplaceAll(text, " ", "\u00a0") },
	"first line unquoted": func(text string) string { return prefixed("> ", text)[2:] },
	"first line flush":    func(text string) string { return prefixed("    ", text)[4:] },
	"entities":            html.EscapeString,
	"quoted entities":     func(text string) string { return html.EscapeString(prefixed("> ", text)) },
	"cat -n":              eachLine(func(n int, line string) string { return fmt.Sprintf("%6d\t%s", n, line) }),
	"grep -n":             eachLine(func(n int, line string) string { return fmt.Sprintf("%d:%s", n, line) }),
	"grep -n -A":          eachLine(func(n int, line string) string { return fmt.Sprintf("Packages%c%d%[1]c%[3]s", "-:"[n/2%2], n, line) }),
	"log times": eachLine(func(n int, line string) string {
		return strings.TrimSpace(fmt.Sprintf("2024-06-01T10:00:00.%07dZ %s", n, line))
	}),
	"added in a diff": func(text string) string { return prefixed("+", text) },
	"long headers":    around(mailHeaders+strings.Repeat("Received: from a.example.org\n\tby b.example.org\n", 200)+"\n", "\n"),
	"long letter":     around(mailHeaders+"\n"+strings.Repeat("This is what I think of trees.\n", 300)+"\n", "\n"),
	"flowed": func(text string) string {
		stuffed := strings.ReplaceAll(mailWrap(72, " \n")(text), "\n ", "\n  ")
		return mailHeaders + "Content-Type: text/plain; format=flowed\n\n" + stuffed
	},
	"wrapped, then quoted":  func(text string) string { return prefixed("> ", mailWrap(72, "\n")(text)) },
	"quoted, then wrapped":  func(text string) string { return mailWrap(72, "\n")(prefixed("> ", text)) },
	"mail at 72":            mailWrap(72, "\n"),
	"mail at 76":            mailWrap(76, "\n"),
	"mail at 78":            mailWrap(78, "\n"),
	"mail at 68":            mailWrap(68, "\n"),
	"terminal at 80":        terminalWrap(80),
	"terminal at 100":       terminalWrap(100),
	"terminal, ends pruned": func(text string) string { return strings.ReplaceAll(terminalWrap(80)(text), " \n", "\n") },
}

// contentOf lists a document's fields with their white space evened out, or the very text that its signature covers.
func contentOf(doc *parser.Document) []string {
	if doc.Signed != nil {
		return strings.Split(doc.Signed.Text+regexp.MustCompile(`\s+`).ReplaceAllString(doc.Signed.Armour, ""), "\n")
	}
	content := []string{string(doc.Kind), codes(doc)}
	for _, stanza := range doc.Stanzas {
		for f := range stanza.Fields() {
			content = append(content, f.Name+": "+strings.Join(strings.Fields(f.Value), " "))
		}
	}
	return content
}

func TestCopiesReadAsTheOriginal(t *testing.T) {
	for name, text := range map[string]string{
		"index":     alder + "\n" + longLines + "\n" + birch,
		"synopsis":  strings.Replace(alder, "a tree", "a tree that grows by rivers and lakes, and in other places that are wet (documentation)", 1) + "Size: 1\n",
		"changes":   testkit.File(t, "../testdata/samples/toolkit-12.0-arm64.changes"),
		"signed":    testkit.File(t, "repair/testdata/valid/cudnn-frontend-restored.changes"),
		"dsc":       testkit.File(t, upload+"-1.dsc"),
		"InRelease": testkit.File(t, "../testdata/signed/repo/good/dists/stable/InRelease"),
	} {
		want := contentOf(testkit.Read(t, text))
		for how, damage := range copies {
			copied := damage(text)
			doc, err := parser.ReadBytes([]byte(copied))
			if err != nil {
				t.Errorf("%s, %s: %v", name, how, err)
			} else if !readsAs(t, doc, want) {
				got := append(contentOf(doc), "nothing")
				at := 0
				for at < len(want)-1 && got[at] == want[at] {
					at++
				}
				t.Errorf("%s, %s: got %.300q, want %.300q", name, how, got[at], want[at])
			}
		}
	}
}

// readsAs also tries the layouts among which a signature would choose.
func readsAs(t *testing.T, doc *parser.Document, want []string) bool {
	t.Helper()
	if slices.Equal(contentOf(doc), want) {
		return true
	}
	return doc.Repair != nil && doc.Repair.Relaid && slices.ContainsFunc(slices.Collect(repair.Layouts(doc.Repair.Text)), func(layout string) bool {
		return slices.Equal(contentOf(testkit.Read(t, layout)), want)
	})
}

func TestTerminalsCutHashesAndLists(t *testing.T) {
	const sha512 = sha256OfNothing + sha256OfNothing
	text := "Package: wood\nBinary: alder\nVersion: 1\nPackage-List:\n alder deb misc optional arch=" + strings.Repeat("amd64,", 90) + "arm64\n" +
		"Checksums-Sha512:\n " + sha512 + " 1024 wood_1.dsc\n " + sha512 + " 2048 wood_1.tar.xz\n"
	for width := 80; width < 86; width++ {
		if doc := testkit.Read(t, terminalWrap(width)(text)); doc.Text() != text {
			t.Errorf("at %d columns: got\n%s", width, doc.Text())
		}
	}
}

func TestEachStanzaMayHaveItsOwnMargin(t *testing.T) {
	want := contentOf(testkit.Read(t, birch+"\n"+alder+"\n"+longLines))
	margins := []string{"", "> ", "> > ", "    ", "\t"}
	for _, first := range margins {
		for _, second := range margins {
			for _, third := range margins {
				text := prefixed(first, birch+"\n") + prefixed(second, alder) + "\n" + prefixed(third, longLines)
				if got := contentOf(testkit.Read(t, text)); !slices.Equal(got, want) {
					t.Errorf("%q, %q, %q: got %.40q", first, second, third, got)
				}
			}
		}
	}
}

func TestGuessesAndDroppedFieldsAreNamed(t *testing.T) {
	const status = "Package: a Status: install ok installed Version: 1 Description: "
	for text, want := range map[string]string{
		status + "parser of Set-Cookie: headers":          `Took "Set-Cookie:" for a field`,
		status + "sets the Origin: header of requests":    `Took "Origin:" for a field`,
		status + "a tree Note: tall Homepage: http://a.b": `Kept "Note:" as part`,
		"| Package: elm | Version: 3 |\n\n" + alder:       `dropped holds "Package: elm`,
		alder + "\n" + sha256OfNothing + " 1 a.dsc\n":     `dropped holds "e3b0`,
	} {
		if doc := testkit.Read(t, text); doc.Repair == nil || !strings.Contains(strings.Join(doc.Repair.Losses, " "), want) {
			t.Errorf("%q: got %+v", text, doc.Repair)
		}
	}
}

func TestADiffOfTwoVersionsIsRefused(t *testing.T) {
	diff := "@@ -1,3 +1,3 @@\n Package: alder\n-Version: 1\n+Version: 2\n Architecture: all\n"
	if _, err := parser.ReadBytes([]byte(diff)); !errors.Is(err, repair.ErrDiff) {
		t.Errorf("got %v", err)
	}
}

func TestOneStrayLineSpoilsNoField(t *testing.T) {
	want, lines := contentOf(testkit.Read(t, longLines))[2:], strings.SplitAfter(longLines, "\n")
	for _, stray := range []string{"this line has no colon\n", "Section misc\n", "oops\n", "Any ideas?\n"} {
		for at := 1; at < len(lines)-2; at++ {
			text := strings.Join(slices.Insert(slices.Clone(lines), at, stray), "")
			if got := contentOf(testkit.Read(t, text))[2:]; !slices.Equal(got, want) {
				t.Errorf("%q on line %d: got %q", stray, at+1, got)
			}
		}
	}
}

func TestWrappedCopiesKeepShortEntriesAndOwnFields(t *testing.T) {
	var index string
	for _, words := range []string{"many words ", "a longer phrase ", "some other text "} {
		index += "Package: a\nVersion: 1\nDescription: " + strings.Repeat(words, 12)[:120] + "end\nAuthor: Someone\nDepends: b\n\n"
	}
	release := "Suite: a\nDate: Sat, 01 Jun 2024 00:00:00 UTC\nSHA256:\n"
	for _, size := range []string{"0", "20", "599685", "8790396"} {
		release += " " + sha256OfNothing + " " + size + " main/Contents-" + size + "\n"
	}
	for _, text := range []string{index, release} {
		if got, want := contentOf(testkit.Read(t, mailWrap(72, "\n")(text))), contentOf(testkit.Read(t, text)); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAWindowTitleHidesNothingInASignedText(t *testing.T) {
	text := strings.Replace(testkit.File(t, upload+"-1.dsc"), "Version: ", "Version: \x1b]0;9:\a", 1)
	if doc := testkit.Read(t, text); !strings.Contains(doc.Signed.Text, "0;9:") {
		t.Errorf("got %s", doc.Signed.Text)
	}
}

func TestEntitiesInABuildsEnvironment(t *testing.T) {
	text := "Format: 1.0\nSource: a\nVersion: 1\nBuild-Architecture: amd64\nEnvironment:\n LANG=\"C\"\n"
	if got := testkit.Read(t, strings.ReplaceAll(text, `"`, "&quot;")).Text(); got != text {
		t.Errorf("got %s", got)
	}
}
