package trust

import (
	"strings"

	"debscope/inspect/words"
	"debscope/parser"
)

// Sentence says who signed the document, whether it is intact, and whether it is complete.
func (r *Review) Sentence() string {
	if r.Verdict() == Failed {
		return "Do not trust this: " + lowerFirst(r.Findings[0].Text)
	}
	best := r.Signing.Best()
	var who string
	switch {
	case best == nil:
		who = "This copy has no signature"
		if r.Signing.Doc.Signed != nil {
			who = "The signature cannot be read"
		}
	case r.Signing.Verdict() >= Warning:
		who = "Signed by " + best.Signer()
	case best.Matches && best.Acceptance == NotAccepted:
		who = "Signed by a key that you have not accepted, which claims to be " + best.Signer()
	case best.Matches:
		who = "The signature of " + best.Signer() + " matches, but does not prove who made this"
	case best.Key == nil && !best.Broken && best.Issuer != "":
		who = "Signed, but it cannot be told by whom without " + best.Signer()
	default:
		who = "The signature cannot be verified"
	}
	if r.Verdict() == Unverified && r.Signing.Verdict() > Unverified && len(r.Artifacts) > 0 {
		return who + "; " + r.aboutFiles() + "; but " + lowerFirst(r.Findings[0].Text)
	}
	return who + "; " + r.aboutFiles() + "."
}

func (r *Review) aboutFiles() string {
	matching, listed := r.Count(Match), len(r.Artifacts)
	var text string
	switch {
	case r.Verdict() == Checking:
		return "the files are being hashed"
	case listed == 0:
		return "it lists no files"
	case matching == 0 && listed == 1:
		text = "the one file that it lists is not here"
	case r.Signing.Doc.Kind == parser.KindRelease && matching == 0:
		text = "none of the " + words.Count(listed, "file") + " that it lists is open"
	case r.Signing.Doc.Kind == parser.KindRelease:
		text = words.Count(matching, "of the files that it lists is open and matches|of the files that it lists are open and match")
	case matching == listed && listed == 1:
		text = "its one file is here and matches"
	case matching == listed:
		text = "all " + words.Count(listed, "file") + " are here and match"
	case matching == 0:
		text = "none of its " + words.Count(listed, "file") + " is here"
	default:
		text = words.Number(listed-matching) + " of its " + words.Count(listed, "file") + words.Agree(listed-matching, " is| are") + " missing, and the rest match"
	}
	if len(r.Unvouched) > 0 {
		names := make([]string, len(r.Unvouched))
		for i, file := range r.Unvouched {
			names[i] = file.Name
		}
		text += ", but no open Release vouches for " + words.List(names)
	}
	return text
}

// lowerFirst continues a sentence with another, whose first word may be a name.
func lowerFirst(sentence string) string {
	for _, word := range []string{"The ", "There ", "This ", "It ", "Its ", "Line ", "A "} {
		if strings.HasPrefix(sentence, word) {
			return strings.ToLower(word) + sentence[len(word):]
		}
	}
	return sentence
}
