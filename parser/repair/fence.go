package repair

import "strings"

const fence = "```"

func isFence(line string) bool { return hasAnyPrefix(line, fence, "~~~") }

// freeFences gives their own lines to the fences of a chat message, which touch the first and the last line inside.
func (p *pass) freeFences(lines []string, signed bool) []string {
	opens := func(line string) bool {
		return strings.HasPrefix(line, beginMessage) || !signed && fieldOf(line) != nil
	}
	out, open := make([]string, 0, len(lines)), false
	for _, line := range lines {
		if before, after, found := strings.Cut(line, fence); found && !open && !isIndented(line) && fieldOf(before) == nil {
			open = true
			inside := strings.TrimLeft(after, "` ")
			if _, afterLanguage := cutWord(inside); !opens(inside) {
				inside = afterLanguage
			}
			if !opens(inside) {
				out, open = append(out, line), before == "" && !strings.Contains(after, fence)
				continue
			}
			if before != "" {
				out = append(out, before)
			}
			out, line = append(out, line[len(before):len(line)-len(inside)]), inside
		}
		if inside, closes := strings.CutSuffix(strings.TrimRight(line, " "), fence); open && closes {
			if open = false; withoutMargin(inside) != "" && !isFence(line) && (!signed || trim(inside) == endSignature) {
				out, line = append(out, inside), fence
			}
		}
		out = append(out, line)
	}
	if len(out) > len(lines) {
		p.change("Put the Markdown fences on lines of their own.")
	}
	return out
}
