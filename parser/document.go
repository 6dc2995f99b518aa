// Package parser turns the bytes of a Debian metadata file into a typed document.
//
// [Read] is the way in. It knows packing and kind by content, never by name, and reports what is irregular as
// diagnostics: one bad stanza never costs the rest. The packages below this one each hold one of its steps.
package parser

import (
	"debscope/parser/deb822"
	"debscope/parser/unpack"
)

// Kind says what a file is.
type Kind string

// The kinds of file.
const (
	Packages Kind = "packages"
	Other    Kind = "other"
)

// A Document is a file that has been read.
type Document struct {
	Kind    Kind
	Packing unpack.Format
	// File holds the text, its stanzas and the diagnostics.
	*deb822.File
	// Packages has one entry for each stanza that names a package.
	Packages []*Package
}

func (d *Document) addPackages(stanzas []deb822.Stanza) {
	batch := make([]Package, len(stanzas))
	soundVersion := ""
	for i, stanza := range stanzas {
		var named bool
		if batch[i], named = newPackage(stanza, &soundVersion, &d.Diagnostics); named {
			d.Packages = append(d.Packages, &batch[i])
		}
	}
}
