package repair_test

import (
	"math/rand/v2"
	"mime/quotedprintable"
	"regexp"
	"slices"
	"strings"
	"testing"

	"debscope/parser/deb822"
	"debscope/parser/repair"
)

type damage struct {
	name  string
	apply func(string) string
}

func replacing(name, pattern, with string) damage {
	re := regexp.MustCompile(pattern)
	return damage{name, func(text string) string { return re.ReplaceAllString(text, with) }}
}

func wrapping(name, before, after string) damage {
	return damage{name, func(text string) string { return before + strings.TrimSuffix(text, "\n") + "\n" + after }}
}

const mailHeaders = "From: Uploader <uploader@example.org>\nDate: Sat, 01 Jun 2024 00:00:00 +0000\nSubject: Accepted\n alder\n"

func encodedMail(text string) string {
	if strings.Contains(text, "BEGIN PGP") {
		return text
	}
	var body strings.Builder
	w := quotedprintable.NewWriter(&body)
	_, _ = w.Write([]byte(text))
	w.Close()
	return mailHeaders + "Content-Transfer-Encoding: quoted-printable\n\n" + strings.ReplaceAll(body.String(), "\r", "")
}

// stages holds the kinds of damage in the order in which they befall a text. Those of one stage exclude each other.
var stages = [][]damage{
	{
		replacing("blank lines lost", `\n+`, "\n"),
		replacing("unindented", `(?m)^[ \t]+`, ""),
		replacing("unindented, blank lines lost", `\n\s*`, "\n"),
		replacing("one line", `\n+`, " "),
		replacing("one line, spaces collapsed", `\s+`, " "),
		replacing("double-spaced", `\n`, "\n\n"),
	},
	{
		wrapping("prompt", "user@host:~$ cat file\n", "user@host:~$ \n"),
		wrapping("title", "Packages in our repository\n\n", ""),
		wrapping("fence", "```text\n", "```\n"),
		wrapping("mail", mailHeaders+"\n", "\n-- \nThe archive\n"),
		{"quoted-printable", encodedMail},
	},
	{
		replacing("indented", `(?m)^(.)`, "    $1"),
		replacing("tabs", `(?m)^(.)`, "\t$1"),
		replacing("quoted", `(?m)^`, "> "),
		replacing("quoted twice", `(?m)^`, "> > "),
	},
	{
		replacing("no-break space after colons", `: `, ":\u00a0"),
		replacing("no-break indentation", `(?m)^ `, "\u00a0"),
		replacing("zero-width characters", `(?m)^(.)`, "\u200b$1"),
		replacing("trailing blanks", `\n`, "  \n"),
	},
	{replacing("CRLF", `\n`, "\r\n"), replacing("CR", `\n`, "\r")},
}

func damageAtRandom(random *rand.Rand, text string) (damaged string, names []string) {
	for _, stage := range stages {
		if random.IntN(2) == 0 {
			d := stage[random.IntN(len(stage))]
			text, names = d.apply(text), append(names, d.name)
		}
	}
	return text, names
}

// fieldsOf lists the fields of a text, or of its signed part, with their white space evened out.
func fieldsOf(t testing.TB, text string) []string {
	t.Helper()
	text = regexp.MustCompile(`(?m)[ \r]+$`).ReplaceAllString(text, "")
	if _, signed, found := strings.Cut(text, "-----BEGIN PGP SIGNED MESSAGE-----\n"); found {
		_, signed, _ = strings.Cut(signed, "\n\n")
		text, _, _ = strings.Cut(signed, "\n-----BEGIN PGP SIGNATURE-----\n")
	}
	file, err := deb822.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	var fields []string
	for _, stanza := range file.Stanzas {
		for f := range stanza.Fields() {
			fields = append(fields, f.Name+": "+strings.Join(strings.Fields(f.Value), " "))
		}
		fields = append(fields, "")
	}
	for d := range file.Diagnostics.All() {
		fields = append(fields, d.Code)
	}
	return fields
}

func TestDamagedCopiesKeepTheirFields(t *testing.T) {
	for name, text := range readAll(t, "valid/*") {
		t.Run(name, func(t *testing.T) {
			random, want := rand.New(rand.NewPCG(1, 2)), fieldsOf(t, text)
			for range 300 {
				damaged, how := damageAtRandom(random, text)
				result, err := repair.Text(damaged)
				if got := fieldsOf(t, result.Text); err != nil || !slices.Equal(got, want) {
					t.Fatalf("%q: error %v, text:\n%.1500s", how, err, result.Text)
				}
			}
		})
	}
}
