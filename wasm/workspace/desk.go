package workspace

import (
	"errors"
	"slices"
	"strings"
	"time"

	"debscope/inspect/trust"
	"debscope/parser/deb"
	"debscope/parser/unpack"
)

// A Desk is a snapshot's files, laid out to be judged.
type Desk struct {
	*trust.Desk
	files []*File
}

func newDesk(files []*File, confirmed []string) *Desk {
	judged := make([]*trust.File, len(files))
	for i, f := range files {
		_, corrupt := errors.AsType[*unpack.Error](f.Err)
		judged[i] = &trust.File{
			Name: f.judgedName(), Size: f.Content.Size(), Doc: f.Doc, Digests: f.Digests, Unpacked: f.Unpacked,
			Unreadable: f.Unreadable || f.Loading || f.isSecret(), Corrupt: corrupt && !errors.Is(f.Err, deb.ErrMalformed), Accepted: f.isAccepted(),
		}
	}
	return &Desk{trust.NewDesk(judged, confirmed, time.Now()), files}
}

// judgedName allows for a server that sends Packages.gz with a Content-Encoding, which the browser then undoes.
func (f *File) judgedName() string {
	if f.URL != "" && f.IsMetadata() && f.Doc.Packing == unpack.Plain {
		return strings.TrimSuffix(f.Name, ".gz")
	}
	return f.Name
}

// deskLife is how long judgements are kept. Keys and releases expire while a tab stays open.
const deskLife = time.Minute

// Desk lays out the snapshot's files.
func (s *Snapshot) Desk() *Desk {
	desk := s.desk.Load()
	if desk == nil || time.Now().Round(0).Sub(desk.Now.Round(0)).Abs() > deskLife {
		desk = newDesk(s.Files, s.Confirmed)
		s.desk.Store(desk)
	}
	return desk
}

// Judged is the desk's view of a file.
func (d *Desk) Judged(file *File) *trust.File { return d.Files[slices.Index(d.files, file)] }

// Opened is the file behind one on the desk.
func (d *Desk) Opened(file *trust.File) *File { return d.files[slices.Index(d.Files, file)] }
