package view

import (
	"slices"

	"debscope/inspect/words"
	"debscope/parser"
	"debscope/parser/diag"
	"debscope/parser/unpack"
	"debscope/wasm/workspace"
)

// Files lists every open file.
type Files struct {
	Files []File `json:"files"`
}

// A File is one file as it was dropped.
type File struct {
	ID      string      `json:"id"`
	Key     int         `json:"key"`
	Name    string      `json:"name"`
	Kind    parser.Kind `json:"kind"`
	Records int         `json:"records"`
	Repairs []string    `json:"repairs"`
	Error   string      `json:"error,omitempty"`
	Loading bool        `json:"loading"`
	Size    int64       `json:"size"`
	Packing string      `json:"packing,omitempty"`
	// Summary says in a few words what the file holds.
	Summary string `json:"summary"`
	// Route leads to the file's own view, if it has one.
	Route string `json:"route,omitempty"`
	// Problems is the number of diagnostics, of which Diagnostics has the first.
	Problems    int          `json:"problems"`
	Diagnostics []Diagnostic `json:"diagnostics"`
}

// A Diagnostic is something irregular on a line of a file.
type Diagnostic struct {
	Code     string        `json:"code"`
	Severity diag.Severity `json:"severity"`
	Line     int           `json:"line"`
	Message  string        `json:"message"`
	Hint     string        `json:"hint"`
}

func diagnostic(d diag.Diagnostic) Diagnostic {
	return Diagnostic{d.Code, d.Severity, d.Line, d.Message, d.Hint}
}

const listedDiagnostics = 20

func files(r *request) (*Files, error) { return &Files{each(r.Files, r.describeFile)}, nil }

func (r *request) describeFile(f *workspace.File) File {
	file := File{ID: f.ID(), Key: f.Key, Name: f.Name, Kind: f.Kind(), Loading: f.Loading, Size: f.Content.Size()}
	if f.Err != nil {
		file.Error = words.Sentence(f.Err.Error())
	}
	if f.Doc == nil {
		return file
	}
	if f.Doc.Packing != unpack.Plain {
		file.Packing = f.Doc.Packing.String()
	}
	file.Records = len(f.Doc.Packages)
	file.Summary = "Index of " + words.Count(file.Records, "package")
	file.Route = link("packages", "", "in", f.ID())
	if first := r.File(f.ID()); first != nil && first != f {
		file.Summary = "The same bytes as " + first.Name
	}
	all := slices.Collect(f.Doc.Diagnostics.All())
	file.Problems, file.Diagnostics = f.Doc.Diagnostics.Total(), each(all[:min(len(all), listedDiagnostics)], diagnostic)
	return file
}

// Landing is the view that newly opened files call for.
func Landing(s *workspace.Snapshot, keys []int) string {
	for _, file := range s.Files {
		if slices.Contains(keys, file.Key) && file.Index != nil {
			return "/packages"
		}
	}
	return "/files"
}
