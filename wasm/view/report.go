package view

import (
	"fmt"
	"strings"

	"debscope/inspect/words"
)

// markdownText keeps a file's text from becoming markup, links or HTML in a report.
func markdownText(text string) string {
	var escaped strings.Builder
	for _, c := range strings.Join(strings.Fields(text), " ") {
		if strings.ContainsRune("\\`*_[]<>|&~#!@$", c) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(c)
	}
	return strings.ReplaceAll(escaped.String(), "://", "\\://")
}

// markdown is a short report. Of a Release it lists only the files that are open.
func (v *Review) markdown() []byte {
	var report []byte
	line := func(format string, texts ...string) {
		report = fmt.Appendf(report, format+"\n", each(texts, func(text string) any { return markdownText(text) })...)
	}
	remarks := func(title string, list []Remark) {
		if len(list) > 0 {
			line("\n## %s\n", title)
		}
		for _, remark := range list {
			line("- %s", remark.Text)
		}
	}
	line("# %s of %s\n", v.KindName, v.Title)
	line("**Verdict: %s.** %s\n", v.Verdict, v.Sentence)
	line("Reviewed with debscope on %s: %s, whose SHA-256 starts with %s.", v.Day, v.File.Name, v.File.ID)
	remarks("Findings", v.Findings)
	for _, s := range v.Signatures {
		line("\n## Signature: %s\n\n- Signer: %s\n- Fingerprint: %s", s.Verdict, s.Signer, s.Fingerprint)
		for _, fact := range s.Facts {
			line("- %s: %s", fact.Name, fact.Value)
		}
	}
	remarks("Notes", v.Notes)
	line("\n## Files\n\n| Status | File | Bytes | SHA-256 |\n|---|---|--:|---|")
	for _, a := range v.Artifacts {
		if a.Status != "missing" || v.doc.Release == nil {
			line("| %s | %s | %s | %s |", a.Status, a.Name, words.Number(a.Size), a.SHA256)
		}
	}
	if len(v.Unlisted) > 0 {
		line("\nOpen, but listed by nothing: %s.", strings.Join(v.Unlisted, ", "))
	}
	return report
}
