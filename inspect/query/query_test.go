package query_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"debscope/inspect/catalog"
	"debscope/inspect/query"
	"debscope/internal/testkit"
	"debscope/parser"
	"debscope/parser/deb822"
)

func sample(t testing.TB) *catalog.Catalog {
	t.Helper()
	return testkit.Catalog(t, testkit.Index(
		"alder 1.0~rc1; Section: games; Size: 100000001; Installed-Size: 1024; Depends: libssl3 (>= 3), x; Description: Reads YAML\n over two\n lines",
		"libyaml-perl 2.0; Section: perl; Size: 100000000; Depends: libssl3t64 | perl:any; Maintainer: ZOË; Homepage: http://example.org/z/",
		"yaml 1.10; Section: non-free/games; Size: 9; Popularity: 100",
		"yamllint 1.9; Section: Games; Size: 1,000; Source: yaml (1); Popularity: 20",
	), testkit.Index("yaml 1.10; Status: install ok installed"))
}

func search(t testing.TB, cat *catalog.Catalog, text string) []catalog.RowID {
	t.Helper()
	q, err := query.Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return query.NewIndex(cat).Search(q, false)
}

func TestSearch(t *testing.T) {
	cat := sample(t)
	for text, want := range map[string]string{
		"":                             "alder libyaml-perl yaml yamllint",
		"YAML":                         "yaml yamllint libyaml-perl alder",
		"yaml reads":                   "alder",
		`"two lines"`:                  "alder",
		`“reads yaml”`:                 "alder",
		`"lines two"`:                  "",
		"maintainer:zoë":               "libyaml-perl",
		"section=games":                "alder yamllint",
		"section:games -name:/^y.*t$/": "alder yaml",
		"depends:libssl3":              "alder",
		"depends:perl":                 "libyaml-perl",
		"depends:3":                    "",
		`depends:"libssl3 (>= 3)"`:     "alder",
		"depends:/ssl/":                "alder libyaml-perl",
		"size>100MB":                   "alder",
		"size>=0.1gb size<96MiB":       "alder libyaml-perl",
		"installed-size=1MiB":          "alder",
		"installed-size=1024":          "alder",
		"popularity>30":                "yaml",
		"version<1.0":                  "alder",
		"version>1.9 version<=2.00":    "libyaml-perl yaml",
		"homepage:example.org/z":       "libyaml-perl",
		"homepage:":                    "libyaml-perl",
		"-(section:games OR size<10)":  "libyaml-perl",
		"size<10 OR lint size>1":       "yaml",
		"package:/^(alder|YAML)$/":     "alder yaml",
		"src=yaml":                     "yaml yamllint",
		"status:installed size=9":      "yaml",
		"file=2":                       "yaml",
	} {
		if got := testkit.Names(cat, search(t, cat, text)); got != want {
			t.Errorf("%s finds %q, want %q", text, got, want)
		}
	}
}

func TestLooseSpellingsMeanWhatTheySay(t *testing.T) {
	cat := sample(t)
	for want, texts := range map[string][]string{
		"alder":             {"size>100 MB", "size > 100MB", "size> 100\u00a0MB reads", "size >100000000 bytes", "size:>100MB", "Depends: libssl3"},
		"alder yamllint":    {"section = games", "section==games", "Section: games -section: non-free", "section : games size!=9"},
		"libyaml-perl yaml": {"section!=games", "section != games", "version: >= 1.10"},
		"libyaml-perl":      {"Homepage: http://example.org/z/", "homepage: size>1", "(homepage:) yaml", "homepage: OR none", "homepage: -alder", "size:100MB"},
		"":                  {"yaml <team@example.org>"},
	} {
		for _, text := range texts {
			if got := testkit.Names(cat, search(t, cat, text)); got != want {
				t.Errorf("%s finds %q, want %q", text, got, want)
			}
		}
	}
}

func TestSizesWithDecimalsAreExact(t *testing.T) {
	var lines []string
	for size := 1000; size < 10_000; size += 10 {
		lines = append(lines, fmt.Sprintf("p%d; Size: %[1]d", size))
	}
	cat := testkit.Catalog(t, testkit.Index(lines...))
	for size := 1000; size < 10_000; size += 10 {
		text := fmt.Sprintf("size=%d.%02dkB", size/1000, size%1000/10)
		if got := testkit.Names(cat, search(t, cat, text)); got != fmt.Sprint("p", size) {
			t.Errorf("%s finds %q", text, got)
		}
	}
}

func TestBadQueriesSayWhere(t *testing.T) {
	for text, want := range map[string]string{
		"é package:/(/":         "/(/",
		`a "b c`:                `"b c`,
		"(a OR b":               "(",
		"a) b":                  ")",
		"a OR":                  "OR",
		"a - b":                 "-",
		"size>10x":              "10x",
		"size>":                 "size>",
		"size > big":            "big",
		"section= size>1":       "section=",
		"version=>1":            "=>",
		"size>1 <5MB":           "<",
		"depends:a (>= 2)":      ">=",
		"version>1:":            "1:",
		"name:/^lib":            "/^lib",
		strings.Repeat("(", 99): "(",
	} {
		_, err := query.Parse(text)
		if bad, ok := errors.AsType[*query.SyntaxError](err); !ok || string([]rune(text)[bad.Start:bad.End]) != want {
			t.Errorf("%s: got %#v, want a fault at %q", text, err, want)
		}
	}
}

func TestSort(t *testing.T) {
	cat := sample(t)
	for by, want := range map[string]string{
		"version":    "alder yamllint yaml libyaml-perl",
		"size":       "yaml libyaml-perl alder yamllint",
		"-size":      "alder libyaml-perl yaml yamllint",
		"section":    "alder yamllint yaml libyaml-perl",
		"popularity": "yamllint yaml alder libyaml-perl",
		"-name":      "yamllint yaml libyaml-perl alder",
	} {
		rows := search(t, cat, "yaml")
		field, descending := strings.CutPrefix(by, "-")
		query.NewIndex(cat).Sort(rows, query.FieldNamed(field), descending)
		if got := testkit.Names(cat, rows); got != want {
			t.Errorf("by %s: got %q, want %q", by, got, want)
		}
	}
}

func TestToggle(t *testing.T) {
	for text, want := range map[string]string{"": "s=x", "a s=x b": "a b", "-s=x": "-s=x s=x", "a OR s=x": "(a OR s=x) s=x", "(a OR b) s=x": "(a OR b)"} {
		if got, _ := query.Toggle(text, "s=x"); got != want {
			t.Errorf("%q becomes %q, want %q", text, got, want)
		}
	}
}

func TestAgreesWithGrepDctrl(t *testing.T) {
	testkit.Need(t, "grep-dctrl")
	random := rand.New(rand.NewPCG(1, 2))
	text := func(alphabet string, most int) string {
		b := make([]byte, 1+random.IntN(most))
		for i := range b {
			b[i] = alphabet[random.IntN(len(alphabet))]
		}
		return string(b)
	}
	const letters = "aAbZz@[`{"
	var lines []string
	for i := range 300 {
		lines = append(lines, fmt.Sprintf("p%03d 1%s; Note: %s", i, text("019.~a+", 4), text(letters, 1+i%40)))
	}
	index := testkit.Index(lines...)
	cat := testkit.Catalog(t, index)
	for range 25 {
		needle, bound := text(letters, 3), "1"+text("019.~a+", 3)
		for q, args := range map[string][]string{
			"note:" + needle:       {"-iF", "Note", needle},
			"-note=" + needle:      {"-vXiF", "Note", needle},
			"version>=" + bound:    {"-F", "Version", "--ge", bound},
			"note:/^a.*z$/ OR p00": {"-eiF", "Note", "^a.*z$", "-o", "-P", "p00"},
		} {
			command := exec.Command("grep-dctrl", append([]string{"-ns", "Package"}, args...)...)
			command.Stdin = strings.NewReader(index)
			out, _ := command.Output() // It exits with 1 when nothing matches.
			rows := search(t, cat, q)
			slices.Sort(rows)
			if got, want := testkit.Names(cat, rows), strings.Join(strings.Fields(string(out)), " "); got != want {
				t.Fatalf("%s finds %q, and grep-dctrl %q", q, got, want)
			}
		}
	}
}

func TestPatternsAgreeWithRegexp(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	pick := func(count int, parts ...string) (text string) {
		for range count {
			text += parts[random.IntN(len(parts))]
		}
		return text
	}
	lines := make([]string, 200)
	for i := range lines {
		lines[i] = fmt.Sprintf("p%03d; Tag: %s", i, pick(6, "a", "B", "k", "1", "2", "-", "é"))
	}
	cat := testkit.Catalog(t, testkit.Index(lines...))
	for range 2000 {
		text := pick(1+random.IntN(5), "a", "b", "K", "12", "É", "|", "[0-9]", "[^a]", "[ak]", "(ab|1)", "(b|)", "?", "*", "+", "{2}", "{0,2}", "^", "$", ".")
		peer, err := regexp.Compile("(?i)" + text)
		if err != nil {
			continue
		}
		var want []catalog.RowID
		for row := range catalog.RowID(cat.Len()) {
			if peer.MatchString(cat.Get(row, deb822.NewKey("Tag"))) {
				want = append(want, row)
			}
		}
		if got := search(t, cat, "tag:/"+text+"/"); !slices.Equal(got, want) {
			t.Fatalf("/%s/ finds %d rows, want %d", text, len(got), len(want))
		}
	}
}

func FuzzQuery(f *testing.F) {
	for _, seed := range []string{`a -(b OR size>1MB) "c d" depends:x name:/^y/`, "version>=1~ é:", `"\`} {
		f.Add(seed)
	}
	cat := sample(f)
	f.Fuzz(func(t *testing.T, text string) {
		q, err := query.Parse(text)
		if bad, ok := errors.AsType[*query.SyntaxError](err); ok {
			if bad.Start > bad.End || bad.End > len([]rune(text)) {
				t.Fatalf("the fault lies outside the query: %+v", bad)
			}
			return
		}
		opposite, err := query.Parse("-(" + text + " )")
		if index := query.NewIndex(cat); err == nil && !strings.Contains(text, "/") && len(index.Search(q, false))+len(index.Search(opposite, false)) != cat.Len() {
			t.Fatal("a query and its opposite do not cover the catalog")
		}
	})
}

func Example() {
	doc, _ := parser.ReadBytes([]byte(testkit.Index("chess; Section: games; Size: 2000000", "chess-doc; Section: doc")))
	cat := catalog.New([]*catalog.File{{Packages: doc.Packages}}, "")
	q, _ := query.Parse("chess size>1MB -section=doc")
	for _, row := range query.NewIndex(cat).Search(q, false) {
		fmt.Println(cat.Row(row).Name)
	}
	// Output: chess
}

func BenchmarkFirstSearch(b *testing.B) {
	cat := testkit.Catalog(b, testkit.FullIndex(b))
	for _, text := range []string{"python yaml", "maintainer:python", "package:/^lib.*-perl$/"} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				search(b, cat, text)
			}
		})
	}
}
