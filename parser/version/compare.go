package version

// Compare returns -1, 0 or 1 as a is older than, equal to or newer than b. It orders any
// strings, valid or not, consistently, and does not allocate.
func Compare(a, b string) int {
	if a == b {
		return 0
	}
	return decide(a, b).order
}

// decision is the outcome of a comparison and, unless it is a tie, where it fell.
type decision struct {
	order   int
	part    string
	a, b    Span // from the start of the deciding run to the end of its part
	numeric bool
}

func decide(a, b string) (d decision) {
	p, q := split(a), split(b)
	switch {
	case (p.epoch.Start < p.epoch.End || q.epoch.Start < q.epoch.End) && d.settle(a, b, p.epoch, q.epoch):
		d.part = "epoch"
	case d.settle(a, b, p.upstream, q.upstream):
		d.part = "upstream"
	case d.settle(a, b, p.revision, q.revision):
		d.part = "revision"
	}
	return d
}

// settle compares one part of a and b. If they differ, it records how and returns true.
func (d *decision) settle(a, b string, p, q Span) bool {
	a, b = a[:p.End], b[:q.End]
	i, j := p.Start, q.Start
	for i < len(a) || j < len(b) {
		runA, runB := i, j
		for {
			x, y := weight(a, i), weight(b, j)
			if x != y {
				return d.record(x-y, Span{runA, p.End}, Span{runB, q.End}, false)
			}
			if x == endOfRun {
				break
			}
			i++
			j++
		}

		runA, runB = i, j
		i, j = skipZeros(a, i), skipZeros(b, j)
		difference := 0
		for ; digitAt(a, i) && digitAt(b, j); i, j = i+1, j+1 {
			if difference == 0 {
				difference = int(a[i]) - int(b[j])
			}
		}
		// The longer number is the greater, whatever its digits.
		if digitAt(a, i) {
			difference = 1
		} else if digitAt(b, j) {
			difference = -1
		}
		if difference != 0 {
			return d.record(difference, Span{runA, p.End}, Span{runB, q.End}, true)
		}
	}
	return false
}

func (d *decision) record(difference int, a, b Span, numeric bool) bool {
	d.order, d.a, d.b, d.numeric = max(-1, min(1, difference)), a, b, numeric
	return true
}

// The weights of what is not a letter. A letter weighs its own byte value.
const (
	tilde       = -1
	endOfRun    = 0
	punctuation = 256 // plus the byte
)

// weight places the byte at i in the order of non-digits.
func weight(s string, i int) int {
	if i >= len(s) {
		return endOfRun
	}
	switch c := s[i]; {
	case isDigit(c):
		return endOfRun
	case c == '~':
		return tilde
	case isLetter(c) || c >= 0x80:
		return int(c)
	default:
		return punctuation + int(c)
	}
}

func digitAt(s string, i int) bool { return i < len(s) && isDigit(s[i]) }

func skipZeros(s string, i int) int {
	for i < len(s) && s[i] == '0' {
		i++
	}
	return i
}
