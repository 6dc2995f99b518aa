package version_test

import (
	"fmt"
	"slices"

	"debscope/parser/version"
)

func ExampleCompare() {
	versions := []string{"1:0.1", "1.10", "1.9", "1.9~rc1"}
	slices.SortFunc(versions, version.Compare)
	fmt.Println(versions)
	// Output: [1.9~rc1 1.9 1.10 1:0.1]
}

func ExampleParse() {
	v, _ := version.Parse("2:v21.1-4")
	fmt.Println(v.Epoch, v.Upstream, v.Revision)
	fmt.Println(v.Warning())
	// Output:
	// 2 v21.1 4
	// the upstream version should start with a digit
}

func ExampleExplain() {
	a := "1.0~rc1-1"
	e := version.Explain(a, "1.0-1")
	fmt.Println(e.Order, a[e.A.Start:e.A.End])
	fmt.Println(e.Reason)
	// Output:
	// -1 ~rc
	// The upstream version decides: a tilde sorts before everything, even a digit or the end.
}
