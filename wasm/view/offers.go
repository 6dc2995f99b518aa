package view

import (
	"net/url"
	"path"
	"slices"
	"strings"

	"debscope/parser"
	"debscope/wasm/workspace"
)

// Offers are the indexes that can be fetched from beside the Releases that came from an address.
type Offers struct {
	Rows []Offer `json:"rows"`
}

// An Offer is one index, in the smallest form that its Release lists.
type Offer struct {
	Name string `json:"name"`
	URL  string `json:"url"`
	Size int64  `json:"size"`
}

// offers answers /offers, or /offers/ID for one Release.
func offers(r *request) (*Offers, error) {
	view := &Offers{}
	for _, file := range r.Files {
		base, err := url.Parse(file.URL)
		if err != nil || file.URL == "" || file.Kind() != parser.KindRelease || r.subject != "" && r.subject != file.ID() {
			continue
		}
		smallest := map[string]int{}
		for _, listed := range file.Doc.Files {
			index := parser.UnpackedName(listed.Name)
			if !slices.Contains([]string{"Packages", "Sources", "Translation-en"}, path.Base(index)) ||
				strings.Contains(index, "debian-installer/") || strings.Contains(index, "..") || strings.HasSuffix(listed.Name, ".lzma") {
				continue
			}
			offer := Offer{index, base.ResolveReference(&url.URL{Path: "./" + listed.Name}).String(), listed.Size}
			if i, known := smallest[index]; !known {
				smallest[index], view.Rows = len(view.Rows), append(view.Rows, offer)
			} else if offer.Size < view.Rows[i].Size {
				view.Rows[i] = offer
			}
		}
	}
	view.Rows = slices.DeleteFunc(view.Rows, func(offer Offer) bool {
		return offer.Size == 0 || slices.ContainsFunc(r.Files, func(f *workspace.File) bool { return f.URL == offer.URL })
	})
	slices.SortStableFunc(view.Rows, func(a, b Offer) int { return b.rank() - a.rank() })
	return view, nil
}

// rank puts the main component first, which nearly everyone wants.
func (o Offer) rank() int {
	if strings.HasPrefix(o.Name, "main/") {
		return 1
	}
	return 0
}
