package relation_test

import (
	"fmt"

	"debscope/parser/relation"
)

func ExampleParse() {
	clauses, errs := relation.Parse("libc6(>=2.34), zlib1g >= 1.2, mawk|awk")
	fmt.Println(clauses)
	fmt.Println(errs[0])
	// Output:
	// [libc6 (>= 2.34) mawk | awk]
	// "zlib1g >= 1.2": a version goes in parentheses, as in "name (>= 1.0)"
}

func ExampleScan() {
	for s := relation.Scan("libc6 (>= 2.34), mawk | awk"); s.Next(); {
		fmt.Println(s.Target().Name, s.StartsClause(), s.Target().Allows("2.31"))
	}
	// Output:
	// libc6 true false
	// mawk true true
	// awk false true
}

func ExampleWarnings() {
	for _, w := range relation.Warnings("perl (> 5), make,") {
		fmt.Println(w.Text, w.Refused, w.Message)
	}
	// Output:
	// perl (> 5) false ">" is obsolete and means ">=": write that, or ">>"
	// make true nothing follows the last ",": remove it
}

func ExampleTarget_AppliesTo() {
	clauses, _ := relation.Parse("valgrind [any-arm] <!nocheck>")
	t := clauses[0][0]
	fmt.Println(t.AppliesTo("armhf", nil), t.AppliesTo("arm64", nil), t.AppliesTo("armhf", []string{"nocheck"}))
	// Output: true false false
}
