package repair

import (
	"io"
	"mime/quotedprintable"
	"slices"
	"strings"
)

// isMainHeader knows the headers of which every mail has some.
func isMainHeader(name string) bool {
	return slices.Contains([]string{"from", "to", "subject", "received", "message-id"}, strings.ToLower(name))
}

// isMailHeader reports whether a name is that of a mail header. A vendor's field may have it too.
func isMailHeader(name string) bool {
	name = strings.ToLower(name)
	switch name {
	case "cc", "bcc", "sender", "sent", "references", "precedence", "importance",
		"reply-to", "in-reply-to", "return-path", "delivered-to", "mime-version", "user-agent", "organization":
		return true
	}
	return isMainHeader(name) || hasAnyPrefix(name, "content-", "list-", "resent-", "dkim-", "arc-", "authentication-")
}

// mailHeaderEnd is the number of lines that the mail headers at the top take, or 0 if there are none.
func mailHeaderEnd(lines []string) int {
	end, headers, hasMain, dated, afterBlank := 0, 0, false, false, false
	for i, line := range lines {
		name := fieldName(line)
		switch {
		case isEmpty(line):
			afterBlank = end > 0
			continue
		case isMailHeader(name) && (!afterBlank || isMainHeader(name) || i+1 == len(lines) || fieldOf(lines[i+1]) == nil):
			headers++
			hasMain = hasMain || isMainHeader(name)
		case strings.EqualFold(name, "Date") && !dated && (!afterBlank || end <= 1 || isEmpty(lines[end-2])):
			dated = true
		case !afterBlank && lookUp(name) == nil && (name != "" || end > 0 && isIndented(line) && fieldOf(withoutMargin(line)) == nil):
		case end == 0 && strings.HasPrefix(line, "From "):
		default:
			// Unknown fields that run straight into known ones may be the start of a stanza.
			if headers == 0 || (headers == 1 || !hasMain) && !afterBlank && name != "" {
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
	p.unstuff(lines[:end], lines[end:])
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

// unstuff removes the space that a flowed mail (RFC 3676) puts before each line that starts with one.
func (p *pass) unstuff(headers, body []string) {
	flowed := slices.ContainsFunc(headers, func(line string) bool { return strings.Contains(strings.ToLower(line), "format=flowed") })
	decoded := slices.ContainsFunc(body, func(line string) bool {
		return len(line) > 1 && line[0] == ' ' && !hasAnyPrefix(line[1:], " ", ">", "From ")
	})
	if !flowed || decoded {
		return
	}
	if changed := rewrite(body, func(line string) string { return strings.TrimPrefix(line, " ") }); changed > 0 {
		p.change("Removed the space that a flowed mail put before %s.", count(changed, "line"))
	}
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
