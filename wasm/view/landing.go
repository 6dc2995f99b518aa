package view

import (
	"path"
	"slices"

	"debscope/parser"
	"debscope/wasm/workspace"
)

// Landing is the view that newly opened files call for.
func Landing(s *workspace.Snapshot, keys []int) string {
	added := slices.DeleteFunc(slices.Clone(s.Files), func(f *workspace.File) bool { return !slices.Contains(keys, f.Key) })
	count := map[parser.Kind]int{}
	for _, file := range added {
		count[file.Kind()]++
	}
	lead := leadDocument(added)
	indexes := count[parser.KindStatus] + len(distinct(added, func(f *workspace.File) bool { return f.Kind() == parser.KindPackages }))
	switch {
	case len(added) == 0:
		return ""
	case len(added) == 2 && count[parser.KindBuildinfo] == 2 && added[0].ID() != added[1].ID():
		added = inOrder(added)
		return link("diff", "", "old", added[0].ID(), "new", added[1].ID())
	// Several releases with their indexes are apt's lists, which people open to look things up.
	case lead != nil && (lead.Kind() != parser.KindRelease || indexes == 0 || count[parser.KindDeb] > 0 || count[parser.KindRelease] <= 2 && indexes <= 2):
		return ownRoute(lead)
	case indexes > 0:
		return "/packages"
	case count[parser.KindSources] > 0:
		return "/sources"
	}
	if lead := leadDocument(s.Files); lead != nil && count[parser.KindKeyring]+count[parser.KindSignature] > 0 {
		return ownRoute(lead)
	}
	if lister := leadDocument(listersOf(s.Files, added)); lister != nil {
		return ownRoute(lister)
	}
	switch {
	case count[parser.KindKeyring] > 0:
		return "/keys"
	case count[parser.KindDeb] == 1:
		return ownRoute(added[slices.IndexFunc(added, func(f *workspace.File) bool { return f.Kind() == parser.KindDeb })])
	case count[parser.KindDeb] > 1, count[parser.KindTranslation] > 0 && len(listsOf(s.Files, parser.KindPackages)) > 0:
		return "/packages"
	}
	return "/files"
}

// leadDocument picks the document that lists the others: the last of the highest kind, and signed if one is.
func leadDocument(files []*workspace.File) *workspace.File {
	var lead *workspace.File
	best := 0
	for _, file := range files {
		rank := 2 * (1 + slices.Index([]parser.Kind{parser.KindBuildinfo, parser.KindDsc, parser.KindRelease, parser.KindChanges}, file.Kind()))
		if rank == 0 || file.ID() == "" || file.Doc == nil {
			continue
		}
		if file.Doc.Signed != nil {
			rank++
		}
		if rank >= best {
			lead, best = file, rank
		}
	}
	return lead
}

// listersOf picks the documents that list any of some files by name.
func listersOf(documents, files []*workspace.File) []*workspace.File {
	names := map[string]bool{}
	for _, file := range files {
		names[path.Base(file.Name)] = true
	}
	return slices.DeleteFunc(slices.Clone(documents), func(f *workspace.File) bool {
		return f.Doc == nil || !slices.ContainsFunc(f.Doc.Files, func(listed parser.ListedFile) bool { return names[listed.Name] })
	})
}
