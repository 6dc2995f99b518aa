package repair

import (
	"slices"
	"strings"
)

// hasEntity reports whether a line has an HTML entity where control syntax needs an angle bracket. Prose may hold
// entities by right.
func hasEntity(line string) bool {
	if hasIndentedEntity(line) {
		return true
	}
	if !strings.Contains(line, "&gt;") && !strings.Contains(line, "&lt;") {
		return false
	}
	f := fieldOf(withoutMargin(line))
	return strings.HasPrefix(line, "&gt;") || f != nil && (f.shape == names || f.shape == person)
}

// hasIndentedEntity knows a variable of a build's environment, and the last line of a changelog entry.
func hasIndentedEntity(line string) bool {
	name, _, isVariable := strings.Cut(line, "=&quot;")
	return isVariable && strings.Trim(name, " _0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ") == "" && strings.HasSuffix(trim(line), "&quot;") ||
		strings.HasPrefix(line, "  -- ") && strings.Contains(line, "&gt;  ")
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
