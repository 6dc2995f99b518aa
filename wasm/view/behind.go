package view

import (
	"slices"

	"debscope/inspect/catalog"
	"debscope/inspect/signature"
	"debscope/inspect/trust"
	"debscope/parser"
	"debscope/wasm/workspace"
)

// filesBehind are the files that the view cannot do without, and those that add to it.
func (s *sharing) filesBehind() (needed, optional []*workspace.File) {
	switch model := s.model.(type) {
	case *Review:
		return s.reviewed()
	case *Package:
		if len(model.Stanzas) > 0 {
			needed = s.describing(model.cat, model.rows[0])
		}
	case *Source:
		needed = s.describing(model.cat, model.row)
	}
	translated := s.restsOnTranslations()
	whole := needed == nil
	for _, file := range s.available() {
		switch {
		case !s.used[file] && (s.view != "" || file.URL == "") || slices.Contains(needed, file):
		case whole && (file.Kind() != parser.KindTranslation || translated) && (file.Kind() != parser.KindRelease || s.view == "text" || s.view == "health"):
			needed = append(needed, file)
		default:
			optional = append(optional, file)
		}
	}
	return needed, optional
}

// describing are the files without which a row would look otherwise: the first that has it, or all if they conflict.
// There are none if in= has chosen the files.
func (s *sharing) describing(cat *catalog.Catalog, row catalog.RowID) []*workspace.File {
	entries := cat.Entries(row)
	if len(s.list("in")) > 0 {
		return nil
	} else if !cat.HashesDiffer(row) {
		entries = entries[:1]
	}
	return slices.Compact(each(entries, func(e catalog.Entry) *workspace.File { return s.Owner(e.File) }))
}

// restsOnTranslations reports whether a table would have other rows without the long descriptions.
func (s *sharing) restsOnTranslations() bool {
	table, isTable := s.model.(*Table)
	if !isTable || s.text("q") == "" || len(listsOf(s.available(), parser.KindTranslation)) == 0 {
		return false
	}
	plain := s.Scope(table.scope.Files, s.text("arch")).Index.Search(table.query, s.flag("newest", false))
	return !slices.Equal(slices.Sorted(slices.Values(plain)), slices.Sorted(slices.Values(table.rows)))
}

// reviewed is a document, and the metadata in its chain.
func (s *sharing) reviewed() (needed, optional []*workspace.File) {
	desk, file := s.Desk(), s.File(s.subject)
	review := desk.Review(desk.Judged(file))
	needed = []*workspace.File{file}
	for _, detached := range review.Signing.Detached {
		needed = append(needed, desk.Opened(detached))
	}
	if key := s.loneKeyFile(review.Signing.Best()); key != nil {
		optional = append(optional, key)
	}
	for _, a := range review.Artifacts {
		for _, found := range a.Files {
			switch other := desk.Opened(found); {
			case !other.IsMetadata():
			case a.Status == trust.Mismatch:
				// Without it the receiver would see a better verdict than the sender meant to show.
				needed = append(needed, other)
			default:
				optional = append(optional, other)
			}
		}
	}
	return needed, optional
}

// loneKeyFile is the file that holds a signer's key and no other, unless another file may hold a revocation of it.
func (s *sharing) loneKeyFile(best *trust.Signature) *workspace.File {
	if best == nil || best.Key == nil || len(best.Key.Rings) != 1 {
		return nil
	}
	var lone *workspace.File
	for _, file := range s.Files {
		switch {
		case file.Kind() != parser.KindKeyring:
		case slices.Equal(file.Doc.Keyring.Fingerprints(), []string{best.Key.Fingerprint}):
			lone = file
		case best.Grade < signature.Good:
			return nil
		}
	}
	return lone
}
