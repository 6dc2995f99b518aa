package health

import (
	"time"

	"debscope/inspect/catalog"
	"debscope/inspect/pace"
	"debscope/inspect/signature"
	"debscope/inspect/trust"
	"debscope/inspect/words"
	"debscope/parser"
	"debscope/parser/diag"
)

// Twins finds the stanzas that describe one name, version and architecture again, for each file that has any.
func Twins(cat *catalog.Catalog) map[*catalog.File]*diag.List {
	found := map[*catalog.File]*diag.List{}
	for row := range catalog.RowID(cat.Len()) {
		pace.Step(int(row))
		entries := cat.Entries(row)
		for i, e := range entries[1:] {
			if found[e.File] == nil {
				found[e.File] = &diag.List{}
			}
			first, before := entries[0], entries[i]
			if same, known := catalog.SameFile(first, e); known && !same {
				found[e.File].Add(HashConflict, e.Line(), "%s %s has another hash than on line %s of %s.", diag.Quote(e.Name), e.Version, words.Number(first.Line()), first.File.Name)
			} else if before.File == e.File {
				found[e.File].Add(RepeatedStanza, e.Line(), "%s %s already stands on line %s.", diag.Quote(e.Name), e.Version, words.Number(before.Line()))
			}
		}
	}
	return found
}

// Index holds an index against the open Releases.
func Index(desk *trust.Desk, index *trust.File, report *diag.List) {
	switch v := desk.Voucher(index); {
	case v.Release == nil:
		report.Add(NoRelease, 0, "No open Release lists this index.")
	case v.Entry.Status == trust.Mismatch:
		report.Add(IndexMismatch, 0, "It is not the %s that line %s of %s lists: %s.", v.Entry.Name, words.Number(v.Entry.Line), v.Release.Name, v.Entry.Detail)
	}
}

// Release checks a Release's dates, hashes and signatures.
func Release(desk *trust.Desk, file *trust.File, report *diag.List) {
	release := file.Doc.Release
	if release.HasExpired(desk.Now) {
		report.Add(ReleaseExpired, release.LineOf(parser.FieldValidUntil), "It was valid until %s.", words.Day(release.ValidUntil))
	}
	if release.IsFromTheFuture(desk.Now) {
		report.Add(ReleaseInFuture, release.LineOf(parser.FieldDate), "It is dated %s.", release.Date.Format(time.DateTime)+" UTC")
	}
	if len(file.Doc.Files) > 0 && !release.Has(parser.FieldSHA256) && !release.Has(parser.FieldSHA512) {
		report.Add(WeakRelease, release.Line(), "It lists its indexes with neither SHA256 nor SHA512.")
	}
	signing := desk.Signing(file)
	if len(signing.Signatures) == 0 {
		report.Add(Unsigned, 0, "It has no signature, or its Release.gpg is not open.")
	}
	for _, s := range signing.Signatures {
		checkSignature(s, desk.Now, report)
	}
}

// expiryNotice leaves the users of a repository time to get a new key.
const expiryNotice = 90 * 24 * time.Hour

func checkSignature(s trust.Signature, now time.Time, report *diag.List) {
	expires := !s.Expires.IsZero() && s.Expires.Before(now.Add(expiryNotice))
	switch {
	case s.Key == nil && !s.Broken && !s.WeakHash:
		report.Add(KeyNotOpen, 0, "The signature by %s was not checked.", s.Signer())
	case s.Grade <= signature.Unverified && len(s.Reasons) > 0 && (s.Grade == signature.Failed || s.WeakHash || s.Broken):
		report.Add(BadSignature, 0, "Signed by %s: %s", s.Signer(), s.Reasons[0])
	case expires && s.Expires.Before(now):
		report.Add(BadSignature, 0, "The key of %s expired on %s.", s.Signer(), words.Day(s.Expires))
	case s.Grade < signature.Good && len(s.Reasons) > 0:
		report.Add(WeakKey, 0, "Signed by %s: %s", s.Signer(), s.Reasons[0])
	}
	if expires && s.Expires.After(now) {
		report.Add(KeyExpiring, 0, "The key of %s expires on %s.", s.Signer(), words.Day(s.Expires))
	}
}

// Upload reports a .changes, .dsc or .buildinfo whose review fails.
func Upload(desk *trust.Desk, file *trust.File, report *diag.List) {
	if review := desk.Review(file); review.Verdict() == trust.Failed {
		report.Add(ReviewFailed, 0, "%s", review.Findings[0].Text)
	}
}
