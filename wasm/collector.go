//go:build js && wasm

package main

import (
	"runtime"
	"runtime/debug"
)

// WebAssembly never gives memory back, so garbage may be only a part of a large heap. A small heap gets a fixed
// allowance, within which a whole index is loaded, searched and solved without the pause of a collection.
const (
	garbagePercent   = 35
	garbageAllowance = 160 << 20
	// Go takes a smaller heap to be this large.
	smallestHeap = 4 << 20
)

// paceCollector sets how far the heap may grow, now and again after each collection.
func paceCollector() {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	debug.SetGCPercent(max(garbagePercent, int(100*garbageAllowance/max(stats.HeapAlloc, smallestHeap))))
	runtime.AddCleanup(new([32]byte), func(struct{}) { paceCollector() }, struct{}{})
}
