package deb822_test

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"debscope/parser/deb822"
	"debscope/parser/diag"
)

func parse(t testing.TB, text string) *deb822.File {
	t.Helper()
	file, err := deb822.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// outline writes stanzas as "line:name=value", and diagnostics as "code@line".
func outline(file *deb822.File) (stanzas, diagnostics string) {
	var all, found []string
	for _, stanza := range file.Stanzas {
		var fields []string
		for f := range stanza.Fields() {
			fields = append(fields, fmt.Sprintf("%d:%s=%s", f.Line, f.Name, f.Value))
		}
		all = append(all, strings.Join(fields, ","))
	}
	for d := range file.Diagnostics.All() {
		found = append(found, fmt.Sprintf("%s@%d", d.Code, d.Line))
	}
	return strings.Join(all, " | "), strings.Join(found, " ")
}

func TestParse(t *testing.T) {
	for _, c := range []struct{ name, text, stanzas, diagnostics string }{
		{"empty", "", "", ""},
		{"only blank lines", "\n \n\r\n", "", ""},
		{"two stanzas", "A: 1\nB: 2\n\n\nA: 3\n", "1:A=1,2:B=2 | 5:A=3", ""},
		{"no final newline", "A: 1", "1:A=1", ""},
		{"first colon splits", "A:1:2\nB :  3 \n", "1:A=1:2,2:B=3", ""},
		{"empty value", "A:\nB: 1\n", "1:A=,2:B=1", ""},
		{"value on the next line", "A:\n 1\n\t2\n", "1:A=1\n\t2", ""},
		{"mixed line ends", "A: 1\r\n 2\r\n\r\nA: 3\n", "1:A=1\n 2 | 4:A=3", ""},
		{"field-like prose", "A: 1\n B: 2\n", "1:A=1\n B: 2", ""},
		{"repeated field", "A: 1\na: 2\n", "1:A=1,2:a=2", "repeated-field@2"},
		{"names alike at the start", "Checksums-Sha256: 1\nChecksums-Sha512: 2\n", "1:Checksums-Sha256=1,2:Checksums-Sha512=2", ""},
		{"second Package", "Package: a\nV: 1\npackage: b\nV: 2\n", "1:Package=a,2:V=1 | 3:package=b,4:V=2", "missing-separator@3"},
		{"blanks continue", "A: 1\n \n 2\n \nB: 3\n", "1:A=1\n \n 2,5:B=3", "blank-continuation@2 blank-continuation@4"},
		{"blanks separate", "A: 1\nB: 2\n \t\nA: 3\n", "1:A=1,2:B=2 | 4:A=3", "missing-separator@3"},
		{"blanks before a separator", "A: 1\n \n\nA: 2\n", "1:A=1 | 4:A=2", ""},
		{"no colon", "A: 1\noops\nB: 2\n", "1:A=1,3:B=2", "no-colon@2"},
		{"prose with a colon", "A: 1\nsee also: x\n: y\n", "1:A=1", "bad-field-name@2 bad-field-name@3"},
		{"stray continuation", "A: 1\n\n more\n text\nB: 2\n", "1:A=1 | 5:B=2", "stray-continuation@3"},
		{"title only", "Some title\n\nA: 1\n", "3:A=1", "no-colon@1"},
		{"Latin-1", "A: Ren\xe9\nB: é\n", "1:A=Ren\xe9,2:B=é", "invalid-utf8@1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			stanzas, diagnostics := outline(parse(t, c.text))
			if stanzas != c.stanzas || diagnostics != c.diagnostics {
				t.Errorf("got %q with %q, want %q with %q", stanzas, diagnostics, c.stanzas, c.diagnostics)
			}
		})
	}
}

func TestLookupIgnoresCaseAndTakesTheLast(t *testing.T) {
	stanza := parse(t, "\nSize: 1\nOther: x\n y\nSIZE: 2\n").Stanzas[0]
	key := deb822.NewKey("size")
	if got := stanza.Get(key); got != "2" || stanza.LineOf(key) != 5 || stanza.Has(deb822.NewKey("siz")) {
		t.Errorf("got %q on line %d", got, stanza.LineOf(key))
	}
}

func TestFloodIsCounted(t *testing.T) {
	file := parse(t, "A: 1\n"+strings.Repeat("oops\n", 5000))
	if kept := len(slices.Collect(file.Diagnostics.All())); kept != diag.MaxPerRule || file.Diagnostics.Count(deb822.NoColon) != 5000 {
		t.Errorf("kept %d of %d", kept, file.Diagnostics.Total())
	}
}

func TestLimitsAndReadErrors(t *testing.T) {
	if _, err := deb822.Parse("A: " + strings.Repeat("x", 2*deb822.MaxStanzaSize)); !errors.Is(err, deb822.ErrStanzaTooLarge) {
		t.Errorf("huge stanza: %v", err)
	}
	cut := io.MultiReader(strings.NewReader("A: 1\n"), iotest.ErrReader(io.ErrUnexpectedEOF))
	if _, err := deb822.NewReader(cut).Next(); !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("cut stream: %v", err)
	}
}

// randomIndex writes valid stanzas that span several segments, and returns each one's Note.
func randomIndex(seed uint64) (text string, notes []string) {
	random := rand.New(rand.NewPCG(seed, 0))
	var b strings.Builder
	for i := range 3000 {
		note := "n" + strings.Repeat("é: x", random.IntN(30)) + strings.Repeat("\n more: text\n .\n\tend", random.IntN(3))
		if i%1000 == 7 {
			note += strings.Repeat("long", 20_000)
		}
		fields := []string{fmt.Sprintf("Package: p%d\n", i), "Note:" + " "[:random.IntN(2)] + note + "\n", "Notes: other\n"}
		random.Shuffle(len(fields), func(a, b int) { fields[a], fields[b] = fields[b], fields[a] })
		b.WriteString(strings.Join(fields, "") + strings.Repeat("\n", 1+random.IntN(2)))
		notes = append(notes, note)
	}
	return b.String(), notes
}

func TestValuesSurviveSegmentsAndLineEnds(t *testing.T) {
	for seed := range uint64(10) {
		text, notes := randomIndex(seed)
		if seed%2 == 1 {
			text = strings.ReplaceAll(text, "\n", "\r\n")
		}
		file := parse(t, text)
		checkInvariants(t, file, text)
		if len(file.Stanzas) != len(notes) || file.Diagnostics.Total() > 0 {
			t.Fatalf("seed %d: %d stanzas, %d diagnostics", seed, len(file.Stanzas), file.Diagnostics.Total())
		}
		for i, stanza := range file.Stanzas {
			if got := stanza.Get(deb822.NewKey("note")); got != notes[i] {
				t.Fatalf("seed %d, stanza %d: got %q, want %q", seed, i, got, notes[i])
			}
		}
	}
}

func TestAgreesWithGrepDctrl(t *testing.T) {
	if _, err := exec.LookPath("grep-dctrl"); err != nil {
		t.Skip("needs dctrl-tools")
	}
	text, _ := randomIndex(42)
	command := exec.Command("grep-dctrl", "-n", "-s", "Note", "-F", "Package", "p")
	command.Stdin = strings.NewReader(text)
	want, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	var got strings.Builder
	for _, stanza := range parse(t, text).Stanzas {
		got.WriteString(stanza.Get(deb822.NewKey("Note")) + "\n")
	}
	if got.String() != string(want) {
		t.Error("the values differ from grep-dctrl's")
	}
}

func checkInvariants(t *testing.T, file *deb822.File, text string) {
	t.Helper()
	if file.Text() != text || file.Size() != len(text) {
		t.Fatal("the text did not survive")
	}
	lines := strings.Split(text, "\n")
	for _, stanza := range file.Stanzas {
		for f := range stanza.Fields() {
			if !strings.HasPrefix(lines[f.Line-1], f.Name) || !stanza.Has(deb822.NewKey(f.Name)) {
				t.Fatalf("%q is not on line %d", f.Name, f.Line)
			}
		}
		for number, line := range file.Lines(stanza.Line() + 1) {
			if number != stanza.Line()+1 || line != strings.TrimRight(lines[number-1], "\r") {
				t.Fatalf("line %d is %q", number, line)
			}
			break
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("Package: a\r\nB:\n x\n \nPackage : b\nno colon\n\n stray\xff", 0)
	f.Add("A: 1\n \nA: 2\n\nB: 3", 16360)
	f.Fuzz(func(t *testing.T, text string, lead int) {
		// Blank lines in front move the text across a segment's end, which must change nothing but line numbers.
		moved := strings.Repeat("\n", int(uint(lead)%17000)) + text
		plain, file := parse(t, text), parse(t, moved)
		checkInvariants(t, file, moved)
		same := slices.EqualFunc(plain.Stanzas, file.Stanzas, func(a, b deb822.Stanza) bool { return a.Text() == b.Text() })
		if !same || plain.Diagnostics.Total() != file.Diagnostics.Total() {
			t.Fatal("the result depends on where a segment ends")
		}
	})
}

func ExampleParse() {
	file, _ := deb822.Parse("Package: hello\nVersion: 2.10-3\nnot a field\nSection: devel\n")
	fmt.Println(file.Stanzas[0].Get(deb822.NewKey("section")))
	for d := range file.Diagnostics.All() {
		fmt.Printf("line %d: %s\n", d.Line, d.Message)
	}
	// Output:
	// devel
	// line 3: "not a field" is neither a field nor indented.
}
