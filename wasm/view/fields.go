package view

import (
	"maps"
	"slices"
	"strings"

	"debscope/inspect/pace"
	"debscope/inspect/query"
	"debscope/parser"
	"debscope/wasm/workspace"
)

// FieldNames lists what a table can show as columns.
type FieldNames struct {
	Fields []Column `json:"fields"`
}

// maxFieldNames is far more than real indexes have. Any other field can still be named in a route.
const maxFieldNames = 500

func fieldNames(r *request) (*FieldNames, error) {
	scope := r.everything()
	if r.text("of") == "sources" {
		scope = r.sources()
	}
	return workspace.Memo(scope, "fields", nil, func() *FieldNames {
		names := map[string]bool{"@file": true, "@src": true}
		for _, file := range scope.Files {
			if file.Kind == parser.KindStatus {
				names["@state"] = true
			}
			for i, p := range file.Packages {
				pace.Step(i)
				for name := range p.Names() {
					if !names[name] && len(names) < maxFieldNames {
						names[name] = true
					}
				}
			}
		}
		fields := each(slices.Sorted(maps.Keys(names)), func(name string) Column { return column(scope.Index.Field(name), query.Summary{}) })
		slices.SortStableFunc(fields, func(a, b Column) int { return strings.Compare(a.Field, b.Field) })
		return &FieldNames{slices.CompactFunc(fields, func(a, b Column) bool { return a.Field == b.Field })}
	}), nil
}
