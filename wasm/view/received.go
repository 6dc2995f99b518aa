package view

import (
	"bytes"
	"slices"

	"debscope/inspect/words"
	"debscope/parser"
	"debscope/wasm/parcel"
)

// Received is what a link brought, for the page to act on.
type Received struct {
	// Wanted are the files that it names and that are not open.
	Wanted []WantedFile `json:"wanted"`
	// Notice is set while the view is drawn from the link's excerpt.
	Notice string `json:"notice,omitempty"`
}

// A WantedFile may be in the browser's storage, or may have come along whole.
type WantedFile struct {
	Name string `json:"name"`
	ID   string `json:"id"`
	Data []byte `json:"data,omitempty"`
}

// received answers /received?route=ROUTE.
func received(r *request) (*Received, error) {
	inner := parseRoute(r.text("route"))
	inner.Snapshot = r.Snapshot
	p, err := parcel.Decode(inner.text("with"))
	if err != nil {
		return nil, err
	}
	view := &Received{}
	for _, file := range p.Files {
		if r.File(file.ID) == nil {
			wanted := WantedFile{Name: file.Name, ID: file.ID}
			// The sender's word for what a file is counts for nothing.
			if isSmallDocument(file.Data) {
				wanted.Data = file.Data
			}
			view.Wanted = append(view.Wanted, wanted)
		}
	}
	if lacking := inner.lacking(p); len(lacking) > 0 && inner.isCoveredBy(p.Excerpt) {
		view.Notice = "This is an excerpt from a link" + words.Prefixed(", without ", words.List(p.Excerpt.Omitted)) +
			". Nothing vouches for it, and it is not the whole index. Open " + words.List(lacking) + " for the full view."
	}
	return view, nil
}

func isSmallDocument(data []byte) bool {
	doc, err := parser.Read(bytes.NewReader(data), int64(len(data)), parser.Options{UsedBytes: parser.MaxBytes - parcel.MaxUnpacked})
	return err == nil && travelsWhole(doc.Kind)
}

func (r *request) lacking(p *parcel.Parcel) []string {
	var names []string
	for _, file := range p.Files {
		if !file.Optional && r.File(file.ID) == nil {
			names = append(names, file.Name)
		}
	}
	return names
}

// isCoveredBy reports whether an excerpt is enough for the route: the view that it was cut for, or a package of a table.
func (r *request) isCoveredBy(e *parcel.Excerpt) bool {
	if e == nil || !slices.Contains([]string{"package", "packages", "source", "sources", "graph", "install"}, r.view) {
		return false
	}
	cutFor := parseRoute(e.Route)
	if r.view+"s" != cutFor.view && r.view != cutFor.view || r.view != "package" && r.view != "source" {
		return r.essence() == cutFor.essence()
	}
	files := excerptFiles(e.Text)
	_, found := files.Scope(listsOf(files.Files, parser.KindPackages, parser.KindStatus, parser.KindSources), "").Find(r.subject, r.version(), "")
	return found
}

// unwrap deals with a link's parcel: it is ignored if the files are open, and else stands in for them if it can.
func (r *request) unwrap() error {
	if !r.params.Has("with") {
		return nil
	}
	p, err := parcel.Decode(r.text("with"))
	if err != nil {
		return err
	}
	switch lacking := r.lacking(p); {
	case len(lacking) == 0:
		r.params.Del("with")
	case r.isCoveredBy(p.Excerpt):
		r.Snapshot, r.excerpt = excerptFiles(p.Excerpt.Text), p.Excerpt
		r.params.Del("in")
	default:
		failure := &Failure{Message: "This view needs " + words.List(lacking) + ", which the link does not carry. Drop " + words.Agree(len(lacking), "it|them") + " on this page."}
		if p.Excerpt != nil {
			cutFor := parseRoute(p.Excerpt.Route)
			failure.Instead = &Tab{Label: "Back to the view that was shared", Route: cutFor.with(cutFor.view, "with", r.text("with"))}
		}
		if r.params.Del("with"); len(r.Files) > 0 {
			r.params.Del("in")
			failure.Instead = &Tab{Label: "Show it from the files that are open instead", Route: routeOfParams(r.view, r.subject, r.params)}
		}
		return failure
	}
	return nil
}
