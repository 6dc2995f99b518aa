//go:build js && wasm

package main

import (
	"syscall/js"
	"time"
)

// A job's first turn is long enough for most to finish in it. Its later ones are short, so that it delays others little.
const (
	firstTurn = 25 * time.Millisecond
	laterTurn = 3 * time.Millisecond
)

var turnEnds time.Time

func beginTurn(length time.Duration) { turnEnds = time.Now().Add(length) }

// yield lets messages in if the turn is over.
func yield(host js.Value) {
	if time.Now().After(turnEnds) {
		_, _ = await(host.Call("tick"))
		beginTurn(laterTurn)
	}
}

var (
	callsInHand   int
	lastCallEnded time.Time
)

func beginCall() {
	callsInHand++
	beginTurn(firstTurn)
}

func endCall() { callsInHand, lastCallEnded = callsInHand-1, time.Now() }

// waitForLull keeps work that nobody has asked for from sharing the thread with work that somebody waits for.
func waitForLull() {
	for callsInHand > 0 || time.Since(lastCallEnded) < firstTurn {
		time.Sleep(firstTurn)
	}
}
