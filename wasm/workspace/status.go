package workspace

import (
	"slices"
	"time"
)

// Status tells the host what is going on.
type Status struct {
	// Revision changes whenever views may have.
	Revision int `json:"revision"`
	// Keys are those of the open files.
	Keys []int `json:"keys"`
	// Loading is set while views show only a part of what was opened.
	Loading bool       `json:"loading"`
	Work    []Progress `json:"work"`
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
		w.report()
	}
}

// maxReportedJobs keeps a status small when a folder of thousands of files is hashed.
const maxReportedJobs = 3

// report sends the status. The caller holds the lock.
func (w *Workspace) report() {
	status := Status{Revision: w.snapshot.Revision, Loading: w.snapshot.Loading}
	for _, s := range w.slots {
		status.Keys = append(status.Keys, s.Key)
	}
	for _, j := range w.jobs {
		if len(status.Work) < maxReportedJobs && !j.slot.Loading || j.reading {
			status.Work = append(status.Work, j.Progress)
		}
	}
	w.notify(status)
}
