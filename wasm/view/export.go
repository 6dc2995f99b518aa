package view

import (
	"fmt"
	"math"
	"strconv"

	"debscope/wasm/workspace"
)

// Export returns all of a route's content, not only its first page, in a format.
func Export(w *workspace.Workspace, route, format string) ([]byte, error) {
	r := parseRoute(route)
	r.params.Del("offset")
	r.params.Set("limit", strconv.Itoa(math.MaxInt32))
	model, err := r.answer(w, false)
	if err != nil {
		return nil, err
	}
	switch model := model.(type) {
	case *Review:
		if format == "md" {
			return model.markdown(), nil
		}
	case *Text:
		if format == "deb822" {
			return []byte(r.File(r.subject).Doc.WholeText()), nil
		}
	}
	if format == "json" {
		return JSON(model)
	}
	return nil, fmt.Errorf("this view cannot be saved as %q", format)
}
