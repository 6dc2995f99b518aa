package view

import (
	"fmt"

	"debscope/wasm/workspace"
)

// Export returns a route's content in a format.
func Export(w *workspace.Workspace, route, format string) ([]byte, error) {
	r := parseRoute(route)
	if r.view != "text" || format != "deb822" {
		return nil, fmt.Errorf("this view cannot be saved as %q", format)
	}
	r.Snapshot = w.Snapshot(workspace.Loaded)
	file, err := r.document(r.subject)
	if err != nil {
		return nil, err
	}
	return []byte(file.Doc.WholeText()), nil
}
