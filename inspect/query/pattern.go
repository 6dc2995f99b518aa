package query

import (
	"cmp"
	"errors"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
)

// A pattern is a regular expression, with texts of which every match holds one, so that the slow matcher sees few values.
type pattern struct {
	// Regexp is nil if the one clue is all there is to it.
	*regexp.Regexp
	clues []string
}

// maxClues is where a scan for each clue stops being quicker than the matcher.
const maxClues = 16

func compilePattern(text string) (p *pattern, problem string) {
	p = &pattern{}
	tree, err := syntax.Parse(text, syntax.Perl|syntax.FoldCase)
	if err == nil {
		p.clues = cluesOf(tree)
		p.Regexp, err = regexp.Compile("(?i)" + text)
	}
	if bad, ok := errors.AsType[*syntax.Error](err); ok {
		return nil, "this regular expression is not valid: " + bad.Code.String()
	}
	if tree.Op == syntax.OpLiteral && p.clues != nil {
		p.Regexp = nil
	}
	return p, ""
}

// cluesOf returns nil if it knows of none. The parser bounds the depth of the tree.
func cluesOf(tree *syntax.Regexp) []string {
	var clues []string
	switch op := tree.Op; {
	case op == syntax.OpLiteral:
		clues = []string{string(tree.Rune)}
	case op == syntax.OpCharClass:
		for span := range slices.Chunk(tree.Rune, 2) {
			for r := span[0]; r <= span[1] && len(clues) <= maxClues; r++ {
				clues = append(clues, string(r))
			}
		}
	case op == syntax.OpCapture || op == syntax.OpPlus || op == syntax.OpRepeat && tree.Min > 0:
		return cluesOf(tree.Sub[0])
	case op == syntax.OpConcat:
		for _, part := range tree.Sub {
			if other := cluesOf(part); cmp.Or(shortest(other)-shortest(clues), len(clues)-len(other)) > 0 {
				clues = other
			}
		}
	case op == syntax.OpAlternate:
		for _, choice := range tree.Sub {
			own := cluesOf(choice)
			if own == nil {
				return nil
			}
			clues = append(clues, own...)
		}
	}
	if len(clues) > maxClues || !isPlain(strings.Join(clues, "")) {
		return nil
	}
	for i, clue := range clues {
		clues[i] = strings.ToLower(clue)
	}
	slices.Sort(clues)
	return slices.Compact(clues)
}

func shortest(clues []string) int {
	if clues == nil {
		return 0
	}
	return len(slices.MinFunc(clues, func(a, b string) int { return len(a) - len(b) }))
}

func isPlain(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' })
}

func (p *pattern) match(c *column, found, within set) {
	if p.clues != nil {
		candidates := make(set, len(within))
		for _, clue := range p.clues {
			c.find(candidates, within, clue, nil)
		}
		within = candidates
	}
	if p.Regexp == nil {
		found.addAll(within)
	} else {
		c.filter(found, within, p.Match)
	}
}
