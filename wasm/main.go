//go:build js && wasm

// Command wasm is the one bridge between Go and JavaScript. It runs in a worker, takes its host from the global
// debscopeHost, and gives the host its calls. Their TypeScript side is in web/engine/protocol.ts.
package main

import (
	"runtime"
	"syscall/js"
	"time"

	"debscope/inspect/pace"
	"debscope/wasm/view"
	"debscope/wasm/workspace"
)

// warmDelay lets the views that follow an opening go first.
const warmDelay = 150 * time.Millisecond

type engine struct {
	host  js.Value
	files *workspace.Workspace
}

func main() {
	paceCollector()
	view.Rehearse()

	e := &engine{host: js.Global().Get("debscopeHost")}
	e.files = workspace.New(func(status workspace.Status) { e.host.Call("status", encode(&status)) })
	pace.Yield = func() { yield(e.host) }
	e.host.Call("ready", map[string]any{
		"open":    async(e.open),
		"close":   async(e.close),
		"cancel":  async(e.cancel),
		"confirm": async(e.confirm),
		"export":  async(e.export),
		"view":    async(e.view),
	})
	select {}
}

// open takes a list of {key, name, file}, and gives the route to show: early if rows come before the end, and at the end.
func (e *engine) open(args []js.Value, early func(any)) (any, error) {
	var inputs []workspace.Input
	var keys []int
	for i := range args[0].Length() {
		item := args[0].Index(i)
		input := workspace.Input{Key: item.Get("key").Int(), Name: item.Get("name").String(), Content: newBlob(e.host, item.Get("file"))}
		if accepted := item.Get("accepted"); !accepted.IsUndefined() {
			input.Accepted = new(accepted.Bool())
		}
		if url := item.Get("url"); url.Truthy() {
			input.URL = url.String()
		}
		input.FromLink = item.Get("fromLink").Truthy()
		keys, inputs = append(keys, input.Key), append(inputs, input)
	}
	opened := e.files.Open(inputs, func(preview *workspace.Snapshot) { early(view.Landing(preview, keys)) })
	time.AfterFunc(warmDelay, func() { view.Warm(e.files, waitForLull) })
	return view.Landing(opened, keys), nil
}

func (e *engine) close(args []js.Value, _ func(any)) (any, error) {
	e.files.Close(list(args[0], js.Value.Int)...)
	// Collected now, the space serves the next file; later, the memory would have grown for good.
	runtime.GC()
	return nil, nil
}

func (e *engine) confirm(args []js.Value, _ func(any)) (any, error) {
	e.files.Confirm(list(args[0], js.Value.String))
	return nil, nil
}

func (e *engine) cancel([]js.Value, func(any)) (any, error) {
	e.files.Cancel()
	return nil, nil
}

func (e *engine) view(args []js.Value, _ func(any)) (any, error) {
	return view.Answer(e.files, args[0].String(), args[1].Bool())
}

// export sends its text early, piece by piece.
func (e *engine) export(args []js.Value, early func(any)) (any, error) {
	return nil, view.Export(sender(early), e.files, args[0].String(), args[1].String())
}

type sender func(any)

func (send sender) Write(piece []byte) (int, error) {
	send(raw(piece))
	return len(piece), nil
}
