package repair

import (
	"slices"
	"strings"
)

// hasEntity reports whether a line has an HTML entity where control syntax needs an angle bracket. Prose may hold
// entities by right.
func hasEntity(line string) bool {
	if !strings.Contains(line, "&gt;") && !strings.Contains(line, "&lt;") {
		return false
	}
	f := fieldOf(withoutMargin(line))
	return strings.HasPrefix(line, "&gt;") || f != nil && (f.shape == names || f.shape == person)
}

// decodeEntities decodes a text that was escaped for HTML, which leaves no "<" bare.
func (p *pass) decodeEntities(lines []string) {
	if !slices.ContainsFunc(lines, hasEntity) || slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, "<") }) {
		return
	}
	entities := strings.NewReplacer("&lt;", "<", "&gt;", ">", "&amp;", "&", "&nbsp;", " ",
		"&quot;", `"`, "&#34;", `"`, "&apos;", "'", "&#39;", "'", "&#x27;", "'", "&#43;", "+")
	p.change("Decoded the HTML entities in %s.", count(rewrite(lines, entities.Replace), "line"))
}
