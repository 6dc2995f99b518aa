//go:build js && wasm

package main

import (
	"errors"
	"syscall/js"

	"debscope/wasm/view"
)

// raw is an early reply that travels as it is, not as JSON.
type raw []byte

// async wraps a call for JavaScript, which passes first a function that takes a type of reply and bytes of JSON. The
// call gets a goroutine of its own, as it may wait, and may send early replies.
func async(call func(args []js.Value, early func(any)) (any, error)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		go func() {
			beginCall()
			defer endCall()
			reply := args[0]
			early := func(news any) {
				if piece, isRaw := news.(raw); isRaw {
					reply.Invoke("bytes", toJS(piece))
				} else {
					reply.Invoke("early", encode(news))
				}
			}
			if result, err := call(args[1:], early); err != nil {
				reply.Invoke("failure", encode(view.Explain(err)))
			} else {
				reply.Invoke("result", encode(result))
			}
		}()
		return nil
	})
}

// await blocks the goroutine until a promise settles.
func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	resolved := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer resolved.Release()
	rejected := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(args[0].Get("message").String())
		close(settled)
		return nil
	})
	defer rejected.Release()
	promise.Call("then", resolved, rejected)
	<-settled
	beginTurn(firstTurn)
	return value, err
}

func encode(model any) js.Value {
	data, err := view.JSON(model)
	if err != nil {
		panic(err) // Every model can be encoded.
	}
	return toJS(data)
}

func toJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func list[T any](array js.Value, read func(js.Value) T) []T {
	items := make([]T, array.Length())
	for i := range items {
		items[i] = read(array.Index(i))
	}
	return items
}
