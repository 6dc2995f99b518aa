package parser

import (
	"strings"

	"debscope/parser/deb822"
)

// largeText is the size from which a text without faults is not searched for keys: none is pasted into a whole index.
const largeText = 1 << 20

// holdsSecretKey reports whether a text that was read as stanzas has an armoured secret key in it. A mention of the
// marker is none: the key's base64 must follow, whatever has become of its lines.
func holdsSecretKey(file *deb822.File) bool {
	const dashes = "-----"
	if file.Diagnostics.Total() == 0 && file.Size() >= largeText || !file.Contains("BLOCK"+dashes) {
		return false
	}
	inKey := false
	for part := range strings.SplitSeq(file.Text(), dashes) {
		if inKey && startsWithBase64(part) {
			return true
		}
		label := strings.Join(strings.Fields(part[:min(len(part), 40)]), " ")
		inKey = label == "BEGIN PGP PRIVATE KEY BLOCK" || label == "BEGIN PGP SECRET KEY BLOCK"
	}
	return false
}

// startsWithBase64 looks for a row of armour within reach of the headers that may come first. Hashes have one case,
// and paths have few capitals.
func startsWithBase64(text string) bool {
	const reach, shortestRow, fewestOfACase = 1024, 40, 6
	var length, upper, lower int
	for _, c := range []byte(text[:min(len(text), reach)]) {
		switch length++; {
		case c >= 'A' && c <= 'Z':
			upper++
		case c >= 'a' && c <= 'z':
			lower++
		case (c < '0' || c > '9') && c != '+' && c != '/':
			length, upper, lower = 0, 0, 0
		}
		if length >= shortestRow && min(upper, lower) >= fewestOfACase {
			return true
		}
	}
	return false
}
