package view

import (
	"slices"

	"debscope/inspect/words"
	"debscope/parser"
	"debscope/wasm/workspace"
)

// Menu lists the views that the open files give something to show.
type Menu struct {
	Items []MenuItem `json:"items"`
	// Formats are those that the view named by for= can be saved in.
	Formats []Format `json:"formats"`
}

// A MenuItem leads to a view.
type MenuItem struct {
	Label string `json:"label"`
	Route string `json:"route"`
	Count string `json:"count,omitempty"`
	// Alert says why the item needs a look.
	Alert string `json:"alert,omitempty"`
}

func menu(r *request) (*Menu, error) {
	m := &Menu{Formats: formatsOf(r.text("for"))}
	add := func(shown bool, label, route string) {
		if shown {
			m.Items = append(m.Items, MenuItem{Label: label, Route: route})
		}
	}
	add(len(r.packageFiles()) > 0, "Packages", "/packages")
	add(len(listsOf(r.Files, parser.KindSources)) > 0, "Sources", "/sources")
	add(len(listsOf(r.Files, parser.KindPackages)) > 0, "Installability", "/installability")
	add(len(r.Files) > 0, "Health", "/health")
	add(len(r.comparableFiles()) > 1, "Compare", "/diff")
	if lead := leadDocument(r.Files); lead != nil {
		add(true, "Review", link("review", lead.ID()))
	}
	add(slices.ContainsFunc(r.Files, func(f *workspace.File) bool { return f.Kind() == parser.KindKeyring || f.Kind().ListsFiles() }), "Keys", "/keys")
	add(true, "Versions", "/compare")
	if len(r.Files) > 0 {
		m.Items = append(m.Items, MenuItem{"Files", "/files", words.Number(len(r.Files)), r.fileAlert()})
	}
	return m, nil
}

func (r *request) fileAlert() string {
	refused, irregular := 0, 0
	for _, file := range r.Files {
		if r.isRefused(file) {
			refused++
		} else if file.Doc != nil && file.Doc.Diagnostics.Total() > 0 {
			irregular++
		}
	}
	switch {
	case refused > 0:
		return words.Count(refused, "file") + " could not be opened"
	case irregular > 0:
		return words.Count(irregular, "file has|files have") + " problems"
	}
	return ""
}
