package relation

// The classes of bytes, as bits.
const (
	space     = 1 << iota
	separator // , |
	paren     // ( )
	bracket   // [ ] < >
	unusual   // may be part of a name, but Policy does not allow it there

	delimiter = space | separator | paren | bracket
)

// classes gives each byte's class. The bytes of an ordinary name have none. The table is
// written out so that it costs nothing at start-up.
const classes = "" +
	"\x10\x10\x10\x10\x10\x10\x10\x10\x10\x01\x01\x01\x01\x01\x10\x10" + // control characters
	"\x10\x10\x10\x10\x10\x10\x10\x10\x10\x10\x10\x10\x10\x10\x10\x10" + // control characters
	"\x01\x10\x10\x10\x10\x10\x10\x10\x04\x04\x10\x00\x02\x00\x00\x10" + // !"#$%&'()*+,-./
	"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x10\x10\x08\x10\x08\x10" + // 0123456789:;<=>?
	"\x10\x10\x10\x10\x10\x10\x10\x10\x10\x10\x10\x10\x10\x10\x10\x10" + // @ABCDEFGHIJKLMNO
	"\x10\x10\x10\x10\x10\x10\x10\x10\x10\x10\x10\x08\x10\x08\x10\x10" + // PQRSTUVWXYZ[\]^_
	"\x10\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00" + // `abcdefghijklmno
	"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x10\x02\x10\x10\x10" + // pqrstuvwxyz{|}~
	nonASCII + nonASCII + nonASCII + nonASCII + nonASCII + nonASCII + nonASCII + nonASCII

const nonASCII = "\x10\x10\x10\x10\x10\x10\x10\x10\x10\x10\x10\x10\x10\x10\x10\x10"

// skipSpace returns the first position from i on that is not white space.
func skipSpace(s string, i int) int {
	for i < len(s) && classes[s[i]] == space {
		i++
	}
	return i
}

// skipTo returns the first position from i on whose byte is in one of the given classes.
func skipTo(s string, i int, class byte) int {
	for i < len(s) && classes[s[i]]&class == 0 {
		i++
	}
	return i
}

// trimEnd drops the white space that s ends with.
func trimEnd(s string) string {
	for s != "" && classes[s[len(s)-1]] == space {
		s = s[:len(s)-1]
	}
	return s
}

func byteAt(s string, i int) byte {
	if i < len(s) {
		return s[i]
	}
	return 0
}

// nextWord returns the first word of s, which is empty if there is none, and what follows it.
func nextWord(s string) (word, rest string) {
	start := skipSpace(s, 0)
	end := skipTo(s, start, space)
	return s[start:end], s[end:]
}
