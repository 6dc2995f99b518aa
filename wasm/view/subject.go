package view

import (
	"fmt"

	"debscope/inspect/catalog"
	"debscope/inspect/words"
	"debscope/parser"
)

// A Subject is the package that a view is about, for the heading that such views share.
type Subject struct {
	Name string `json:"name"`
	// State is "real", "virtual" (only provided) or "missing" (only asked for).
	State   string `json:"state"`
	Version string `json:"version"`
	Arch    string `json:"arch"`
	// Synopsis is the package's own, or says what its state means.
	Synopsis string `json:"synopsis"`
	// Tabs lead to the other views of the same package.
	Tabs []Tab `json:"tabs"`
}

// A Tab is a link in a row of alternatives.
type Tab struct {
	Label   string `json:"label"`
	Route   string `json:"route"`
	Current bool   `json:"current"`
}

const noRow catalog.RowID = -1

// findSubject looks up the package that the route names. The row is noRow unless it is real.
func (r *request) findSubject(cat *catalog.Catalog) (Subject, catalog.RowID, error) {
	name, version, arch := r.subject, r.version(), r.text("arch")
	subject := Subject{Name: name, State: "missing", Synopsis: "Other packages name it, but it is not in the loaded files."}
	row, found := cat.Find(name, version, arch)
	switch first, end := cat.Named(name); {
	case found:
		e := cat.Row(row)
		subject = Subject{Name: name, State: "real", Version: e.Version, Arch: e.Arch, Synopsis: cat.Synopsis(row)}
	case name == "":
		return subject, noRow, fmt.Errorf("name a package, as in /%s/curl", r.view)
	case first < end && version != "":
		return subject, noRow, fmt.Errorf("the open files have no version %s of %s", version+words.Prefixed(" for ", arch), name)
	case first < end:
		return subject, noRow, fmt.Errorf("the open files do not have %s for %s", name, arch)
	default:
		id, known := cat.Relations().Lookup(name)
		if !known {
			all := r.narrow(r.packageFiles(), "")
			if row, elsewhere := all.Find(name, "", ""); elsewhere {
				return subject, noRow, fmt.Errorf("this view does not cover %s, which only %s has, for %s", name, all.Row(row).File.Name, all.Row(row).Arch)
			}
			return subject, noRow, fmt.Errorf("no open file has or mentions a package named %s", name)
		}
		if len(cat.Relations().Providers(id)) > 0 {
			subject.State, subject.Synopsis = "virtual", "A virtual package: no package has this name, but some provide it."
		}
	}
	subject.Tabs = r.subjectTabs(cat, row, found)
	return subject, row, nil
}

func (r *request) subjectTabs(cat *catalog.Catalog, row catalog.RowID, found bool) []Tab {
	tab := func(view, label, version string) Tab {
		return Tab{label, r.link(view, r.subject, "version", version, "arch", r.text("arch")), view == r.view}
	}
	version := r.version()
	tabs := []Tab{tab("package", "Package", version), tab("dependents", "Dependents", version), tab("graph", "Graph", version)}
	// A plan takes its packages from indexes, which need not have what a status file or a .deb has.
	isIndexed := func(row catalog.RowID) bool { return cat.Row(row).File.Kind == parser.KindPackages }
	offered := !found && len(r.indexFiles()) > 0 || r.view == "install"
	for other, end := cat.Named(r.subject); other < end; other++ {
		offered = offered || isIndexed(other)
	}
	if !offered {
		return tabs
	}
	if found && !isIndexed(row) {
		version = ""
	}
	return append(tabs, tab("install", "Install plan", version))
}
