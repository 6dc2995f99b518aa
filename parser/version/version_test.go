package version_test

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"debscope/parser/version"
)

// ascending lists versions from oldest to newest; those on one line are equal.
var ascending = [][]string{
	{"~~"},
	{"~"},
	{"0~"},
	{"0", "00", "0:0", "0-0"},
	{"0.9"},
	{"1-2"},
	{"1-10"},
	{"1-2-3"},
	{"1.0~~"},
	{"1.0~~a"},
	{"1.0~"},
	{"1.0~rc1"},
	{"1.0-~"},
	{"1.0", "0:1.0", "1.0-0", "1.00", "01.0", "1.", " 1.0\t", "+0:1.0", "-0:1.0"},
	{"1.0-1~bpo1"},
	{"1.0-1"},
	{"1.0-1+b1"},
	{"1.0-1.1"},
	{"1.0Z"},
	{"1.0a"},
	{"1.0+"},
	{"1.0.0", "1.0."},
	{"1.0_"},
	{"1.1", "1.01"},
	{"1.9"},
	{"1.10"},
	{"1.99999999999999999999998"},
	{"1.99999999999999999999999"},
	{"1.100000000000000000000000"},
	{"9.9"},
	{"a1"},
	{"1:0.1", "01:0.1", "+1:0.1"},
	{"1:1:1"},
	{"2:0"},
	{"10:0"},
	{"2147483647:0"},
}

func TestCompareEveryPair(t *testing.T) {
	for i, as := range ascending {
		for j, bs := range ascending {
			for _, a := range as {
				for _, b := range bs {
					if got, want := version.Compare(a, b), cmp.Compare(i, j); got != want {
						t.Errorf("Compare(%q, %q) = %d, want %d", a, b, got, want)
					}
				}
			}
		}
	}
}

var parseCases = []struct {
	text  string
	want  version.Version
	err   error
	warns bool
}{
	{text: "1.0", want: version.Version{Upstream: "1.0"}},
	{text: " 2:1.0-3\t", want: version.Version{Epoch: "2", Upstream: "1.0", Revision: "3"}},
	{text: "1:2:3-4-5", want: version.Version{Epoch: "1", Upstream: "2:3-4", Revision: "5"}},
	{text: "+1:1", want: version.Version{Epoch: "1", Upstream: "1"}},
	{text: "\n1:1", want: version.Version{Epoch: "1", Upstream: "1"}},
	{text: "a1", want: version.Version{Upstream: "a1"}, warns: true},
	{text: "1_0", want: version.Version{Upstream: "1_0"}, warns: true},
	{text: "1é", want: version.Version{Upstream: "1é"}, warns: true},
	{text: "1:1-1:1", want: version.Version{Epoch: "1", Upstream: "1", Revision: "1:1"}, warns: true},
	{text: "", err: version.ErrEmpty},
	{text: " \t", err: version.ErrEmpty},
	{text: "1 0", err: version.ErrSpace},
	{text: ":1", err: version.ErrEpoch},
	{text: "+:1", err: version.ErrEpoch},
	{text: "++1:1", err: version.ErrEpoch},
	{text: "-1:1", err: version.ErrEpoch},
	{text: "1-1:1", err: version.ErrEpoch},
	{text: "2147483648:1", err: version.ErrEpoch},
	{text: "1:", err: version.ErrEmptyUpstream},
	{text: "1:-1", err: version.ErrEmptyUpstream},
	{text: "-1", err: version.ErrEmptyUpstream},
	{text: "1.0-", err: version.ErrEmptyRevision},
}

func TestParse(t *testing.T) {
	for _, c := range parseCases {
		got, err := version.Parse(c.text)
		if got != c.want || !errors.Is(err, c.err) {
			t.Errorf("Parse(%q) = %#v, %v; want %#v, %v", c.text, got, err, c.want, c.err)
		}
		if err == nil && (got.Warning() != "") != c.warns {
			t.Errorf("%q has warning %q", c.text, got.Warning())
		}
	}
}

func TestExplain(t *testing.T) {
	// Brackets mark the deciding runs.
	for _, c := range []struct{ a, b, part, reason string }{
		{"[1]:0.1", "[]9.9", "epoch", "missing number counts as 0"},
		{"1.[9]", "1.[010]", "upstream", "9 is less than 010"},
		{"1.0[~rc]1-1", "1.0[]-1", "upstream", "even a digit or the end"},
		{"1[~]1", "1[+]1", "upstream", `including "+"`},
		{"1.0[]", "1.0[.]0", "upstream", `"." sorts after a digit or the end`},
		{"1[a]", "1[+]", "upstream", "letters sort before punctuation"},
		{"1[a]", "1[Z]", "upstream", `capitals sort before small letters, so "Z"`},
		{"1[é]", "1[è]", "upstream", `"è" sorts before "é"`},
		{" 1-1[+deb]12", "1-1[+b]1", "revision", `"b" sorts before "d"`},
		{"1[]", "1-[1]", "revision", "less than 1"},
		{"[]1", "[]1", "", "identical"},
		{"[]1 ", "[]1", "", "spaces"},
		{"[]0:1", "[]1", "", "missing epoch"},
		{"[]1", "[]1-0", "", "missing revision"},
		{"[]1.01", "[]1.1", "", "leading zeros"},
	} {
		a, spanA := unmark(c.a)
		b, spanB := unmark(c.b)
		if e := version.Explain(a, b); e.Part != c.part || e.A != spanA || e.B != spanB || !strings.Contains(e.Reason, c.reason) {
			t.Errorf("Explain(%q, %q) = %+v, want %+v", a, b, e, c)
		}
	}
}

func unmark(s string) (string, version.Span) {
	return strings.NewReplacer("[", "", "]", "").Replace(s), version.Span{Start: strings.Index(s, "["), End: strings.Index(s, "]") - 1}
}

func TestNoAllocation(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() {
		v, err := version.Parse("1:2.3~rc1-4")
		if err != nil || v.Warning() != "" || version.Compare("1:2.3-4", "1:2.3-5") != -1 {
			t.Fatal("wrong answer")
		}
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

// randomVersions draws on few pieces, so that near misses, ties and invalid strings are common.
func randomVersions(n int) []string {
	pieces := []string{"0", "0", "1", "1", "1", "2", "10", ".", ".", "-", ":", "~", "+", "a", "Z", "_", " ", "99999999999999999999"}
	random := rand.New(rand.NewPCG(1, 2))
	versions := make([]string, n)
	for i := range versions {
		for range 1 + random.IntN(6) {
			versions[i] += pieces[random.IntN(len(pieces))]
		}
	}
	return versions
}

func TestOrderIsTotal(t *testing.T) {
	versions := randomVersions(600)
	slices.SortFunc(versions, version.Compare)
	ranks := make([]int, len(versions))
	for i := 1; i < len(versions); i++ {
		ranks[i] = ranks[i-1] + version.Compare(versions[i], versions[i-1])
		checkPair(t, versions[i], versions[i-1])
	}
	for i, a := range versions {
		for j, b := range versions {
			if got := version.Compare(a, b); got != cmp.Compare(ranks[i], ranks[j]) {
				t.Fatalf("Compare(%q, %q) = %d, against their sorted order", a, b, got)
			}
		}
	}
}

func checkPair(t *testing.T, a, b string) {
	t.Helper()
	order, e := version.Compare(a, b), version.Explain(a, b)
	if version.Compare(b, a) != -order || e.Order != order || (e.Part == "") != (order == 0) || e.Reason == "" {
		t.Fatalf("%q, %q: Compare gives %d, Explain %+v", a, b, order, e)
	}
	if order != 0 && a[e.A.Start:e.A.End] == b[e.B.Start:e.B.End] {
		t.Fatalf("%q, %q: the deciding runs are the same: %+v", a, b, e)
	}
}

func FuzzCompare(f *testing.F) {
	f.Add("1:1.0~rc1-1", "1.0+é", "\n-0:1 -")
	f.Fuzz(func(t *testing.T, a, b, c string) {
		checkPair(t, a, b)
		ab, bc, ac := version.Compare(a, b), version.Compare(b, c), version.Compare(a, c)
		if ab*bc >= 0 && ac != cmp.Compare(ab+bc, 0) {
			t.Fatalf("%q, %q, %q are not ordered transitively", a, b, c)
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, c := range parseCases {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		v, err := version.Parse(text)
		if err != nil {
			return
		}
		if again, err := version.Parse(v.String()); err != nil || again != v || version.Compare(text, v.String()) != 0 {
			t.Fatalf("%q became %q", text, v)
		}
	})
}

func BenchmarkCompare(b *testing.B) {
	for b.Loop() {
		version.Compare("2.36-9+deb12u4", "2.34")
	}
}

func BenchmarkParse(b *testing.B) {
	for b.Loop() {
		if _, err := version.Parse("1:2.36-9+deb12u4"); err != nil {
			b.Fatal(err)
		}
	}
}
