package view

import (
	"bytes"
	"slices"
	"strings"

	"debscope/inspect/query"
	"debscope/inspect/words"
	"debscope/parser"
	"debscope/wasm/parcel"
	"debscope/wasm/workspace"
)

// Received is what a link brought, for the page to act on.
type Received struct {
	// Wanted are the files that it names and that are not open.
	Wanted []WantedFile `json:"wanted"`
	// Notice is set while the view is drawn from the link's excerpt, or from only some of the open files.
	Notice string `json:"notice,omitempty"`
	// Instead leads to the view from all of them.
	Instead *Tab `json:"instead,omitempty"`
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
	p, err := inner.decodeParcel()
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
			". Nothing vouches for it, and it is not the whole index. For the full view, open the sender's " + words.Agree(len(lacking), "file") + ": " + words.List(lacking) + "."
	} else if leftOut := inner.confine(p); len(lacking) == 0 && len(leftOut) > 0 {
		view.Notice = "This view uses only the files that its link names. It leaves out " + words.List(each(leftOut, (*workspace.File).Label)) + "."
		view.Instead = inner.unlinked("Use all the open files")
	}
	return view, nil
}

// decodeParcel gives an empty one for a route that has none.
func (r *request) decodeParcel() (*parcel.Parcel, error) {
	if !r.params.Has("with") {
		return &parcel.Parcel{}, nil
	}
	return parcel.Decode(r.text("with"))
}

// readCarried reads what came in a link, which may be packed again inside it.
func readCarried(data []byte) (*parser.Document, error) {
	return parser.Read(bytes.NewReader(data), int64(len(data)), parser.Options{UsedBytes: parser.MaxBytes - parcel.MaxUnpacked})
}

func isSmallDocument(data []byte) bool {
	doc, err := readCarried(data)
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

// isCoveredBy reports whether an excerpt is enough for the route: the view that it was cut for, a search in that, or
// a package of a table.
func (r *request) isCoveredBy(e *parcel.Excerpt) bool {
	if e == nil || !slices.Contains([]string{"package", "packages", "source", "sources", "graph", "install", "fields"}, r.view) {
		return false
	}
	cutFor := parseRoute(e.Route)
	if r.view == "fields" || r.essence("q") == cutFor.essence("q") {
		return true
	}
	if r.view+"s" != cutFor.view && r.view != cutFor.view || r.view != "package" && r.view != "source" {
		return false
	}
	files := excerptFiles(e)
	lists := listsOf(files.Files, parser.KindPackages, parser.KindStatus, parser.KindDeb, parser.KindSources)
	_, found := files.Scope(lists, "").Find(r.subject, r.version(), "")
	return found
}

// unwrap deals with a link: the view is kept to its files if they are open, and else its excerpt stands in if it can.
func (r *request) unwrap() error {
	if !r.params.Has("with") && !r.params.Has("src") {
		return nil
	}
	p, err := r.decodeParcel()
	if err != nil {
		return err
	}
	switch lacking := r.lacking(p); {
	case len(lacking) == 0:
		r.confine(p)
	case r.isCoveredBy(p.Excerpt):
		r.Snapshot, r.excerpt = excerptFiles(p.Excerpt), p.Excerpt
		r.params.Del("in")
	default:
		failure := &Failure{Message: "This view needs " + words.List(lacking) + ", which the link does not carry. Drop " + words.Agree(len(lacking), "it|them") + " on this page."}
		if len(r.Files) > 0 {
			failure.Instead = r.unlinked("Show it from the files that are open instead")
		} else if p.Excerpt != nil {
			cutFor := parseRoute(p.Excerpt.Route)
			failure.Instead = &Tab{Label: "Back to the view that was shared", Route: cutFor.with(cutFor.view, "with", r.text("with"))}
		}
		return failure
	}
	return nil
}

// withinExcerpt adapts a search to an excerpt, whose rows all answer the sender's search, even if they lack the fields
// that made them match. Any other term about such a field has no answer.
func (r *request) withinExcerpt(q *query.Query) (*query.Query, error) {
	text, senders := strings.TrimSpace(r.text("q")), strings.TrimSpace(parseRoute(r.excerpt.Route).text("q"))
	if text == senders {
		return q.Unfiltered(), nil
	}
	if added, narrows := strings.CutPrefix(text, senders+" "); narrows && !strings.Contains(text, "OR") {
		if rest, err := query.Parse(added); err == nil {
			q = rest
		}
	}
	for _, field := range q.Fields() {
		if hasName(r.excerpt.Omitted, field.Origin()) {
			return nil, &Failure{Message: "The link left out " + field.Title + ", so only the sender's file can answer this search.", Mark: &Mark{Text: text}}
		}
	}
	return q, nil
}
