package workspace

import (
	"debscope/inspect/catalog"
	"debscope/parser"
)

// OfExcerpt is a snapshot of lists that were cut from files that are not here. They have no ids, so nothing can vouch
// for them.
func OfExcerpt(doc *parser.Document, lists []*catalog.File) *Snapshot {
	w := New(func(Status) {})
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, list := range lists {
		w.slots = append(w.slots, &slot{File: File{Input: Input{Name: list.Name, Content: Bytes(nil)}, Doc: doc, Index: list, Memos: &Memos{}}})
	}
	w.publish()
	return w.snapshot
}
