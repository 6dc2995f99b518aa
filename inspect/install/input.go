package install

import (
	"cmp"
	"slices"
	"strings"

	"debscope/inspect/catalog"
	"debscope/inspect/pace"
	"debscope/inspect/trust"
	"debscope/parser"
	"debscope/parser/relation"
)

// HasBaseSystem reports whether a catalog can stand by itself. It must have Essential packages, and must not lack what
// they need, nor dpkg or the C library if it asks for them: an archive of updates has only some of each.
func HasBaseSystem(cat *catalog.Catalog) bool {
	rels := cat.Relations()
	absent := func(name catalog.NameID) bool {
		first, end := rels.Rows(name)
		return first == end && len(rels.Providers(name)) == 0
	}
	for _, name := range []string{"dpkg", "libc6"} {
		if id, mentioned := rels.Lookup(name); mentioned && absent(id) {
			return false
		}
	}
	found := false
	for i, e := range cat.InFileOrder() {
		if pace.Step(i); !strings.EqualFold(e.Get(parser.FieldEssential), "yes") {
			continue
		}
		found = true
		for clause := range rels.Clauses(e.Row) {
			if clause[0].Kind <= relation.Depends && !slices.ContainsFunc(clause, func(link catalog.Link) bool { return !absent(link.Name) }) {
				return false
			}
		}
	}
	return found
}

// MissingComponents names the components of a Release that have packages for an architecture, and no open index.
func MissingComponents(release *parser.Release, artifacts []trust.Artifact, arch string) []string {
	var missing []string
	for _, component := range release.Components {
		// Debian's security archive calls main "updates/main".
		index := component[strings.LastIndexByte(component, '/')+1:] + "/binary-" + arch + "/Packages"
		listed, open, empty := false, false, false
		for _, a := range artifacts {
			if parser.UnpackedName(a.Name) == index {
				listed, open, empty = true, open || len(a.Files) > 0, empty || a.Size == 0
			}
		}
		if listed && !open && !empty {
			missing = append(missing, component)
		}
	}
	return missing
}

// Priority is the pin priority that apt gives the packages of a Release, which may be nil (apt_preferences(5)).
func Priority(release *parser.Release) int {
	switch {
	case release == nil || !release.NotAutomatic:
		return 500
	case release.ButAutomaticUpgrades:
		return 100
	}
	return 1
}

// An Index is a list of packages, and the Release that it belongs to if that is open.
type Index struct {
	*catalog.File
	Release *parser.Release
}

// MixedSuites names the suites among some indexes if they do not belong together: two releases of one origin, or two
// base systems. A release's updates and backports belong to it, and a vendor's repository is no suite of another.
func MixedSuites(cat *catalog.Catalog, indexes []Index) []string {
	families := map[string][]string{}
	for _, index := range indexes {
		if r := index.Release; r != nil {
			family, _, _ := strings.Cut(strings.ReplaceAll(cmp.Or(r.Codename, r.Suite), "/", "-"), "-")
			if !slices.Contains(families[r.Origin], family) && !r.NotAutomatic {
				families[r.Origin] = append(families[r.Origin], family)
			}
		}
	}
	for _, index := range indexes {
		if index.Release != nil && len(families[index.Release.Origin]) > 1 {
			return families[index.Release.Origin]
		}
	}
	// The major version of base-files is that of the release.
	var majors, names []string
	for row, end := cat.Named("base-files"); row < end; row++ {
		e := cat.Row(row)
		major := e.Version[:len(e.Version)-len(strings.TrimLeft(e.Version, "0123456789"))]
		if !slices.Contains(majors, major) {
			majors, names = append(majors, major), append(names, e.File.Name+" (base-files "+e.Version+")")
		}
	}
	if len(names) < 2 {
		return nil
	}
	return names
}
