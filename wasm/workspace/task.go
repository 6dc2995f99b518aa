package workspace

import (
	"context"
	"slices"
)

// A task is long work for a view. Unlike a file's job, it holds up no other view.
type task struct {
	job
	cancel context.CancelFunc
}

// Work runs a view's long work, with its progress in the status. [Workspace.Cancel] ends its context.
func (s *Snapshot) Work(label string, do func(ctx context.Context, progress func(fraction float64))) {
	w := s.workspace
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	t := &task{job{Progress: Progress{Label: label}}, cancel}
	w.mu.Lock()
	w.tasks = append(w.tasks, t)
	w.mu.Unlock()

	do(ctx, func(fraction float64) { w.advance(&t.job, fraction) })

	w.mu.Lock()
	defer w.mu.Unlock()
	w.tasks = slices.DeleteFunc(w.tasks, func(other *task) bool { return other == t })
	w.report(false)
}

func (w *Workspace) cancelTasks() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, t := range w.tasks {
		t.cancel()
	}
	return len(w.tasks) > 0 && w.batches == 0
}
