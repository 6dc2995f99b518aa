package relation_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"debscope/parser/relation"
)

// verdict is the gravest thing said about a field.
type verdict string

const (
	clean     verdict = "clean"
	doubtful  verdict = "doubtful"
	refused   verdict = "refused"
	malformed verdict = "malformed"
)

func verdictOf(field string) verdict {
	if _, errs := relation.Parse(field); errs != nil {
		return malformed
	}
	v := clean
	for _, w := range relation.Warnings(field) {
		if w.Refused {
			return refused
		}
		v = doubtful
	}
	return v
}

func canonical(field string) string {
	clauses, _ := relation.Parse(field)
	texts := make([]string, len(clauses))
	for i, c := range clauses {
		texts[i] = c.String()
	}
	return strings.Join(texts, ", ")
}

var fields = []struct {
	field, want string
	verdict     verdict
}{
	{"", "", clean},
	{" \n ", "", clean},
	{"a,b|c", "a, b | c", clean},
	{"libstdc++6.0:any(>=1:2-3)", "libstdc++6.0:any (>= 1:2-3)", clean},
	{"a (<<1), a (<=1), a (=1), a (>>1)", "a (<< 1), a (<= 1), a (= 1), a (>> 1)", clean},
	{"a\n (>=\r\n\t1\n ),\n b", "a (>= 1), b", clean},
	{"a_b", "a_b", clean},
	{"a:native(=1)[ !i386\n !hurd-any ]< !x  y ><z>", "a:native (= 1) [!i386 !hurd-any] <!x y> <z>", clean},
	{"a (< 1)", "a (<= 1)", doubtful},
	{"a (> 1)", "a (>= 1)", doubtful},
	{"a (1.0)", "a (= 1.0)", doubtful},
	{"a (>= v1)", "a (>= v1)", doubtful},
	{"a (==1)", "a (= =1)", doubtful},
	{"a (= 1,2)", "a (= 1,2)", doubtful},
	{"Foo:any", "Foo:any", doubtful},
	{"a, ", "a", refused},
	{"a |", "a", refused},
	{"-a", "-a", refused},
	{"a/b", "a/b", refused},
	{"a:", "a:", refused},
	{":any", ":any", refused},
	{"a:b:c", "a:b:c", refused},
	{"${misc:Depends}", "${misc:Depends}", refused},
	{"a (>= 1:)", "a (>= 1:)", refused},
	{"a (>= 1\n2)", "a (>= 1\n2)", refused},
	{"a (== 1)", "a (= = 1)", refused},
	{"a (<>1)", "a (<= >1)", refused},
	{"a [x_y]", "a [x_y]", refused},
	{",a", "a", malformed},
	{"a, ,b", "a, b", malformed},
	{"a || b, c", "c", malformed},
	{"a | , b", "b", malformed},
	{"a b | c, d", "d", malformed},
	{"a :any, b", "b", malformed},
	{"a>=1, b", "b", malformed},
	{"a (), b", "b", malformed},
	{"a (>= ), b", "b", malformed},
	{"a (>= 1, b (>= 2)", "b (>= 2)", malformed},
	{"a (>= 1) (<< 2), b", "b", malformed},
	{"a), b", "b", malformed},
	{"a [], b", "b", malformed},
	{"a [i386, b [amd64]", "b [amd64]", malformed},
	{"a <x, b <y>", "b <y>", malformed},
	{"a <x> [i386], b", "b", malformed},
}

func TestParse(t *testing.T) {
	for _, c := range fields {
		if got, verdict := canonical(c.field), verdictOf(c.field); got != c.want || verdict != c.verdict {
			t.Errorf("%q reads as %q (%s), want %q (%s)", c.field, got, verdict, c.want, c.verdict)
		}
	}
}

func TestErrorsPointAtTheFault(t *testing.T) {
	_, errs := relation.Parse("a, b | c d | e f , g (>= 1,,h")
	want := []relation.SyntaxError{{Offset: 9, Text: "b | c d | e f"}, {Offset: 21, Text: "g (>= 1"}, {Offset: 27}}
	if len(errs) != len(want) {
		t.Fatalf("got %v", errs)
	}
	for i, err := range errs {
		if err.Offset != want[i].Offset || err.Text != want[i].Text || !strings.Contains(err.Error(), err.Message) {
			t.Errorf("got %#v, want %#v", err, want[i])
		}
	}
}

func TestScannerKeepsTheNameOfAMalformedTarget(t *testing.T) {
	s := relation.Scan("a:any (>= 1) x")
	if !s.Next() || s.Err() == nil || *s.Target() != (relation.Target{Name: "a", Qualifier: "any"}) || s.Next() {
		t.Errorf("got %#v, %v", s.Target(), s.Err())
	}
}

func TestAllows(t *testing.T) {
	for field, want := range map[string][4]bool{
		"a":          {true, true, true, true},
		"a (<< 1.0)": {false, true, false, false},
		"a (<= 1.0)": {false, true, true, false},
		"a (= 1.0)":  {false, false, true, false},
		"a (>= 1.0)": {false, false, true, true},
		"a (>> 1.0)": {false, false, false, true},
	} {
		clauses, _ := relation.Parse(field)
		for i, v := range []string{"", "1.0~", "0:1.00", "1.0-1"} {
			if got := clauses[0][0].Allows(v); got != want[i] {
				t.Errorf("%s allows %q: %t", field, v, got)
			}
		}
	}
}

func TestKindOf(t *testing.T) {
	for k := relation.PreDepends; k <= relation.InstalledBuildDepends; k++ {
		if got, ok := relation.KindOf(strings.ToUpper(k.String())); !ok || got != k {
			t.Errorf("%v came back as %v, %t", k, got, ok)
		}
	}
	for _, name := range []string{"", "Depend", "Package", "Dependſ"} {
		if k, ok := relation.KindOf(name); ok {
			t.Errorf("%q is %v", name, k)
		}
	}
}

const typicalField = "libc6 (>= 2.34), libcurl4 (= 7.88.1-10+deb12u5), zlib1g (>= 1:1.1.4), debconf | debconf-2.0, python3:any, adduser"

func TestScanningDoesNotAllocate(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() {
		for s := relation.Scan(typicalField + " [any-arm] <!nocheck>"); s.Next(); {
			if s.Err() != nil || s.Warning() != nil || !s.Target().AppliesTo("armhf", nil) {
				t.Fatal("wrong answer")
			}
		}
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func pick(random *rand.Rand, choices ...string) string { return choices[random.IntN(len(choices))] }

// randomFields strings together pieces of the grammar in any order.
func randomFields(n int) []string {
	random := rand.New(rand.NewPCG(1, 2))
	texts := make([]string, n)
	for i := range texts {
		texts[i] = "a"
		for range random.IntN(6) {
			texts[i] += pick(random, "b", "b", "1", ",", ", c", "|", " ", ":", ":any", "(", ")", "(>= 1", "(<1)", " (= 1)", "=", "-", "_", "[", "]", "<", ">")
		}
	}
	return texts
}

func checkField(t *testing.T, field string) {
	t.Helper()
	text := canonical(field)
	if again := canonical(text); again != text || verdictOf(text) == malformed {
		t.Fatalf("%q became %q, then %q", field, text, again)
	}
	if got := canonical("first," + field + ",last (= 1)"); !strings.HasPrefix(got, "first") || !strings.HasSuffix(got, "last (= 1)") {
		t.Fatalf("%q cost its neighbours: %q", field, got)
	}
	for s := relation.Scan(field); s.Next(); {
		if err := s.Err(); err != nil && (err.Offset > len(field) || !strings.Contains(field, err.Text)) {
			t.Fatalf("%q: %#v", field, err)
		}
		if w := s.Warning(); w != nil && (w.Offset >= len(field) || !strings.Contains(w.Text, s.Target().Name)) {
			t.Fatalf("%q: %#v", field, w)
		}
		if target := s.Target(); target.ArchList()+target.ProfileFormula() == "" && !target.AppliesTo("armhf", nil) {
			t.Fatalf("%q: %v has no restriction, yet does not apply", field, target)
		}
	}
}

func TestRandomFields(t *testing.T) {
	for _, field := range randomFields(5000) {
		checkField(t, field)
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range fields {
		f.Add(c.field)
	}
	f.Fuzz(checkField)
}

func BenchmarkScan(b *testing.B) {
	b.SetBytes(int64(len(typicalField)))
	for b.Loop() {
		for s := relation.Scan(typicalField); s.Next(); {
			if s.Err() != nil {
				b.Fatal(s.Err())
			}
		}
	}
}

func BenchmarkParse(b *testing.B) {
	for b.Loop() {
		relation.Parse(typicalField)
	}
}
