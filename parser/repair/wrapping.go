package repair

import (
	"io"
	"mime/quotedprintable"
	"slices"
	"strings"

	"debscope/parser/diag"
)

const aptWarning = "WARNING: apt does not have a stable CLI interface."

// isMailHeader reports whether a name is that of a mail header, and of no Debian field.
func isMailHeader(name string) bool {
	name = strings.ToLower(name)
	switch name {
	case "from", "to", "cc", "bcc", "subject", "sender", "sent", "received", "references", "precedence", "importance",
		"message-id", "reply-to", "in-reply-to", "return-path", "delivered-to", "mime-version", "user-agent", "organization":
		return true
	}
	return hasAnyPrefix(name, "content-", "list-", "resent-", "dkim-", "arc-", "authentication-")
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// mailHeaderEnd is the number of lines that the mail headers at the top take, or 0 if there are none.
func mailHeaderEnd(lines []string) int {
	end, headers, dated, afterBlank := 0, 0, false, false
	for i, line := range lines {
		name := fieldName(line)
		switch {
		case isEmpty(line):
			afterBlank = end > 0
			continue
		case isMailHeader(name):
			headers++
		case strings.EqualFold(name, "Date") && !dated && (!afterBlank || end <= 1 || isEmpty(lines[end-2])):
			dated = true
		case !afterBlank && lookUp(name) == nil && (name != "" || end > 0 && isIndented(line) && fieldOf(withoutMargin(line)) == nil):
		case end == 0 && strings.HasPrefix(line, "From "):
		default:
			// Unknown fields that run straight into known ones may be the start of a stanza.
			if headers == 0 || headers == 1 && !afterBlank && name != "" {
				return 0
			}
			return end
		}
		end, afterBlank = i+1, false
	}
	if headers == 0 {
		return 0
	}
	return end
}

// openMail drops the headers of a mail and decodes its body, unless that is signed.
func (p *pass) openMail(lines []string, signed bool) ([]string, error) {
	end := mailHeaderEnd(lines)
	if end == 0 || len(trimBlankLines(lines[end:])) == 0 {
		return lines, nil
	}
	body := strings.Join(lines[end:], "\n")
	// A mail program shows the header above text that it has decoded, where "=" stands bare.
	encoded := slices.ContainsFunc(lines, func(line string) bool {
		return strings.EqualFold(trim(line), "Content-Transfer-Encoding: quoted-printable")
	}) && isQuotedPrintable(body)
	if signed {
		if encoded {
			return nil, ErrEncodedMail
		}
		return lines, nil
	}
	p.change("Dropped %s of mail headers.", count(end, "line"))
	if encoded {
		if decoded, err := io.ReadAll(quotedprintable.NewReader(strings.NewReader(body))); err == nil {
			p.change("Decoded the mail's quoted-printable text.")
			return p.splitLines(string(decoded)), nil
		}
	}
	return lines[end:], nil
}

func isQuotedPrintable(body string) bool {
	_, rest, found := strings.Cut(body, "=")
	for more := found; more; _, rest, more = strings.Cut(rest, "=") {
		if after := trimLeft(rest); after != "" && after[0] != '\n' && (len(rest) < 2 || strings.Trim(rest[:2], "0123456789ABCDEF") != "") {
			return false
		}
	}
	return found
}

func isFence(line string) bool { return hasAnyPrefix(line, "```", "~~~") }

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

func isAptNote(line string) bool {
	return hasAnyPrefix(line, aptWarning, "N: ", "W: ", "E: ", "Notice: ")
}

func isSignatureMark(line string) bool { return line == "-- " || line == "--" }

func (p *pass) drop(lines []string, where string) {
	if lines = trimBlankLines(lines); len(lines) > 0 {
		p.change("Dropped %s %s the fields, starting with %s.", count(len(lines), "line"), where, diag.Quote(lines[0]))
	}
}

// unwrap drops what stands before, between and after unsigned stanzas.
func (p *pass) unwrap(lines []string) []string {
	first := slices.IndexFunc(lines, func(line string) bool { return fieldOf(line) != nil || joinedFields(line) > 0 })
	if first < 0 {
		return lines
	}
	start, fenced, inField := 0, false, false
	for i, line := range lines[:first] {
		name, rest := cutWord(line)
		lostColon := lookUp(name) != nil && i == first-1 && rest != "" && !strings.Contains(rest, " ") && fieldName(lines[first]) != name
		inField = fieldName(line) != "" && !isAptNote(line) && !isMailHeader(fieldName(line)) || inField && isIndented(line)
		if !inField && !isEmpty(line) && !lostColon && (line[0] != '#' || isPrompt(line) || isEmpty(lines[i+1])) {
			start = i + 1
		}
		fenced = fenced != isFence(line)
	}
	p.drop(lines[:start], "before")
	lines = p.singleSpace(p.dropBetween(lines[start:], fenced))
	end := footerStart(lines)
	p.drop(lines[end:], "after")
	return lines[:end]
}

// dropBetween drops fences with the text outside them, and the prompts and notes of a terminal session.
func (p *pass) dropBetween(lines []string, fenced bool) []string {
	var dropped []string
	outside := false
	for i, line := range lines {
		if fenced && isFence(line) {
			outside = !outside
		} else if outside = outside && fieldName(line) != "Package"; !outside {
			continue
		}
		dropped, lines[i] = append(dropped, line), ""
	}
	// A description that lost its indentation may show a command too, but no stanza starts after that.
	atEdge := true
	for i, line := range slices.Backward(lines) {
		if atEdge && (isPrompt(line) || isAptNote(line) || isFence(line)) {
			dropped, lines[i] = append(dropped, line), ""
		} else if !isEmpty(line) {
			atEdge = hasAnyPrefix(line, "Package:", "Format:")
		}
	}
	if dropped = slices.DeleteFunc(dropped, isEmpty); len(dropped) > 0 {
		p.change("Dropped %s of prompts, fences or notes, such as %s.", count(len(dropped), "line"), diag.Quote(dropped[0]))
	}
	return lines
}

// footerStart finds a mail signature, or the paragraphs at the end that are not control data.
func footerStart(lines []string) int {
	last := len(lines) - 1
	for last > 0 && fieldOf(lines[last]) == nil {
		last--
	}
	for i := last + 1; i < len(lines); i++ {
		line := lines[i]
		if isSignatureMark(line) || isEmpty(lines[i-1]) && line != "" && !isBlank(line[0]) && line[0] != '#' && fieldName(line) == "" {
			return i
		}
	}
	return len(lines)
}

// IsWrapping reports whether the text before or after a signed block is only what copying adds: mail headers, shell
// prompts, Markdown fences, and a mail's signature or footer. No line of it may read as a Debian field, but for the
// Date among mail headers.
func IsWrapping(outside string) bool {
	lines := strings.Split(withNewlines(plain(outside)), "\n")
	inFooter := false
	for _, line := range lines[mailHeaderEnd(lines):] {
		line = withoutMargin(line)
		name, _, hasColon := strings.Cut(line, ":")
		if hasColon && lookUp(trim(name)) != nil || strings.HasPrefix(line, "-----BEGIN") {
			return false
		}
		isRule := len(line) > 8 && strings.Trim(line, "-_= ") == ""
		inFooter = inFooter || isSignatureMark(line) || isRule
		if !inFooter && line != "" && !isPrompt(line) && !isFence(line) {
			return false
		}
	}
	return true
}
