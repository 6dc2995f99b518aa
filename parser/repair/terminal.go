package repair

import "strings"

const escape = "\x1b"

// withoutEscapes drops a terminal's escape sequences (ECMA-48): colours, modes, and the window title that a prompt sets.
// Elsewhere a title stays, as it could hide any text inside a signed block.
func withoutEscapes(text string) string {
	if !strings.Contains(text, escape) {
		return text
	}
	var bare strings.Builder
	for line := range strings.Lines(text) {
		if shown := asShown(line); !strings.Contains(line, escape+"]") || isPrompt(trim(shown)) {
			line = shown
		}
		bare.WriteString(line)
	}
	return bare.String()
}

func asShown(text string) string {
	var bare strings.Builder
	for {
		before, after, found := strings.Cut(text, escape)
		if bare.WriteString(before); !found {
			return bare.String()
		}
		length := escapeLength(after)
		if length == 0 {
			bare.WriteString(escape)
		}
		text = after[length:]
		// A shell returns to the first column after it sets a mode.
		if bare.Len() == 0 {
			text = strings.TrimLeft(text, "\r")
		}
	}
}

// escapeLength is how much of the text behind an escape character belongs to its sequence. None spans two lines.
func escapeLength(text string) int {
	switch {
	case hasAnyPrefix(text, "["):
		if rest := strings.TrimLeft(text[1:], "0123456789;:?"); rest != "" && isLetter(rest[0]) {
			return len(text) - len(rest) + 1
		}
	case hasAnyPrefix(text, "]"):
		end := strings.IndexAny(text, "\a\r\n"+escape)
		if end > 0 && text[end] == '\a' {
			return end + 1
		} else if end > 0 && strings.HasPrefix(text[end:], escape+`\`) {
			return end + 2
		}
	case hasAnyPrefix(text, "(B"):
		return 2
	case hasAnyPrefix(text, "=", ">"):
		return 1
	}
	return 0
}

// isPrompt knows "$ command", "user@host:~$ command" and "[user@host dir]# command".
func isPrompt(line string) bool {
	first, rest := cutWord(line)
	if strings.HasPrefix(first, "[") || strings.HasPrefix(first, "(") {
		second, _ := cutWord(rest)
		first += second
	}
	switch first {
	case "":
		return false
	case "$", "%", "❯", "➜":
		return true
	case "#":
		return rest == "" || hasAnyPrefix(rest, "apt", "dpkg", "cat ")
	}
	return strings.ContainsAny(first[len(first)-1:], "$#%") && strings.ContainsAny(first, "@~/-")
}

const aptWarning = "WARNING: apt does not have a stable CLI interface."

func isAptNote(line string) bool {
	return hasAnyPrefix(line, aptWarning, "N: ", "W: ", "E: ", "Notice: ")
}

// isSessionLine knows a prompt, and what script(1) and a shell print as a session starts and ends.
func isSessionLine(line string) bool {
	return isPrompt(line) || hasAnyPrefix(line, "Script started on ", "Script done on ") || line == "exit" || line == "logout"
}
