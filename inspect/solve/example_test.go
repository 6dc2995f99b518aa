package solve_test

import (
	"fmt"

	"debscope/inspect/catalog"
	"debscope/inspect/solve"
	"debscope/internal/testkit"
	"debscope/parser"
)

func ExampleSolver_Plan() {
	doc, err := parser.ReadBytes([]byte(testkit.Index(
		"mailer; Depends: big-server | small-server, filter",
		"big-server",
		"small-server",
		"filter; Conflicts: big-server",
	)))
	if err != nil {
		panic(err)
	}
	cat := catalog.New([]*catalog.File{{Kind: parser.KindPackages, Packages: doc.Packages}}, "amd64")

	plan := solve.New(cat).Plan(solve.Request{Targets: []solve.Target{{Name: "mailer"}}})
	for _, step := range plan.Steps[1:] {
		fmt.Println(cat.Row(step.Row).Name, "for", cat.Relations().Describe(step.Clause))
	}
	// Output:
	// small-server for big-server | small-server
	// filter for filter
}
