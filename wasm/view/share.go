package view

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"debscope/inspect/words"
	"debscope/parser"
	"debscope/wasm/parcel"
	"debscope/wasm/workspace"
)

// Share is a link to a view, and what it gives away.
type Share struct {
	// Route goes after the # of the page's address.
	Route    string   `json:"route"`
	Contents []string `json:"contents"`
}

// The most characters in a link, the page's address included.
const (
	longestLink         = 4000
	longestDocumentLink = 16_000
)

// A sharing is a link that is being put together.
type sharing struct {
	*request
	model  any
	parcel parcel.Parcel
	// taken is the length of the page's address.
	taken int
}

// share answers /share?route=ROUTE&taken=N.
func share(r *request) (*Share, error) {
	s := &sharing{request: parseRoute(r.text("route")), taken: r.number("taken", 0)}
	s.Snapshot = r.Snapshot
	received := s.text("with")
	if s.view != "" {
		var err error
		if s.model, err = s.draw(); err != nil {
			return nil, err
		}
	}
	if s.excerpt != nil {
		s.params.Set("with", received)
		return &Share{s.route(), []string{"The excerpt that came to you in a link."}}, nil
	}
	if s.params.Del("src"); s.linked != nil {
		s.params.Del("with")
	}
	if p, ok := s.model.(*Package); ok && len(p.Versions) > 0 {
		// The receiver may have newer ones.
		s.params.Set("version", p.Version)
	}

	needed, optional := s.filesBehind()
	for _, file := range needed {
		s.name(file, false)
	}
	s.carry(needed, optional)
	for _, file := range optional {
		// An address that fails would hold up a view that the link itself can show.
		if file.URL != "" && needed != nil && needed[0].URL == "" {
			continue
		}
		if s.name(file, true); s.length() > longestLink && !s.carries(file) {
			s.forget(file)
		}
	}
	return &Share{s.route(), s.contents()}, nil
}

// name adds a file's address, or else its id and its name without any folder.
func (s *sharing) name(file *workspace.File, optional bool) {
	switch {
	case file.URL != "":
		if !slices.Contains(s.params["src"], file.URL) {
			s.params.Add("src", file.URL)
		}
	case s.indexOf(file) < 0:
		s.parcel.Files = append(s.parcel.Files, parcel.File{Name: file.LabelWithoutFolder(), ID: file.ID(), Optional: optional})
		if s.view != "review" {
			// The earlier file speaks for a row, so the receiver needs the sender's order.
			place := func(f parcel.File) int { return slices.Index(s.available(), s.File(f.ID)) }
			slices.SortStableFunc(s.parcel.Files, func(a, b parcel.File) int { return place(a) - place(b) })
		}
	}
}

func (s *sharing) forget(file *workspace.File) {
	s.params["src"] = slices.DeleteFunc(s.params["src"], func(url string) bool { return url == file.URL })
	s.parcel.Files = slices.DeleteFunc(s.parcel.Files, func(f parcel.File) bool { return f.ID == file.ID() && f.Optional })
}

func (s *sharing) indexOf(file *workspace.File) int {
	return slices.IndexFunc(s.parcel.Files, func(f parcel.File) bool { return f.ID == file.ID() })
}

func (s *sharing) carries(file *workspace.File) bool {
	i := s.indexOf(file)
	return i >= 0 && s.parcel.Files[i].Data != nil
}

// carry packs documents whole while they fit, or else an excerpt of the indexes.
func (s *sharing) carry(needed, optional []*workspace.File) {
	if len(s.parcel.Files) > 0 && !travelsWhole(needed[0].Kind()) {
		s.cutExcerpt()
		return
	}
	room := int64(parcel.MaxUnpacked / 2)
	for i, file := range slices.Concat(needed, optional) {
		size := file.Content.Size()
		if file.URL != "" || !travelsWhole(file.Kind()) || size > room {
			continue
		}
		s.name(file, i >= len(needed))
		data, packed := make([]byte, size), &s.parcel.Files[s.indexOf(file)]
		if n, _ := file.Content.ReadAt(data, 0); n < len(data) {
			continue
		}
		if packed.Data, room = data, room-size; s.length() > longestDocumentLink {
			packed.Data = nil
			s.forget(file)
		}
	}
}

// travelsWhole is false for indexes: what comes in a link must never join the receiver's catalog.
func travelsWhole(kind parser.Kind) bool {
	return kind.ListsFiles() || kind == parser.KindSignature || kind == parser.KindKeyring
}

// route writes the link. The parcel comes last, where a cut is sure to hit it.
func (s *sharing) route() string {
	params := maps.Clone(s.params)
	with := params.Get("with")
	params.Del("with")
	if len(s.parcel.Files) > 0 {
		with = s.parcel.Encode()
	}
	route := routeOfParams(s.view, s.subject, params)
	if with == "" {
		return route
	}
	return route + map[bool]string{true: "&", false: "?"}[strings.Contains(route, "?")] + "with=" + with
}

func (s *sharing) length() int { return s.taken + len(s.route()) }

func (s *sharing) contents() []string {
	contents := []string{"The view, with its search and settings."}
	for _, url := range s.params["src"] {
		contents = append(contents, "The address "+url+", from which the receiver's browser gets the file.")
	}
	if review, ok := s.model.(*Review); ok {
		contents = append(contents, "Not your verdict ("+review.Verdict+"): the receiver's rests on their own keys and files.")
	}
	var whole, named, lacking []string
	for _, file := range s.parcel.Files {
		if file.Data != nil {
			whole = append(whole, file.Name)
			continue
		}
		if named = append(named, file.Name); !file.Optional {
			lacking = append(lacking, file.Name)
		}
	}
	if len(whole) > 0 {
		contents = append(contents, "The whole of "+strings.Join(whole, ", ")+".")
	}
	if len(named) > 0 {
		contents = append(contents, "The name and a hash of "+strings.Join(named, ", ")+".")
	}
	if e := s.parcel.Excerpt; e != nil {
		stanzas := words.Count(bytes.Count(e.Text, []byte("\n\n")), "stanza")
		return append(contents, fmt.Sprintf("An excerpt of %s%s, so that anyone sees this view at once.", stanzas, words.Prefixed(" without ", words.List(e.Omitted))))
	}
	if len(lacking) > 0 {
		return append(contents, "Not the data, which is too much for a link: the receiver is asked for "+words.List(lacking)+".")
	}
	return contents
}
