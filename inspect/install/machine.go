package install

import (
	"slices"

	"debscope/inspect/catalog"
	"debscope/parser"
	"debscope/parser/deb822"
	"debscope/parser/relation"
)

// A Machine is what a dpkg status file says of the system that a plan is for.
type Machine struct {
	// Arch is dpkg's own architecture, or else the commonest. It is empty if every package is "all".
	Arch string
	// Foreign are the installed packages of other architectures, which a plan does not see.
	Foreign []*parser.Package

	foreignNames map[string]bool
}

// HasForeign reports whether a package of another architecture has or provides a name.
func (m Machine) HasForeign(name string) bool { return m.foreignNames[name] }

// MachineOf reads a status file.
func MachineOf(status *catalog.File) Machine {
	m, provides := Machine{foreignNames: map[string]bool{}}, deb822.NewKey(relation.Provides.String())
	if i := slices.IndexFunc(status.Packages, func(p *parser.Package) bool { return p.Name == "dpkg" && p.Installed() && p.Arch != "all" }); i >= 0 {
		m.Arch = status.Packages[i].Arch
	} else if archs := catalog.Architectures([]*catalog.File{status}); len(archs) > 0 {
		m.Arch = archs[0]
	}
	for _, p := range status.Packages {
		if p.Installed() && p.Arch != m.Arch && p.Arch != "all" && p.Arch != "" {
			m.Foreign, m.foreignNames[p.Name] = append(m.Foreign, p), true
			for s := relation.Scan(p.Get(provides)); s.Next(); {
				m.foreignNames[s.Target().Name] = true
			}
		}
	}
	return m
}
