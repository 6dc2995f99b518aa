package workspace

import (
	"slices"
	"time"
)

// Status tells the host what is going on.
type Status struct {
	// Revision changes whenever views may have.
	Revision int `json:"revision"`
	// Files lists the open files, but only in the first status of a revision.
	Files []FileState `json:"files"`
	// Loading is set while views show only a part of what was opened.
	Loading bool       `json:"loading"`
	Work    []Progress `json:"work"`
}

// A FileState is what the host must know of a file in order to open it again.
type FileState struct {
	Key int `json:"key"`
	// ID is set once the file is worth storing: it is metadata, and has been read and hashed.
	ID string `json:"id,omitempty"`
	// Accepted is absent until the file's drop has been read.
	Accepted *bool `json:"accepted,omitempty"`
	// Secret tells the host to let go of the file's bytes.
	Secret bool `json:"secret,omitzero"`
}

// Progress describes one job.
type Progress struct {
	Label    string  `json:"label"`
	Fraction float64 `json:"fraction"`
}

type job struct {
	Progress
	slot     *slot
	reported time.Time
	// reading marks the job that stands for a file while it loads.
	reading bool
}

const reportInterval = 100 * time.Millisecond

// startJob adds a job to the status. The caller holds the lock.
func (w *Workspace) startJob(s *slot, label string) *job {
	j := &job{Progress: Progress{Label: label}, slot: s, reported: time.Now()}
	w.jobs = append(w.jobs, j)
	return j
}

// endJob takes a job off the status. The caller holds the lock.
func (w *Workspace) endJob(j *job) {
	w.jobs = slices.DeleteFunc(w.jobs, func(other *job) bool { return other == j })
	w.idle.Broadcast()
}

func (w *Workspace) advance(j *job, fraction float64) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if j.Fraction = fraction; time.Since(j.reported) >= reportInterval {
		j.reported = time.Now()
		w.report(false)
	}
}

// maxReportedJobs keeps a status small when a folder of thousands of files is hashed.
const maxReportedJobs = 3

// report sends the status. The caller holds the lock.
func (w *Workspace) report(withFiles bool) {
	status := Status{Revision: w.snapshot.Revision, Loading: w.snapshot.Loading}
	if withFiles {
		for _, file := range w.snapshot.Files {
			state := FileState{Key: file.Key, Accepted: file.Accepted, Secret: file.isSecret()}
			if file.IsMetadata() && file.Accepted != nil {
				state.ID = file.ID()
			}
			status.Files = append(status.Files, state)
		}
	}
	for _, t := range w.tasks {
		status.Work = append(status.Work, t.Progress)
	}
	for _, j := range w.jobs {
		if len(status.Work) < maxReportedJobs && !j.slot.Loading || j.reading {
			status.Work = append(status.Work, j.Progress)
		}
	}
	w.reported = time.Now()
	w.notify(status)
}
