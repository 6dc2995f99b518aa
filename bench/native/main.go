// Command native times, through the Go packages alone, opening a file and then answering each route in turn. A route
// may end in " as FORMAT" to be exported. It prints the milliseconds, one to a line.
package main

import (
	"fmt"
	"io"
	"log"
	"os"
	"strings"
	"time"

	"debscope/wasm/view"
	"debscope/wasm/workspace"
)

func main() {
	w := workspace.New(func(workspace.Status) {})
	timed(func() error {
		data, err := os.ReadFile(os.Args[1])
		if err != nil {
			return err
		}
		if err := w.Open([]workspace.Input{{Name: "index", Content: workspace.Bytes(data)}}, nil).Files[0].Err; err != nil {
			return err
		}
		return answer(w, "/packages?q=editor")
	})
	// The page does this as soon as it is idle.
	view.Warm(w, func() { w.Snapshot(workspace.Hashed) })
	for _, route := range os.Args[2:] {
		timed(func() error { return answer(w, route) })
	}
}

func answer(w *workspace.Workspace, route string) error {
	if route, format, exported := strings.Cut(route, " as "); exported {
		return view.Export(io.Discard, w, route, format)
	}
	model, err := view.Answer(w, route, false)
	if err == nil {
		_, err = view.JSON(model)
	}
	return err
}

func timed(work func() error) {
	start := time.Now()
	if err := work(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(time.Since(start).Seconds() * 1000)
}
