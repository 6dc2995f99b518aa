package view

import (
	"strings"

	"debscope/inspect/trust"
	"debscope/inspect/words"
	"debscope/parser"
)

func signatureFacts(s trust.Signature) Signature {
	view := Signature{Verdict: s.Verdict.String(), Tone: toneOf(s.Verdict), Matches: s.Matches, Fingerprint: s.Issuer, Reasons: s.Reasons}
	fact := func(name, value string) {
		if value != "" {
			view.Facts = append(view.Facts, Variable{name, value})
		}
	}
	switch {
	case s.Matches:
		fact("Text", "matches the signature")
	case s.Checked:
		fact("Text", "does not match the signature")
	default:
		fact("Text", "not checked")
	}
	if !s.Created.IsZero() {
		fact("Signed", s.Created.UTC().Format("2006-01-02 15:04 UTC"))
	}
	fact("Algorithm", s.Algorithm)
	if s.Key == nil {
		view.Signer = "Unknown key"
		fact("Claims to be", s.SignerID)
		if s.Issuer != "" && parser.IsHex(s.Issuer) {
			view.Advice = "Drop the key here by itself. Debian's developers are in the package debian-keyring, under /usr/share/keyrings. " +
				"A key server may have it too, but cannot tell you whose it is:"
			view.Fetch = "gpg --recv-keys " + s.Issuer + " && gpg --export " + s.Issuer + " > key.gpg"
		}
		return view
	}
	view.Signer, view.Fingerprint, view.CanAccept = s.Signer(), s.Key.Fingerprint, s.Matches && s.Acceptance == trust.NotAccepted
	if !strings.HasSuffix(s.Key.Fingerprint, s.Issuer) {
		fact("Subkey", s.Issuer)
	}
	fact("Key then", s.Then)
	fact("Key now", s.Now)
	fact("Key from", words.List(s.Origins))
	fact("Accepted", acceptanceText(s.Acceptance))
	return view
}

func acceptanceText(acceptance trust.Acceptance) string {
	return map[trust.Acceptance]string{
		trust.NotAccepted: "no",
		trust.Confirmed:   "yes, you confirmed its fingerprint",
		trust.AddedAlone:  "yes, you added it by itself",
		trust.BuiltIn:     "for Release files only",
	}[acceptance]
}
