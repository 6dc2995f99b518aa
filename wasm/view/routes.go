// Package view answers routes such as "/package/curl?version=7.88.1-10" with the models that the page draws.
//
// A model holds everything that needs knowledge of Debian, wording included. Its TypeScript type is generated from the
// Go one. Each file here is one view; [routes] lists them.
package view

import (
	"errors"
	"fmt"
	"reflect"

	"debscope/inspect/words"
	"debscope/wasm/workspace"
)

// routes maps the first segment of a path to its view.
func routes() map[string]endpoint {
	return map[string]endpoint{
		"compare":        on(compare, workspace.Now, "json"),
		"dependents":     on(dependents, workspace.Loaded, "csv", "json", "deb822"),
		"delta":          on(delta, workspace.Loaded, "csv", "json"),
		"diff":           on(diffView, workspace.Hashed, "csv", "json"),
		"health":         on(healthView, workspace.Hashed, "csv", "json"),
		"files":          on(files, workspace.Hashed, "csv", "json"),
		"graph":          on(graphView, workspace.Loaded, "svg", "dot", "csv", "json"),
		"install":        on(installView, workspace.Hashed, "sha256", "csv", "json", "deb822"),
		"installability": on(installability, workspace.Hashed, "csv", "json"),
		"keys":           on(keys, workspace.Loaded, "csv", "json"),
		"package":        on(packageView, workspace.Hashed, "deb822", "csv", "json"),
		"packages":       on(packages, workspace.Loaded, "csv", "json", "deb822"),
		"review":         on(review, workspace.Hashed, "md", "json", "csv", "deb822"),
		"source":         on(source, workspace.Hashed, "deb822", "csv", "json"),
		"sources":        on(sources, workspace.Loaded, "csv", "json", "deb822"),
		"text":           on(text, workspace.Loaded, "deb822"),

		// These serve the frame of the page, and are no views of their own.
		"fields":   on(fieldNames, workspace.Loaded),
		"menu":     on(menu, workspace.Now),
		"offers":   on(offers, workspace.Loaded),
		"received": on(received, workspace.Loaded),
		"share":    on(share, workspace.Hashed),
	}
}

type endpoint struct {
	answer func(*request) (any, error)
	model  reflect.Type
	// needs is the work that must be done before the answer is final.
	needs workspace.Stage
	// formats are those that it can be saved in.
	formats []string
}

func on[Model any](answer func(*request) (*Model, error), needs workspace.Stage, formats ...string) endpoint {
	return endpoint{func(r *request) (any, error) { return answer(r) }, reflect.TypeFor[Model](), needs, formats}
}

// Models lists the type of each view's model.
func Models() map[string]reflect.Type {
	models := map[string]reflect.Type{}
	for name, e := range routes() {
		models[name] = e.model
	}
	return models
}

// Answer returns the model for a route. A draft does not wait for files to be read or hashed.
func Answer(w *workspace.Workspace, route string, draft bool) (any, error) {
	return parseRoute(route).answer(w, draft)
}

func (r *request) answer(w *workspace.Workspace, draft bool) (any, error) {
	stage := routes()[r.view].needs
	if draft {
		stage = workspace.Now
	}
	r.Snapshot = w.Snapshot(stage)
	return r.draw()
}

func (r *request) draw() (any, error) {
	e, known := routes()[r.view]
	if !known {
		return nil, fmt.Errorf("there is no view at /%s", r.view)
	}
	if err := r.unwrap(); err != nil {
		return nil, err
	}
	model, err := e.answer(r)
	// A bad parameter comes first, as it may be why the view failed.
	if r.err != nil {
		return nil, r.err
	}
	return model, err
}

// A Failure is why a route has no answer.
type Failure struct {
	Message string `json:"message"`
	// Mark is the part of the search that is wrong, if that is the cause.
	Mark *Mark `json:"mark,omitempty"`
	// Instead leads to the next best thing.
	Instead *Tab `json:"instead,omitempty"`
}

// A Mark cuts a text in three, around the part that matters.
type Mark struct {
	Before string `json:"before"`
	Text   string `json:"text"`
	After  string `json:"after"`
}

func (f *Failure) Error() string { return f.Message }

// Explain puts an error in the form that the page shows.
func Explain(err error) *Failure {
	if failure, ok := errors.AsType[*Failure](err); ok {
		return failure
	}
	return &Failure{Message: words.Sentence(err.Error())}
}
