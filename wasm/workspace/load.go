package workspace

import (
	"cmp"
	"context"
	"slices"
	"time"

	"debscope/inspect/catalog"
	"debscope/inspect/pace"
	"debscope/parser"
)

// Open adds files, and returns when they have been read. A file that is refused stays listed with its error. If
// preview is not nil, it is called once when there are rows to show before the end.
func (w *Workspace) Open(inputs []Input, preview func(*Snapshot)) *Snapshot {
	b := &batch{Workspace: w, preview: preview, began: time.Now()}
	turn := make(chan struct{})
	defer close(turn)

	w.mu.Lock()
	for _, input := range inputs {
		s := &slot{File: File{Input: input, Loading: true, Memos: &Memos{}}, hashing: map[digest]chan struct{}{}}
		s.ctx, s.cancel = context.WithCancel(context.Background())
		b.added = append(b.added, s)
	}
	b.showsRows = slices.ContainsFunc(w.slots, func(s *slot) bool { return s.Index != nil && s.Kind().ListsBinaries() })
	w.slots = append(w.slots, b.added...)
	w.batches++
	before := w.lastTurn
	w.lastTurn = turn
	w.publish()
	w.mu.Unlock()

	// One file at a time, so that each knows how much of the limits is left.
	<-before
	for _, s := range b.added {
		b.load(s)
	}

	// Metadata needs its id before anything can refer to it. Other files may be large, and are hashed after it.
	for _, s := range b.added {
		w.mu.Lock()
		hashed := s.hashing[digest{algorithm: parser.SHA256}]
		w.mu.Unlock()
		if hashed != nil && s.IsMetadata() {
			<-hashed
		}
	}

	w.mu.Lock()
	defer w.mu.Unlock()
	// A document cannot vouch for itself, so keys count only when they come alone.
	onlyKeys := !slices.ContainsFunc(b.added, func(s *slot) bool { return s.Kind() != parser.KindKeyring })
	for _, s := range b.added {
		s.Accepted = cmp.Or(s.Accepted, &onlyKeys)
		w.hash(s, false, parser.SHA256)
	}
	w.hashWanted()
	w.batches--
	w.idle.Broadcast()
	w.publish()
	return w.snapshot
}

// A batch is the files of one call to Open.
type batch struct {
	*Workspace
	added     []*slot
	preview   func(*Snapshot)
	began     time.Time
	showsRows bool
}

func (b *batch) load(s *slot) {
	if s.ctx.Err() != nil {
		return
	}
	opts := parser.Options{Unpack: s.Content.Unpacking()}
	b.mu.Lock()
	for _, other := range b.slots {
		if other.Doc != nil {
			opts.UsedBytes += other.Doc.Size()
			opts.UsedStanzas += len(other.Doc.Stanzas)
		}
	}
	j := b.startJob(s, "Reading "+s.Name)
	if j.reading = true; s == b.added[0] || time.Since(b.reported) >= reportInterval {
		b.report(false)
	}
	b.mu.Unlock()

	opts.Progress = func(partial *parser.Document, fraction float64) error {
		b.advance(j, fraction)
		b.offerPreview(s, partial)
		pace.Yield()
		return s.ctx.Err()
	}
	doc, err := parser.Read(s.Content, s.Content.Size(), opts)

	b.mu.Lock()
	defer b.mu.Unlock()
	s.Loading, s.Index, s.Text = false, nil, b.textOf(doc)
	if s.Err == nil {
		s.Doc, s.Err = doc, err
	}
	if s.Doc != nil && len(doc.Packages) > 0 {
		s.Index = &catalog.File{Name: b.label(s), Kind: doc.Kind, Packages: doc.Packages}
	}
	if s.isSecret() {
		s.Content = Bytes(nil)
	}
	if s.IsMetadata() {
		b.hash(s, false, parser.SHA256)
	}
	b.endJob(j)
}

// textOf numbers a text, with the number that it has already if an open file has it too. The caller holds the lock.
func (w *Workspace) textOf(doc *parser.Document) int {
	if doc != nil && doc.Kind != parser.KindDeb && doc.Size() > 0 {
		for _, s := range w.slots {
			if s.IsMetadata() && s.Doc.Kind == doc.Kind && s.Doc.AsItCame().Equal(doc.AsItCame()) {
				return s.Text
			}
		}
	}
	w.texts++
	return w.texts
}

const (
	screenful       = 50
	previewInterval = 1500 * time.Millisecond
)

// offerPreview publishes the rows so far: at once for the first screenful, and then ever more rarely, since each
// snapshot costs a new catalog.
func (b *batch) offerPreview(s *slot, partial *parser.Document) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if partial.Kind == parser.KindTranslation || len(partial.Packages) == 0 {
		return
	}
	first := !b.showsRows && len(partial.Packages) >= screenful
	if first || b.showsRows && time.Since(b.published) > max(previewInterval, b.published.Sub(b.began)) {
		s.Index = &catalog.File{Name: s.Name, Kind: partial.Kind, Packages: slices.Clip(partial.Packages)}
		b.showsRows = true
		b.publish()
		if b.preview != nil {
			b.preview(b.snapshot)
			b.preview = nil
		}
	}
	if len(partial.Packages) >= screenful {
		// Only now, so that the hash does not compete with the first rows.
		b.hash(s, false, parser.SHA256)
	}
}
