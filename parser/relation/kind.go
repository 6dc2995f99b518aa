package relation

import "strings"

// Kind is one of the fields that hold relations.
type Kind uint8

// The kinds: those of binary packages, of source packages, and of a build's record.
const (
	PreDepends Kind = iota
	Depends
	Recommends
	Suggests
	Enhances
	Breaks
	Conflicts
	Replaces
	Provides
	BuiltUsing
	StaticBuiltUsing
	BuildDepends
	BuildDependsArch
	BuildDependsIndep
	BuildConflicts
	BuildConflictsArch
	BuildConflictsIndep
	InstalledBuildDepends
)

var fieldNames = [...]string{
	PreDepends:            "Pre-Depends",
	Depends:               "Depends",
	Recommends:            "Recommends",
	Suggests:              "Suggests",
	Enhances:              "Enhances",
	Breaks:                "Breaks",
	Conflicts:             "Conflicts",
	Replaces:              "Replaces",
	Provides:              "Provides",
	BuiltUsing:            "Built-Using",
	StaticBuiltUsing:      "Static-Built-Using",
	BuildDepends:          "Build-Depends",
	BuildDependsArch:      "Build-Depends-Arch",
	BuildDependsIndep:     "Build-Depends-Indep",
	BuildConflicts:        "Build-Conflicts",
	BuildConflictsArch:    "Build-Conflicts-Arch",
	BuildConflictsIndep:   "Build-Conflicts-Indep",
	InstalledBuildDepends: "Installed-Build-Depends",
}

// String returns the field's name.
func (k Kind) String() string { return fieldNames[k] }

// KindOf returns the kind of the named field, in any case, and whether it holds relations.
func KindOf(fieldName string) (Kind, bool) {
	for k := PreDepends; k <= InstalledBuildDepends; k++ {
		// Equal lengths also keep out the Unicode letters that fold to ASCII ones.
		if name := fieldNames[k]; len(name) == len(fieldName) && strings.EqualFold(name, fieldName) {
			return k, true
		}
	}
	return 0, false
}
