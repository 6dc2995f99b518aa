package deb822

import (
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"debscope/parser/diag"
)

// A File is a whole text, read as stanzas.
type File struct {
	Stanzas     []Stanza
	Diagnostics diag.List

	segments []*segment
}

// Parse reads a text that is already in memory. It fails only with [ErrStanzaTooLarge].
func Parse(text string) (*File, error) {
	reader := NewReader(strings.NewReader(text))
	for {
		if _, err := reader.Next(); errors.Is(err, io.EOF) {
			return reader.File(), nil
		} else if err != nil {
			return nil, err
		}
	}
}

// Size is the length of the text in bytes.
func (f *File) Size() int {
	size := 0
	for _, seg := range f.segments {
		size += len(seg.text)
	}
	return size
}

// Text is a copy of the whole text, exactly as it was read.
func (f *File) Text() string {
	parts := make([]string, len(f.segments))
	for i, seg := range f.segments {
		parts[i] = seg.text
	}
	return strings.Join(parts, "")
}

// Reader reads the whole text, without a copy of it.
func (f *File) Reader() io.Reader {
	parts := make([]io.Reader, len(f.segments))
	for i, seg := range f.segments {
		parts[i] = strings.NewReader(seg.text)
	}
	return io.MultiReader(parts...)
}

// Equal reports whether two files have the same text.
func (f *File) Equal(other *File) bool {
	if f.Size() != other.Size() {
		return false
	}
	theirs, rest := other.segments, ""
	for _, seg := range f.segments {
		for text := seg.text; text != ""; {
			if rest == "" {
				rest, theirs = theirs[0].text, theirs[1:]
			}
			n := min(len(text), len(rest))
			if text[:n] != rest[:n] {
				return false
			}
			text, rest = text[n:], rest[n:]
		}
	}
	return true
}

// Contains reports whether a line of the text holds a string.
func (f *File) Contains(part string) bool {
	return slices.ContainsFunc(f.segments, func(seg *segment) bool { return strings.Contains(seg.text, part) })
}

// Lines yields the lines of the text with their numbers, from line first on, without their ends.
func (f *File) Lines(first int) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for i, seg := range f.segments {
			if i+1 < len(f.segments) && f.segments[i+1].firstLine <= first {
				continue
			}
			number, offset := seg.lineBefore(first)
			for line := range strings.Lines(seg.text[offset:]) {
				if number >= first && !yield(number, strings.TrimRight(line, "\r\n")) {
					return
				}
				number++
			}
		}
	}
}

// lineBefore finds a line of known number and offset, as close before the given line as the stanzas tell.
func (seg *segment) lineBefore(line int) (number int, offset uint32) {
	number = seg.firstLine
	for _, at := range seg.stanzas {
		if int(at.line) > line {
			break
		}
		number, offset = int(at.line), seg.fields[at.firstField].start
	}
	return number, offset
}
