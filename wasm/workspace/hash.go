package workspace

import (
	"maps"
	"time"

	"debscope/parser"
)

// publishInterval spaces the snapshots that finished hashes cause.
const publishInterval = 500 * time.Millisecond

// hash starts one pass over a file for those of the algorithms that no pass covers yet. The caller holds the lock.
func (w *Workspace) hash(s *slot, algorithms ...parser.Algorithm) {
	done := make(chan struct{})
	var missing []parser.Algorithm
	for _, algorithm := range algorithms {
		if s.hashing[algorithm] == nil {
			s.hashing[algorithm], missing = done, append(missing, algorithm)
		}
	}
	if len(missing) == 0 {
		return
	}
	j := w.startJob(s, "Hashing "+s.Name)
	go func() {
		defer close(done)
		sums, err := s.Content.Digest(s.ctx, missing, func(bytes int64) { w.advance(j, float64(bytes)/float64(s.Content.Size())) })

		w.mu.Lock()
		defer w.mu.Unlock()
		// Snapshots share the old map.
		digests := map[parser.Algorithm]string{}
		maps.Copy(digests, s.Digests)
		for i, sum := range sums {
			digests[missing[i]] = sum
		}
		if s.Digests = digests; err != nil && s.Err == nil {
			s.Err = err
		}
		w.endJob(j)
		if w.batches == 0 && (len(w.jobs) == 0 || time.Since(w.published) > publishInterval) {
			w.publish()
		}
	}()
}
