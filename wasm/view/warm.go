package view

import "debscope/wasm/workspace"

// Warm builds, ahead of need, what the first search and the first package view would wait for.
func Warm(s *workspace.Snapshot) {
	scope := (&request{Snapshot: s}).everything()
	scope.Index.Warm()
	scope.Relations()
	binariesOf(scope, "")
}
