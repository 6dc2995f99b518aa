package clearsign_test

import (
	"fmt"
	"strings"
	"testing"

	"debscope/parser/clearsign"
)

const (
	begin     = "-----BEGIN PGP SIGNED MESSAGE-----\n"
	head      = begin + "Hash: SHA256\n\n"
	signature = "-----BEGIN PGP SIGNATURE-----\n\nAAAA\n-----END PGP SIGNATURE-----\n"
)

func TestParse(t *testing.T) {
	for _, c := range []struct{ name, text, hashed, outside, flaw string }{
		{"plain", head + "A: 1\nB: 2\n" + signature, "A: 1\r\nB: 2", "", ""},
		{"blank last line", head + "A: 1\n\n" + signature, "A: 1\r\n", "", ""},
		{"CRLF and blanks", strings.ReplaceAll("\n"+head+"A: 1\n"+signature, "\n", " \t\r\n"), "A: 1", "", ""},
		{"no-break space is signed", head + "A: 1\u00a0\n" + signature, "A: 1\u00a0", "", ""},
		{"dash escapes", head + "- -a\n- \n- -----BEGIN PGP SIGNATURE-----\n" + signature, "-a\r\n\r\n-----BEGIN PGP SIGNATURE-----", "", ""},
		{"text around", "B: 1\n" + head + "A: 1\n" + signature + "C: 1", "A: 1", "B: 1\nC: 1", ""},
		{"other header", begin + "Comment: x\n\nA: 1\n" + signature, "A: 1", "", "other than Hash"},
		{"marker inside", head + begin + signature, strings.TrimSpace(begin), "", "marker line"},
		{"cut", head + "A: 1\n" + signature[:40], "A: 1", "", "cut short"},
		{"two blocks", head + "A: 1\n" + signature + head, "A: 1", head, "second signed block"},
	} {
		m := clearsign.Parse(c.text)
		flaws := strings.Join(m.Flaws, " ")
		if m.Hashed() != c.hashed || m.Before+m.After != c.outside || !strings.Contains(flaws, c.flaw) || (flaws == "") != (c.flaw == "") {
			t.Errorf("%s: got %+v", c.name, m)
		}
	}
	if m := clearsign.Parse("A: 1\n " + begin); m != nil {
		t.Errorf("an indented marker starts a block: %+v", m)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("x\n" + head + "- -A: 1 \r\n" + signature + "y")
	f.Add(begin + signature)
	f.Fuzz(func(t *testing.T, text string) {
		m := clearsign.Parse(text)
		if m == nil {
			return
		}
		if !strings.HasPrefix(text, m.Before) || !strings.HasSuffix(text, m.After) || m.Armour == "" && len(m.Flaws) == 0 {
			t.Fatalf("got %+v", m)
		}
		var escaped strings.Builder
		for line := range strings.Lines(m.Text) {
			escaped.WriteString("- " + line)
		}
		if again := clearsign.Parse(head + escaped.String() + signature); again.Text != m.Text || len(again.Flaws) > 0 {
			t.Fatalf("%q came back as %+v", m.Text, again)
		}
	})
}

func ExampleParse() {
	m := clearsign.Parse("Urgency: high\n" + head + "Urgency: low\n" + signature)
	fmt.Printf("signed: %q, not signed: %q\n", m.Text, m.Before)
	// Output: signed: "Urgency: low\n", not signed: "Urgency: high\n"
}
