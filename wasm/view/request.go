package view

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"debscope/inspect/catalog"
	"debscope/wasm/parcel"
	"debscope/wasm/workspace"
)

// A request is a route, and the files that it is answered from.
type request struct {
	*workspace.Snapshot
	view string
	// subject is the rest of the path: a package's name, or a file's id.
	subject string
	params  url.Values
	// excerpt is set if the files are only the excerpt of a link.
	excerpt *parcel.Excerpt
	// linked is set if a link keeps the view to these files.
	linked []*workspace.File
	used   usedFiles
	chosen []*catalog.File
	// err is the first fault in a parameter. The accessors return a default meanwhile, to spare each view the checks.
	err error
}

// usedFiles are those that an answer drew on, which a link to it must name.
type usedFiles map[*workspace.File]bool

// parseRoute reads a query as URLSearchParams does; url.ParseQuery would refuse a semicolon or a stray percent sign.
func parseRoute(route string) *request {
	path, query, _ := strings.Cut(strings.TrimPrefix(route, "#"), "?")
	view, subject, _ := strings.Cut(strings.Trim(path, "/"), "/")
	r := &request{view: view, subject: unescape(subject), params: url.Values{}, used: usedFiles{}}
	for pair := range strings.SplitSeq(strings.ReplaceAll(query, "+", " "), "&") {
		if name, value, _ := strings.Cut(pair, "="); name != "" {
			r.params.Add(unescape(name), unescape(value))
		}
	}
	return r
}

func unescape(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}

func (r *request) fail(format string, args ...any) {
	r.err = cmp.Or(r.err, fmt.Errorf(format, args...))
}

func (r *request) text(name string) string { return r.params.Get(name) }

// version reads a version. It cannot hold a space, so one was a + in an address typed by hand.
func (r *request) version() string { return strings.ReplaceAll(r.text("version"), " ", "+") }

// list reads a parameter that is repeated, or holds values between commas.
func (r *request) list(name string) []string {
	return strings.FieldsFunc(strings.Join(r.params[name], ","), func(c rune) bool { return c == ',' })
}

func (r *request) number(name string, fallback int) int {
	if r.text(name) == "" {
		return fallback
	}
	n, err := strconv.ParseFloat(r.text(name), 64)
	if err != nil || n < 0 || n != math.Trunc(n) {
		r.fail("the value of %s must be a whole number from 0 up, not %q", name, r.text(name))
		return fallback
	}
	return int(min(n, math.MaxInt32))
}

func (r *request) flag(name string, fallback bool) bool {
	if r.text(name) == "" {
		return fallback
	}
	on, err := strconv.ParseBool(r.text(name))
	if err != nil {
		r.fail("the value of %s must be 0 or 1, not %q", name, r.text(name))
	}
	return on
}

const defaultLimit = 100

// page cuts a list down to the request's offset and limit, and makes a row of each item.
func page[Item, Row any](r *request, items []Item, row func(Item) Row) []Row {
	items = items[min(len(items), r.number("offset", 0)):]
	return each(items[:min(len(items), r.number("limit", defaultLimit))], row)
}

func each[Item, Row any](items []Item, row func(Item) Row) []Row {
	rows := make([]Row, len(items))
	for i, item := range items {
		rows[i] = row(item)
	}
	return rows
}

// link writes a route from a view, its subject, and pairs of names and values. Empty values are left out.
func link(view, subject string, pairs ...string) string {
	route := "/" + view
	if subject != "" {
		route += "/" + url.PathEscape(subject)
	}
	separator := "?"
	for i := 0; i < len(pairs); i += 2 {
		if pairs[i+1] != "" {
			route += separator + pairs[i] + "=" + url.QueryEscape(pairs[i+1])
			separator = "&"
		}
	}
	return route
}

// link is [link] within the request's choice of files, and within its link's files or excerpt.
func (r *request) link(view, subject string, pairs ...string) string {
	for _, id := range r.list("in") {
		pairs = append(pairs, "in", id)
	}
	if r.linked != nil {
		for _, address := range r.params["src"] {
			pairs = append(pairs, "src", address)
		}
	}
	return link(view, subject, append(pairs, "with", r.text("with"))...)
}

// with is the request's route with some parameters set, given as pairs.
func (r *request) with(view string, pairs ...string) string {
	params := maps.Clone(r.params)
	params.Del("offset")
	params.Del("limit")
	for i := 0; i < len(pairs); i += 2 {
		params.Set(pairs[i], pairs[i+1])
	}
	return routeOfParams(view, r.subject, params)
}

func routeOfParams(view, subject string, params url.Values) string {
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(params)) {
		for _, value := range params[name] {
			pairs = append(pairs, url.QueryEscape(name), value)
		}
	}
	return link(view, subject, pairs...)
}

// A Ref names one row of a catalog, and leads to its view.
type Ref struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	Arch    string `json:"arch"`
	Route   string `json:"route"`
}

// ref describes a row. Its route names the version and architecture only where the name alone leaves a choice.
func (r *request) ref(cat *catalog.Catalog, row catalog.RowID) Ref {
	e := cat.Row(row)
	if cat.OfSources() {
		return Ref{e.Name, e.Version, e.Arch, r.link("source", e.Name, "version", e.Version)}
	}
	ref := Ref{e.Name, e.Version, e.Arch, r.link("package", e.Name)}
	alone := (row == 0 || cat.Row(row-1).Name != e.Name) && (int(row)+1 == cat.Len() || cat.Row(row+1).Name != e.Name)
	if !alone || len(cat.Files) < len(r.packageFiles()) || r.text("arch") != "" {
		ref.Route = r.link("package", e.Name, "version", e.Version, "arch", e.Arch)
	}
	return ref
}
