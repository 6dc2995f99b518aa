package view

import (
	"fmt"

	"debscope/wasm/workspace"
)

// Warm builds, ahead of need, what the first search and the first package view would wait for. It calls pause before
// each part.
func Warm(w *workspace.Workspace, pause func()) {
	for _, build := range []func(*workspace.Scope){
		func(scope *workspace.Scope) { scope.Index.Warm() },
		func(scope *workspace.Scope) { scope.Relations() },
		func(scope *workspace.Scope) { hasBaseSystem(scope) },
		func(scope *workspace.Scope) { binariesOf(scope, "") },
	} {
		pause()
		build((&request{Snapshot: w.Snapshot(workspace.Loaded), used: usedFiles{}}).everything())
	}
}

// Rehearse opens and searches a made-up index. A browser compiles each function when it is first called, and again when
// it proves hot; this moves both from the first drop to the start, when nobody waits.
func Rehearse() {
	var text []byte
	for i := range 1500 {
		text = fmt.Appendf(text, "Package: p%d\nVersion: 1.%[1]d-1\nArchitecture: all\nMaintainer: A Team\nDepends: p%d (>= 1) | q\nSize: 1\nDescription: Some Words\n\n", i*7919%1500, (i*7919+1)%1500)
	}
	w := workspace.New(func(workspace.Status) {})
	w.Open([]workspace.Input{{Content: workspace.Bytes(text)}}, nil)
	for _, route := range []string{"/menu", "/packages?q=p1+words", "/packages?q=maintainer:team", "/install/p1", "/package/p1"} {
		if model, err := Answer(w, route, false); err == nil {
			_, _ = JSON(model)
		}
	}
}
