package workspace

import (
	"maps"
	"slices"
	"time"

	"debscope/parser"
)

// publishInterval spaces the snapshots that finished hashes cause.
const publishInterval = 500 * time.Millisecond

// A digest is one hash of a file's bytes, or of its unpacked text.
type digest struct {
	algorithm parser.Algorithm
	unpacked  bool
}

// hashWanted starts on the hashes that the open documents list. The caller holds the lock.
func (w *Workspace) hashWanted() {
	files := make([]*File, len(w.slots))
	for i, s := range w.slots {
		files[i] = &s.File
	}
	desk := newDesk(files, nil)
	for _, want := range desk.Wants() {
		s := w.slots[slices.Index(desk.Files, want.File)]
		w.hash(s, want.Unpacked, want.Algorithms...)
	}
}

// hash starts one pass over a file for those of the algorithms that no pass covers yet. The caller holds the lock.
func (w *Workspace) hash(s *slot, unpacked bool, algorithms ...parser.Algorithm) {
	done := make(chan struct{})
	var missing []parser.Algorithm
	for _, algorithm := range algorithms {
		if key := (digest{algorithm, unpacked}); s.hashing[key] == nil {
			s.hashing[key], missing = done, append(missing, algorithm)
		}
	}
	if len(missing) == 0 || s.ctx.Err() != nil {
		close(done)
		return
	}
	j := w.startJob(s, "Hashing "+s.Name)
	content, doc, into := s.Content, s.Doc, &s.Digests
	go func() {
		defer close(done)
		if unpacked {
			content, into = content.Like(doc.AsItCame().Reader()), &s.Unpacked
		}
		sums, err := content.Digest(s.ctx, missing, func(bytes int64) { w.advance(j, float64(bytes)/float64(content.Size())) })

		w.mu.Lock()
		defer w.mu.Unlock()
		// Snapshots share the old map.
		digests := map[parser.Algorithm]string{}
		maps.Copy(digests, *into)
		for i, sum := range sums {
			digests[missing[i]] = sum
		}
		if *into = digests; err != nil {
			s.Err, s.Unreadable = err, true
		}
		w.endJob(j)
		if w.batches == 0 && len(w.jobs) == 0 {
			// A packed index that has just failed to match may yet match unpacked.
			w.hashWanted()
		}
		if w.batches == 0 && (len(w.jobs) == 0 || time.Since(w.published) > publishInterval) {
			w.publish()
		}
	}()
}
