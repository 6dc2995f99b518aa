package view

import (
	"fmt"
	"iter"
	"strings"

	"debscope/parser"
	"debscope/wasm/workspace"
)

// Text is some lines of a file, after any repair.
type Text struct {
	File  File   `json:"file"`
	Lines []Line `json:"lines"`
	// Earlier and Later lead to the lines around these.
	Earlier string `json:"earlier,omitempty"`
	Later   string `json:"later,omitempty"`

	doc *parser.Document
}

// A Line is one line of a file.
type Line struct {
	Number int    `json:"number"`
	Text   string `json:"text"`
	Marked bool   `json:"marked,omitzero"`
}

const (
	linesShown  = 500
	linesBefore = 10
	longestLine = 5000
)

// document finds the file whose id is the route's subject.
func (r *request) document(id string) (*workspace.File, error) {
	file := r.File(id)
	switch {
	case file == nil:
		return nil, fmt.Errorf("the file with the id %s is not open", id)
	case file.Doc == nil:
		return nil, fmt.Errorf("the file %s could not be read", file.Name)
	}
	r.used[file] = true
	return file, nil
}

func text(r *request) (*Text, error) {
	file, err := r.document(r.subject)
	if err != nil {
		return nil, err
	}
	marked := r.number("line", 0)
	first := max(1, r.number("from", marked-linesBefore))
	view := &Text{doc: file.Doc, File: r.describeFile(file), Lines: excerpt(file.Doc.Lines(first), linesShown+1, marked, longestLine)}
	if first > 1 {
		view.Earlier = link("text", r.subject, "from", fmt.Sprint(max(1, first-linesShown)))
	}
	if len(view.Lines) > linesShown {
		view.Lines, view.Later = view.Lines[:linesShown], link("text", r.subject, "from", fmt.Sprint(first+linesShown))
	}
	return view, nil
}

// excerpt takes up to count lines, each cut to a width.
func excerpt(all iter.Seq2[int, string], count, marked, width int) []Line {
	var lines []Line
	for number, text := range all {
		if len(lines) == count {
			break
		}
		if len(text) > width {
			text = strings.ToValidUTF8(text[:width], "") + "…"
		}
		lines = append(lines, Line{number, text, number == marked})
	}
	return lines
}
