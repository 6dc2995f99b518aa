// Package repair restores Debian control data that was damaged by copying.
package repair

import (
	"iter"

	"debscope/parser/deb822"
)

// A Result is a repaired text, with an account of the repair.
type Result struct {
	Text    string
	Changes []string
	Losses  []string
	Relaid  bool
}

// Needed is not written yet.
func Needed(*deb822.File) bool { return false }

// Text is not written yet.
func Text(text string) (Result, error) { return Result{Text: text}, nil }

// Plausible is not written yet.
func Plausible([]byte) bool { return true }

// Layouts is not written yet.
func Layouts(string) iter.Seq[string] { return func(func(string) bool) {} }

// IsWrapping is not written yet.
func IsWrapping(string) bool { return false }
