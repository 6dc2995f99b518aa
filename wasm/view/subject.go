package view

import (
	"fmt"

	"debscope/inspect/catalog"
	"debscope/inspect/words"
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
			return subject, noRow, fmt.Errorf("no open file has or mentions a package named %s", name)
		}
		if len(cat.Relations().Providers(id)) > 0 {
			subject.State, subject.Synopsis = "virtual", "A virtual package: no package has this name, but some provide it."
		}
	}
	for _, tab := range [][2]string{{"package", "Package"}, {"dependents", "Dependents"}, {"graph", "Graph"}, {"install", "Install plan"}} {
		subject.Tabs = append(subject.Tabs, Tab{tab[1], r.link(tab[0], name, "version", version, "arch", arch), tab[0] == r.view})
	}
	return subject, row, nil
}
