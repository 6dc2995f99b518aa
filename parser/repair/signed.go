package repair

import (
	"slices"
	"strings"
)

const (
	beginMessage   = "-----BEGIN PGP SIGNED MESSAGE-----"
	beginSignature = "-----BEGIN PGP SIGNATURE-----"
	endSignature   = "-----END PGP SIGNATURE-----"
)

// find is the index of the line that is the marker, or len(lines).
func find(lines []string, marker string) int {
	for i, line := range lines {
		if strings.TrimRight(line, " \t") == marker {
			return i
		}
	}
	return len(lines)
}

// signedBlocks repairs each signed block, and keeps what is around them.
func (p *pass) signedBlocks(lines []string) []string {
	lines = p.freeMarkers(lines)
	var out []string
	for {
		start := find(lines, beginMessage)
		if start == len(lines) {
			return append(out, lines...)
		}
		end := min(len(lines), start+find(lines[start:], endSignature)+1)
		out = append(append(out, lines[:start]...), p.signedBlock(lines[start:end])...)
		lines = lines[end:]
	}
}

// freeMarkers gives their own lines to the markers of a block that stands on one line.
func (p *pass) freeMarkers(lines []string) []string {
	text := strings.Join(lines, "\n")
	if find(lines, beginMessage) < len(lines) || !strings.Contains(text, beginMessage+" Hash:") {
		return lines
	}
	for _, marker := range []string{beginMessage, beginSignature, endSignature} {
		parts := strings.Split(text, marker)
		for i, part := range parts {
			parts[i] = trim(part)
		}
		text = strings.Join(parts, "\n"+marker+"\n")
	}
	p.change("Put the markers of the signature on lines of their own.")
	return strings.Split(text, "\n")
}

func isArmourHeader(line string) bool {
	return hasAnyPrefix(line, "Hash:", "NotDashEscaped:", "Charset:", "Comment:")
}

func (p *pass) signedBlock(lines []string) []string {
	lines = p.singleSpace(lines)
	split := find(lines, beginSignature)
	body, signature := lines[1:split], lines[split:]
	out := []string{lines[0]}
	for len(body) > 0 && isArmourHeader(body[0]) {
		_, value := cutWord(body[0])
		if _, rest := cutWord(value); joinedFields(rest) > 0 {
			out, body[0] = append(out, trim(strings.TrimSuffix(body[0], rest))), rest
			break
		}
		out, body = append(out, body[0]), body[1:]
	}

	// A field or two before the blank line are odd headers, and for the signature check to refuse.
	blank := slices.IndexFunc(body, isEmpty)
	lostBlanks := len(body) > 0 && (blank < 0 || blank > 2 && blank == len(body)-1 || blank == len(body)-1 && joinedFields(body[0]) > 0)
	if !lostBlanks && blank != 0 {
		return lines
	}
	// dpkg signs a text that ends in a blank line; the tools that sign a Release do not.
	endsBlank := len(body) > 1 && isEmpty(body[len(body)-1])
	if restored := p.restoreStanzas(p.rejoin(body), true); lostBlanks || !slices.Equal(restored, body) {
		body = append([]string{""}, trimBlankLines(restored)...)
		if endsBlank || lostBlanks && slices.ContainsFunc(body, func(line string) bool { return fieldName(line) == "Format" }) {
			body = append(body, "")
		}
	}
	if lostBlanks {
		p.change("Restored the blank lines around the signed text.")
		p.relaid = true
		signature = restoreSignature(signature)
	}
	return slices.Concat(out, body, signature)
}

// restoreSignature puts the blank line after the headers of a signature, and its base64 back on lines.
func restoreSignature(lines []string) []string {
	if len(lines) < 2 || slices.ContainsFunc(lines, isEmpty) {
		return lines
	}
	const shortestRow = 60
	out, inHeaders := []string{lines[0]}, true
	for _, line := range lines[1:] {
		if strings.HasPrefix(line, "-----") {
			out = append(out, line)
			continue
		}
		rest := trim(line)
		if inHeaders && fieldName(rest) != "" {
			header := rest
			for rest != "" {
				word, after := cutWord(rest)
				if len(word) >= shortestRow && !strings.Contains(word, ":") {
					break
				}
				rest = after
			}
			out = append(out, trim(strings.TrimSuffix(header, rest)))
		}
		if inHeaders && rest != "" {
			out, inHeaders = append(out, ""), false
		}
		out = slices.AppendSeq(out, strings.FieldsSeq(rest))
	}
	return out
}
