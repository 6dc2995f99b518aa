// Package pace lets long jobs share a thread that nothing can interrupt.
//
// In a browser, Go runs on one thread and a running goroutine keeps messages from arriving. Jobs therefore call [Step]
// now and then. Natively that costs nothing.
package pace

// Yield gives way to other work if the current job has had its turn. A host that needs it sets it once, at start.
var Yield = func() {}

// Step yields at every 1,024th value of a loop's counter.
func Step(counter int) {
	if counter&1023 == 1023 {
		Yield()
	}
}
