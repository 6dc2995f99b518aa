package repair

import (
	"slices"
	"strings"
	"unicode/utf8"

	"debscope/parser/diag"
)

const (
	// narrowestMail is below the width at which any mail program wraps.
	narrowestMail = 60
	// narrowestTerminal is above it.
	narrowestTerminal = 80
	// quoteWidth allows for quotation marks that some pieces of a wrapped line had and others lacked.
	quoteWidth   = 4
	shortestHash = 32
)

// A seam is a place where one line may have been wrapped into two.
type seam struct {
	above, below string
	field        *field // that above belongs to; nil if unknown
	recurs       bool   // the line below starts as a field, and so does another line
}

func width(line string) int { return utf8.RuneCountInString(line) }

func widthWithNextWord(above, below string) int {
	next, _ := cutWord(below)
	return len(above) + 1 + len(next) // in bytes, as some programs count
}

func lastWord(line string) string { return line[strings.LastIndexAny(line, " \t")+1:] }

func (s seam) shape() shape {
	if s.field == nil {
		return phrase
	}
	if s.field.shape == digest && !strings.Contains(s.above, ":") {
		return files
	}
	return s.field.shape
}

// startsEntry reports whether the line below starts the next entry of a list, whether or not it is indented.
func (s seam) startsEntry() bool {
	below := trimLeft(s.below)
	switch s.shape() {
	case files:
		// A terminal cuts a SHA-512 in two, and its tail is no new hash.
		above := trim(s.above)
		isTail := !isIndented(s.below) && !strings.ContainsAny(above, " :") && !isHash(above)
		return isHash(below[:min(len(below), shortestHash)]) && !isTail
	case conffiles:
		return below[0] == '/'
	case changelog:
		return below == "." || isHeading(below) || strings.HasPrefix(s.below, "  ")
	}
	return false
}

// isStray reports whether the line below has no place in a valid file. Dashes and "#" have one in some.
func (s seam) isStray() bool {
	return !isIndented(s.below) && !mayBeField(s.below) && !hasAnyPrefix(s.below, "- ", "#") || s.splitsEntry()
}

// splitsEntry reports whether a hash stands alone above the rest of its entry, which the padding of sizes may indent.
func (s seam) splitsEntry() bool {
	return s.shape() == files && isHash(trim(s.above)) && !s.startsEntry()
}

// mayContinue reports whether the line below could be the rest of the one above, once wrapping is evident.
func (s seam) mayContinue() bool {
	f := fieldOf(s.below)
	switch {
	case s.startsEntry():
		return false
	case isIndented(s.below):
		return s.shape() < description || s.shape() == files || s.shape() == conffiles || s.shape() == changelog
	case !mayBeField(s.below):
		return true
	case s.shape() == changelog:
		// A changelog names fields freely, and the lists of files come right after it.
		return f == nil && !hasAnyPrefix(s.below, "X") || f != nil && f.name == "Closes"
	case f != nil:
		return s.field.isProse() && !isUpper(s.below[0]) && !f.fits(valueOf(s.below))
	}
	return !s.recurs && (!isUpper(s.below[0]) || s.field.isProse() && !strings.Contains(fieldName(s.below), "-"))
}

// standsAlone reports whether a stray line reads as a field that lost its colon, or as a remark, rather than as a tail.
func (s seam) standsAlone() bool {
	first, rest := cutWord(s.below)
	switch {
	case isUpper(s.below[0]) && lookUp(first) != nil && rest != "":
		return true
	case s.shape() == names:
		return rest != "" && !strings.ContainsAny(s.below, ",|()<[") && !strings.HasSuffix(trim(s.above), ",")
	case s.shape() == person:
		return strings.HasSuffix(s.above, ">")
	case s.shape().isOneWord():
		return rest != "" || isUpper(s.below[0])
	}
	return s.shape() == files && !s.splitsEntry() && isUpper(s.below[0]) && rest != ""
}

// isBetweenWords reports whether a blank usually stands at such a seam, and none is there.
func (s seam) isBetweenWords() bool {
	if s.field.isProse() || isBlank(s.above[len(s.above)-1]) {
		return strings.HasSuffix(s.above, ",")
	}
	if s.shape() == packageList {
		return false // its commas have no blanks behind them
	}
	isSize := strings.Trim(lastWord(s.above), "0123456789") == "" && len(strings.Fields(s.above)) == 2
	return strings.HasSuffix(s.above, ",") || valueOf(s.above) == "" && fieldName(s.above) != "" || hasAnyPrefix(s.below, "(", "|") ||
		s.shape() == files && isSize && isLetter(s.below[0])
}

// A wrap is the way in which a text's long lines were broken.
type wrap struct {
	width   int
	longest int // the width of the longest line, which is more if a word sticks out
	// anywhere is set for a terminal, which breaks in the middle of a word. A mail program breaks at blanks.
	anywhere bool
}

// reachesEdge counts both characters and bytes, as programs differ.
func (w wrap) reachesEdge(line string) bool { return len(line) == w.width || width(line) == w.width }

// fills reports whether the line above a seam is so long that it had to end there.
func (w wrap) fills(s seam) bool {
	if w.anywhere {
		// A blank in the last column is often lost.
		return w.reachesEdge(s.above) || width(s.above) == w.width-1 && !isIndented(s.below)
	}
	isWhole := s.shape().isOneWord() && valueOf(s.above) != "" && !w.cutsWord(s)
	switch {
	case s.splitsEntry():
		return true
	case isWhole || isIndented(s.below):
		return false
	}
	return widthWithNextWord(s.above, s.below) > max(w.width-quoteWidth, narrowestMail) || s.shape() == names && strings.HasSuffix(s.above, ",")
}

// cutsWord reports whether a word was broken because it alone is wider than a line, or at one of its hyphens.
func (w wrap) cutsWord(s seam) bool {
	last := lastWord(s.above)
	return len(last) > 1 && strings.HasSuffix(last, "-") && !s.field.isProse() ||
		last == s.above && width(s.above) == w.longest && !isHash(last) && !strings.HasSuffix(last, ",")
}

// glue is what the break at a seam replaced.
func (w wrap) glue(s seam) string {
	if w.anywhere && w.reachesEdge(s.above) || !w.anywhere && (strings.HasSuffix(s.above, " ") && !isIndented(s.below) || w.cutsWord(s)) {
		return ""
	}
	return " "
}

// seamsOf has an entry for each line. It is empty for a line that follows no field.
func seamsOf(lines []string) []seam {
	seams, uses := make([]seam, len(lines)), map[string]int{}
	for _, line := range lines {
		if name := fieldName(line); name != "" && isUpper(name[0]) {
			uses[name]++
		}
	}
	var current *field
	inField := false
	for i, line := range lines {
		if isEmpty(line) {
			inField = false
			continue
		}
		if inField {
			seams[i] = seam{lines[i-1], line, current, uses[fieldName(line)] > 1}
		}
		if mayBeField(line) && (!inField || !seams[i].mayContinue()) {
			current, inField = fieldOf(line), true
		}
	}
	return seams
}

// findWrap finds the wrap that explains a text's stray lines, if there is one.
func findWrap(lines []string, seams []seam) (wrap, bool) {
	strays := slices.DeleteFunc(slices.Clone(seams), func(s seam) bool { return s.below == "" || !s.isStray() })
	// One or two lines may follow the longest by chance, so they need more to show for it.
	few := len(strays) < 3
	if len(strays) == 0 || few && slices.ContainsFunc(strays, seam.standsAlone) {
		return wrap{}, false
	}
	terminal, mail := wrap{anywhere: true}, wrap{}
	for _, line := range lines {
		terminal.width = max(terminal.width, width(line))
		// One long word may stick out, even behind its field's name.
		if first, rest := cutWord(trim(line)); rest != "" && (!strings.HasSuffix(first, ":") || strings.Contains(rest, " ")) {
			mail.width = max(mail.width, width(line))
		}
	}
	mail.longest = terminal.width

	// Where no line is indented, the strays of prose have likelier lost their indentation, unless each ends a synopsis.
	indented := slices.ContainsFunc(lines, isIndented)
	credible := indented || slices.ContainsFunc(strays, func(s seam) bool { return !s.field.isProse() }) ||
		!slices.ContainsFunc(strays, func(s seam) bool { return fieldOf(s.above) == nil || isUpper(s.below[0]) })
	byMail, byTerminal, betweenWords := 0, 0, 0
	for _, s := range strays {
		if s.mayContinue() && mail.fills(s) {
			byMail++
		}
		if s.mayContinue() && terminal.fills(s) {
			byTerminal++
		}
		if terminal.reachesEdge(s.above) && s.isBetweenWords() {
			betweenWords++
		}
	}
	// Among many, a few have wide characters or end with a word.
	mostlyCut := 10*byTerminal > 9*len(strays) && 4*betweenWords < len(strays)
	usual := slices.Contains([]int{narrowestTerminal, 100, 120, 132}, terminal.width) ||
		!slices.ContainsFunc(strays, func(s seam) bool { return s.shape() != names || !strings.ContainsAny(s.below, ",|)") })
	if mostlyCut && terminal.width >= narrowestTerminal/2 &&
		(!few || credible && (terminal.width >= narrowestTerminal && usual || byMail > 0 && byMail < len(strays))) {
		return terminal, true
	}
	return mail, (!few || mail.width <= narrowestTerminal) && (indented && 2*byMail > len(strays) || credible && byMail == len(strays))
}

// rejoin puts together the lines that a mail program or a terminal wrapped.
func (p *pass) rejoin(lines []string) []string {
	seams := seamsOf(lines)
	w, found := findWrap(lines, seams)
	if !found || p.diagnose(lines) == lostLineBreaks {
		return lines
	}
	var text strings.Builder
	joined := 0
	for i, line := range lines {
		if s := seams[i]; s.below != "" && s.mayContinue() && w.fills(s) {
			if name := fieldName(line); name != "" && isUpper(name[0]) && s.shape() == description {
				p.lose("Kept " + diag.Quote(name+":") + " as part of the description above it, although it could be a field.")
			}
			text.WriteString(w.glue(s))
			joined++
		} else if i > 0 {
			text.WriteByte('\n')
		}
		text.WriteString(line)
	}
	p.change("Joined %s that had been wrapped at about %d columns.", count(joined, "line"), w.width)
	p.lose("Whether a blank stood where a line was wrapped is a guess.")
	p.relaid = true
	return strings.Split(text.String(), "\n")
}
