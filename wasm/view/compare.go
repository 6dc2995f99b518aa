package view

import (
	"strings"

	"debscope/inspect/words"
	"debscope/parser/version"
)

// Comparison is the order of two versions, and what decided it.
type Comparison struct {
	Order int `json:"order"`
	// Sentence gives the order in words, and Reason the rule behind it.
	Sentence string `json:"sentence"`
	Reason   string `json:"reason"`
	// Part is "epoch", "upstream" or "revision", or empty if the versions are equal.
	Part string       `json:"part"`
	A    VersionParts `json:"a"`
	B    VersionParts `json:"b"`
}

// VersionParts is one side of a comparison.
type VersionParts struct {
	Epoch    string `json:"epoch"`
	Upstream string `json:"upstream"`
	Revision string `json:"revision"`
	// Decider marks the run of characters that decided.
	Decider Mark   `json:"decider"`
	Warning string `json:"warning,omitempty"`
}

func compare(r *request) (*Comparison, error) {
	a, b := strings.TrimSpace(r.text("a")), strings.TrimSpace(r.text("b"))
	why := version.Explain(a, b)
	verb := []string{"is older than", "is equal to", "is newer than"}[why.Order+1]
	return &Comparison{
		Order: why.Order, Sentence: a + " " + verb + " " + b + ".", Reason: why.Reason, Part: why.Part,
		A: r.versionParts("first", a, why.A), B: r.versionParts("second", b, why.B),
	}, nil
}

func (r *request) versionParts(which, text string, decider version.Span) VersionParts {
	v, err := version.Parse(text)
	if err != nil {
		hint := ""
		if strings.Contains(text, " ") {
			hint = " (in an address, write + as %2B)"
		}
		r.fail("the %s version, %q, is one that dpkg refuses: %w%s", which, text, err, hint)
	}
	mark := Mark{text[:decider.Start], text[decider.Start:decider.End], text[decider.End:]}
	return VersionParts{v.Epoch, v.Upstream, v.Revision, mark, words.Prefixed("dpkg compares the "+which+" version, but warns: ", v.Warning())}
}
