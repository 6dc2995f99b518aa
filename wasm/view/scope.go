package view

import (
	"net/url"
	"slices"

	"debscope/inspect/catalog"
	"debscope/parser"
	"debscope/wasm/workspace"
)

// chosenFiles are the files that in= names, or else all.
func (r *request) chosenFiles() []*workspace.File {
	ids := r.list("in")
	if len(ids) == 0 {
		return r.available()
	}
	for _, id := range ids {
		if r.File(id) != nil {
			continue
		}
		// A repository that has published again has other bytes at the link's addresses.
		if fetched := r.namedFiles(nil); len(fetched) > 0 && !r.params.Has("with") {
			return fetched
		}
		r.fail("the file with the id %s is not open", id)
	}
	return slices.DeleteFunc(slices.Clone(r.available()), func(f *workspace.File) bool { return !slices.Contains(ids, f.ID()) })
}

// listsOf picks the lists of packages of some kinds, in the order of the kinds. Several packings of one give it once.
func listsOf(files []*workspace.File, kinds ...parser.Kind) []*catalog.File {
	var lists []*catalog.File
	files = distinct(files, func(f *workspace.File) bool { return f.Index != nil })
	for _, kind := range kinds {
		for _, file := range files {
			if file.Index.Kind == kind {
				lists = append(lists, file.Index)
			}
		}
	}
	return lists
}

// distinct picks the first file of each text among those that are wanted.
func distinct(files []*workspace.File, wanted func(*workspace.File) bool) (picked []*workspace.File) {
	seen := map[int]bool{}
	for _, f := range files {
		if wanted(f) && !seen[f.Text] {
			picked, seen[f.Text] = append(picked, f), f.Text != 0
		}
	}
	return picked
}

// packageFiles are the chosen files that list binary packages. Indexes come first, to speak for their rows.
func (r *request) packageFiles() []*catalog.File {
	if r.chosen == nil {
		r.chosen = listsOf(r.chosenFiles(), parser.KindPackages, parser.KindStatus, parser.KindDeb)
	}
	return r.chosen
}

// indexFiles are the chosen Packages indexes.
func (r *request) indexFiles() []*catalog.File { return listsOf(r.chosenFiles(), parser.KindPackages) }

// Scope is [workspace.Snapshot.Scope], and notes the files as used.
func (r *request) Scope(files []*catalog.File, arch string) *workspace.Scope {
	for _, file := range files {
		r.used[r.Owner(file)] = true
	}
	return r.Snapshot.Scope(files, arch)
}

func (r *request) withTranslations(files []*catalog.File) []*catalog.File {
	return slices.Concat(files, listsOf(r.available(), parser.KindTranslation))
}

// narrow returns the catalog of some files, cut down to one architecture and "all".
func (r *request) narrow(files []*catalog.File, arch string) *workspace.Scope {
	files = r.withTranslations(files)
	whole := r.Scope(files, "")
	if arch == "" || arch == "all" || len(whole.Archs) == 1 && whole.Native == arch {
		return whole
	}
	return r.Scope(files, arch)
}

// everything is the scope of tables.
func (r *request) everything() *workspace.Scope { return r.narrow(r.packageFiles(), r.text("arch")) }

// allIndexes is the chosen indexes, in every architecture.
func (r *request) allIndexes() *workspace.Scope {
	return r.narrow(r.indexFiles(), "")
}

// indexes is the scope of plans: what could be installed, in one architecture.
func (r *request) indexes() *workspace.Scope {
	return r.oneArchitecture(r.indexFiles())
}

// graphed is the scope of graphs: the indexes, unless only a status file or a .deb has the package.
func (r *request) graphed() *workspace.Scope {
	scope := r.indexes()
	if _, found := scope.Find(r.subject, r.version(), ""); !found {
		if _, elsewhere := r.everything().Find(r.subject, r.version(), ""); elsewhere || scope.Len() == 0 {
			return r.oneArchitecture(r.packageFiles())
		}
	}
	return scope
}

// oneArchitecture takes the architecture that is asked for, or else the commonest that has the route's package.
func (r *request) oneArchitecture(files []*catalog.File) *workspace.Scope {
	arch := r.text("arch")
	if arch == "" || arch == "all" {
		whole := r.narrow(files, "")
		arch = whole.Native
		if _, native := whole.Find(r.subject, r.version(), arch); !native {
			if row, found := whole.Find(r.subject, r.version(), ""); found {
				arch = whole.Row(row).Arch
			}
		}
	}
	return r.narrow(files, arch)
}

// sources is the scope of source packages.
func (r *request) sources() *workspace.Scope {
	return r.Scope(listsOf(r.chosenFiles(), parser.KindSources), "")
}

// unscoped is the same request over all the available files, for links from one kind of file to another.
func (r *request) unscoped() *request {
	return &request{Snapshot: r.Snapshot, view: r.view, excerpt: r.excerpt, linked: r.linked, used: r.used, params: url.Values{"with": r.params["with"], "src": r.params["src"]}}
}
