package view

import (
	"errors"
	"path"
	"slices"
	"strconv"

	"debscope/inspect/words"
	"debscope/parser"
	"debscope/parser/diag"
	"debscope/parser/unpack"
	"debscope/wasm/workspace"
)

// Files lists every open file.
type Files struct {
	Total int    `json:"total"`
	Files []File `json:"files"`
}

// A File is one file as it was dropped.
type File struct {
	ID      string      `json:"id"`
	Key     int         `json:"key" csv:"-"`
	Name    string      `json:"name"`
	Kind    parser.Kind `json:"kind"`
	Records int         `json:"records"`
	Repairs []string    `json:"repairs"`
	// Losses say what a repair could not recover.
	Losses  []string `json:"losses"`
	Error   string   `json:"error,omitempty"`
	Loading bool     `json:"loading" csv:"-"`
	Size    int64    `json:"size"`
	Packing string   `json:"packing,omitempty"`
	// Origin is where the file came from, unless the user opened it.
	Origin string `json:"origin,omitempty"`
	// Summary says in a few words what the file holds.
	Summary string `json:"summary"`
	// Route leads to the file's own view, if it has one.
	Route     string `json:"route,omitempty"`
	TextRoute string `json:"textRoute,omitempty"`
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

func files(r *request) (*Files, error) {
	if !r.params.Has("limit") {
		r.params.Set("limit", strconv.Itoa(len(r.Files)))
	}
	return &Files{len(r.Files), page(r, r.Files, r.describeFile)}, nil
}

func (r *request) describeFile(f *workspace.File) File {
	file := File{ID: f.ID(), Key: f.Key, Name: f.Name, Kind: f.Kind(), Loading: f.Loading, Size: f.Content.Size()}
	if file.Origin = f.URL; f.FromLink {
		file.Origin = "a link"
	}
	switch {
	case r.isRefused(f):
		file.Error = words.Sentence(f.Err.Error())
	case isLock(f):
		file.Summary = "apt's lock, with nothing to read"
	case f.Err != nil:
		file.Summary = "Listed by an open document, and only hashed"
	}
	if f.Doc == nil {
		return file
	}
	if f.Doc.Packing != unpack.Plain {
		file.Packing = f.Doc.Packing.String()
	}
	if f.Doc.Repair != nil {
		file.Repairs, file.Losses = f.Doc.Repair.Changes, f.Doc.Repair.Losses
	}
	if f.Doc.Size() > 0 {
		file.TextRoute = link("text", f.ID())
	}
	file.Records, file.Summary, file.Route = f.Doc.Records(), summary(f.Doc), ownRoute(f)
	if first := r.File(f.ID()); first != nil && first != f {
		file.Summary = "The same bytes as " + first.Name
	}
	all := slices.Collect(f.Doc.Diagnostics.All())
	file.Problems, file.Diagnostics = f.Doc.Diagnostics.Total(), each(all[:min(len(all), listedDiagnostics)], diagnostic)
	return file
}

func summary(doc *parser.Document) string {
	switch doc.Kind {
	case parser.KindPackages:
		return "Index of " + words.Count(doc.Records(), "package") + words.Prefixed(": ", doc.Area())
	case parser.KindSources:
		return "Index of " + words.Count(doc.Records(), "source package")
	case parser.KindStatus:
		return "dpkg's status of " + words.Count(doc.Records(), "package")
	case parser.KindTranslation:
		return words.Count(doc.Records(), "long description") + " (" + doc.Packages[0].Language() + "), for the indexes that are open"
	case parser.KindDeb:
		return "Package " + doc.Packages[0].Name + " " + doc.Packages[0].Version
	case parser.KindKeyring:
		return words.Count(doc.Records(), "OpenPGP key")
	case parser.KindSignature:
		return "Detached signature"
	case parser.KindOther:
		return "No fields to read; it is hashed, to be checked against a document that lists it"
	}
	return kindName(doc.Kind) + " of " + titleOf(doc)
}

// ownRoute leads to the view that is made for a file.
func ownRoute(f *workspace.File) string {
	switch kind := f.Kind(); {
	case kind.ListsFiles():
		return link("review", f.ID())
	case kind == parser.KindDeb:
		p := f.Doc.Packages[0]
		return link("package", p.Name, "version", p.Version, "arch", p.Arch)
	case kind == parser.KindKeyring:
		return link("keys", "", "in", f.ID())
	case kind == parser.KindSources:
		return link("sources", "", "in", f.ID())
	case kind.ListsBinaries():
		return link("packages", "", "in", f.ID())
	}
	return ""
}

// isRefused is false for a file that is no metadata, such as a Contents file, if a document lists it and it matches.
func (r *request) isRefused(f *workspace.File) bool {
	if _, foreign := errors.AsType[*parser.NotMetadataError](f.Err); !foreign {
		return f.Err != nil
	}
	desk := r.Desk()
	return !isLock(f) && !desk.Listed()[desk.Judged(f)]
}

// isLock knows the one empty file that comes with every drop of apt's lists.
func isLock(f *workspace.File) bool { return f.Content.Size() == 0 && path.Base(f.Name) == "lock" }
