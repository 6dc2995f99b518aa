package view

import (
	"slices"

	"debscope/wasm/parcel"
	"debscope/wasm/workspace"
)

// confine keeps a view to the files that its link names, in the sender's order, so that it gives the sender's answer.
// It returns the open files that this leaves out.
func (r *request) confine(p *parcel.Parcel) (leftOut []*workspace.File) {
	named := r.namedFiles(p.Files)
	isInput := func(f *workspace.File) bool {
		return f.Index != nil || (r.view == "health" || r.view == "diff") && f.IsMetadata() && r.File(f.ID()) == f
	}
	wanted, open := distinct(named, isInput), distinct(r.Files, isInput)
	isNamed := func(f *workspace.File) bool {
		return slices.ContainsFunc(named, func(other *workspace.File) bool { return other.Text == f.Text })
	}
	// A verdict rests on all that the receiver has.
	if len(wanted) == 0 || slices.Equal(wanted, open) || slices.Contains([]string{"", "review", "keys", "text", "files"}, r.view) {
		r.params.Del("with")
		return nil
	}
	r.linked = named
	return slices.DeleteFunc(open, isNamed)
}

// namedFiles are the open files that a link names, by id or by address. There are none if an address is no file's, as
// a relative one is not.
func (r *request) namedFiles(listed []parcel.File) []*workspace.File {
	var named []*workspace.File
	// Each copy counts, as it may lie beside other files.
	add := func(file *workspace.File) {
		for _, other := range r.Files {
			if file != nil && (other == file || file.ID() != "" && other.ID() == file.ID()) && !slices.Contains(named, other) {
				named = append(named, other)
			}
		}
	}
	for _, file := range listed {
		add(r.File(file.ID))
	}
	for _, address := range r.params["src"] {
		i := slices.IndexFunc(r.Files, func(f *workspace.File) bool { return f.URL == address })
		if i < 0 {
			return nil
		}
		add(r.Files[i])
	}
	return named
}

// available are the files that the view may draw on.
func (r *request) available() []*workspace.File {
	if r.linked != nil {
		return r.linked
	}
	return r.Files
}

// unlinked is the request's route over all the open files.
func (r *request) unlinked(label string) *Tab {
	return &Tab{Label: label, Route: r.with(r.view, "with", "", "src", "", "in", "")}
}
