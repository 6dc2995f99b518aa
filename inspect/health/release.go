package health

import (
	"slices"
	"strings"
	"time"

	"debscope/inspect/signature"
	"debscope/inspect/trust"
	"debscope/inspect/words"
	"debscope/parser"
	"debscope/parser/diag"
)

// Release checks a Release's dates, hashes and signatures.
func Release(desk *trust.Desk, file *trust.File, report *diag.List) {
	checkEncoding(file, report)
	checkDates(file.Doc, desk.Now, report)
	checkLists(file.Doc, report)
	checkSigning(desk.Signing(file), desk.Now, report)
}

func checkDates(doc *parser.Document, now time.Time, report *diag.List) {
	release := doc.Release
	// The small Release beside each index lists nothing, and has no date.
	if release.Get(parser.FieldDate) == "" && len(doc.Files) > 0 {
		report.Add(parser.BadDate, release.Line(), "It has no Date.")
	}
	if release.HasExpired(now) {
		report.Add(ReleaseExpired, release.LineOf(parser.FieldValidUntil), "It was valid until %s.", words.Day(release.ValidUntil))
	}
	if release.IsFromTheFuture(now) {
		report.Add(ReleaseInFuture, release.LineOf(parser.FieldDate), "It is dated %s.", release.Date.Format(time.DateTime)+" UTC")
	}
}

func checkLists(doc *parser.Document, report *diag.List) {
	if len(doc.Files) > 0 && !slices.ContainsFunc(doc.Files, parser.ListedFile.HasStrongHash) {
		report.Add(WeakRelease, doc.Release.Line(), "It lists its indexes with neither SHA256 nor SHA512.")
	}
	for _, algorithm := range parser.Algorithms() {
		for line := range strings.Lines(doc.Release.Get(algorithm.Field())) {
			if columns := strings.Fields(line); len(columns) > 0 && algorithm.IsSum(columns[0]) && !algorithm.IsLowerSum(columns[0]) {
				report.Add(BadHash, doc.Release.LineOf(algorithm.Field()), "The hashes under %s are not all in lower case.", algorithm.Field())
				break
			}
		}
	}
}

// expiryNotice leaves the users of a repository time to get a new key.
const expiryNotice = 90 * 24 * time.Hour

func checkSigning(signing *trust.Signing, now time.Time, report *diag.List) {
	switch frame := signing.Doc.Signed; {
	case frame == nil && len(signing.Signatures) == 0:
		report.Add(Unsigned, 0, "It has no signature, or its Release.gpg is not open.")
	case frame == nil:
	case frame.Armour == "":
		report.Add(BadSignature, 0, "The signature block is missing or cut short.")
	case frame.Before != "" || frame.After != "":
		report.Add(BadSignature, 0, "There is text outside the signed block.")
	}
	// apt needs one signature that counts, and none that is false.
	worthless := BadSignature
	if slices.ContainsFunc(signing.Signatures, func(s trust.Signature) bool { return aptObjection(s) == "" }) {
		worthless = SpareSignature
	}
	for _, s := range signing.Signatures {
		switch objection := aptObjection(s); {
		case s.Broken || s.Checked && !s.Matches:
			report.Add(BadSignature, 0, "%s", objection)
		case objection != "":
			report.Add(worthless, 0, "%s", objection)
		case s.Key == nil:
			report.Add(KeyNotOpen, 0, "The signature by %s was not checked.", s.Signer())
		case s.Grade < signature.Good:
			report.Add(WeakKey, 0, "Signed by %s: %s", s.Signer(), s.Reasons[0])
		}
		if s.Expires.After(now) && s.Expires.Before(now.Add(expiryNotice)) {
			report.Add(KeyExpiring, 0, "The key of %s expires on %s.", s.Signer(), words.Day(s.Expires))
		}
	}
}

// aptObjection says why no version of apt counts a signature, or nothing.
func aptObjection(s trust.Signature) string {
	switch {
	case s.Broken:
		return s.Reasons[0]
	case s.Grade == signature.Failed || s.WeakHash || s.Lapsed:
		return "Signed by " + s.Signer() + ": " + s.Reasons[0]
	}
	return ""
}
