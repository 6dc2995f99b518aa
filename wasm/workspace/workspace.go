// Package workspace holds the files that are open: it loads, hashes and closes them, and hands out snapshots.
//
// Loading and hashing run while views are answered. A view works on one [Snapshot], which never changes.
package workspace

import (
	"context"
	"slices"
	"sync"
	"time"

	"debscope/inspect/catalog"
)

// A Workspace is the set of open files.
type Workspace struct {
	notify func(Status)
	scopes *scopeCache

	mu        sync.Mutex
	idle      *sync.Cond // signalled when a job or a batch ends
	slots     []*slot
	tasks     []*task
	jobs      []*job
	confirmed []string
	batches   int
	texts     int
	lastTurn  chan struct{} // closed when the newest batch is done
	snapshot  *Snapshot
	published time.Time
	reported  time.Time
}

// A slot is the changing state of one file.
type slot struct {
	File
	ctx    context.Context
	cancel context.CancelFunc
	// hashing has a channel for each hash that was asked for, closed when it is done.
	hashing map[digest]chan struct{}
}

// New returns an empty workspace, which calls notify when there is progress or a new snapshot.
func New(notify func(Status)) *Workspace {
	w := &Workspace{notify: notify, scopes: &scopeCache{}, lastTurn: make(chan struct{})}
	close(w.lastTurn)
	w.idle = sync.NewCond(&w.mu)
	w.snapshot = &Snapshot{scopes: w.scopes, workspace: w}
	return w
}

// Close forgets files, and stops any work on them.
func (w *Workspace) Close(keys ...int) {
	w.closeIf(func(s *slot) bool { return slices.Contains(keys, s.Key) })
}

// Cancel stops the long work of views if there is any, and else closes the files that are still being read, or
// that are only hashed and not done.
func (w *Workspace) Cancel() {
	if w.cancelTasks() {
		return
	}
	w.closeIf(func(s *slot) bool {
		return s.Loading || !s.IsMetadata() && slices.ContainsFunc(w.jobs, func(j *job) bool { return j.slot == s })
	})
}

func (w *Workspace) closeIf(doomed func(*slot) bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.slots = slices.DeleteFunc(w.slots, func(s *slot) bool {
		if doomed(s) {
			s.cancel()
		}
		return s.ctx.Err() != nil
	})
	w.hashWanted()
	w.publish()
}

// Confirm sets the fingerprints of the keys that the user has accepted one by one.
func (w *Workspace) Confirm(fingerprints []string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.confirmed = fingerprints
	w.publish()
}

// A Stage is how much of the work in hand a caller waits for.
type Stage int

// The stages.
const (
	Now Stage = iota
	Loaded
	Hashed
)

// Snapshot waits for a stage, and returns the files as they then are.
func (w *Workspace) Snapshot(stage Stage) *Snapshot {
	w.mu.Lock()
	defer w.mu.Unlock()
	for stage >= Loaded && w.batches > 0 || stage >= Hashed && len(w.jobs) > 0 {
		w.idle.Wait()
	}
	return w.snapshot
}

// publish makes the state of the slots the current snapshot. The caller holds the lock.
func (w *Workspace) publish() {
	next := &Snapshot{Revision: w.snapshot.Revision + 1, Loading: w.batches > 0, Confirmed: w.confirmed, scopes: w.scopes, workspace: w}
	next.owners, next.byID = map[*catalog.File]*File{}, map[string]*File{}
	for _, s := range w.slots {
		file := s.File
		switch id := file.ID(); {
		case id == "":
		case next.byID[id] == nil:
			next.byID[id] = &file
		case !file.Loading && !next.byID[id].Loading:
			file.Index = nil // A copy adds no rows.
		}
		next.Files, next.owners[file.Index] = append(next.Files, &file), &file
	}
	w.snapshot, w.published = next, time.Now()
	w.scopes.keepOnly(next.owners)
	w.report(true)
}
