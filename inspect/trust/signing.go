package trust

import (
	"slices"
	"strings"

	"debscope/inspect/pace"
	"debscope/inspect/signature"
	"debscope/inspect/words"
	"debscope/parser"
	"debscope/parser/clearsign"
	"debscope/parser/repair"
)

// Signing is what a document's signatures and their framing show, apart from the files that it lists.
type Signing struct {
	Findings
	Signatures []Signature
	// Doc is the document whose text was checked. Of a damaged copy it is the layout that matched.
	Doc *parser.Document
	// Detached are the files that hold its signatures, if it is not clearsigned.
	Detached []*File
}

// A Signature is one signature's result, together with the standing of its key.
type Signature struct {
	signature.Result
	Verdict    Verdict
	Acceptance Acceptance
	// Origins name the files that hold the key.
	Origins []string
}

// Signer names whoever the key says that it belongs to.
func (s *Signature) Signer() string {
	switch {
	case s.Key == nil:
		return "key " + s.Issuer
	case len(s.Key.Identities) == 0:
		return "key " + s.Key.Fingerprint
	}
	return s.Key.Identities[0]
}

// Best is the signature that counts, or nil if there is none.
func (s *Signing) Best() *Signature {
	var best *Signature
	for i := range s.Signatures {
		if other := &s.Signatures[i]; best == nil || other.Verdict > best.Verdict || other.Verdict == best.Verdict && other.Matches && !best.Matches {
			best = other
		}
	}
	return best
}

// Signing checks the signatures of a document that lists files.
func (d *Desk) Signing(file *File) *Signing { return d.signings[file]() }

func (d *Desk) checkSigning(file *File) *Signing {
	s, keys := &Signing{Doc: file.Doc}, d.Keys(file.is(parser.KindRelease))
	var results []signature.Result
	if file.Doc.Signed != nil {
		s.Doc, results = d.checkCleartext(file.Doc, keys)
		s.judgeFrame(s.Doc.Signed)
	} else {
		s.Detached, results = d.checkDetached(file, keys)
	}
	damaged := file.Doc.Repair != nil
	for _, result := range results {
		s.Signatures = append(s.Signatures, judge(result, keys, damaged))
	}

	best := s.Best()
	switch {
	case best == nil && file.Doc.Signed == nil && file.is(parser.KindRelease):
		s.add(Unverified, "It has no signature; open its Release.gpg too, or the InRelease.")
	case best == nil && file.Doc.Signed != nil:
		s.add(Unverified, "Its signature cannot be read.")
	case best == nil:
		s.add(Unverified, "It has no signature.")
	case damaged && best.Matches:
		s.add(Warning, "This is a damaged copy: the signature matched only after repair.")
	}
	// One failure outweighs every good signature, and a block that cannot be read might have held one.
	for i := range s.Signatures {
		if one := &s.Signatures[i]; one.Verdict < Verified && (one == best || one.Verdict == Failed || one.Broken) {
			text := strings.Join(one.Reasons, " ")
			if one.Checked && !one.Matches && s.Doc.Signed != nil {
				text += noBreakHint(s.Doc.Signed)
			}
			s.add(one.Verdict, "%s", text)
		}
	}
	return s
}

// VerdictOf is the verdict that a grade allows.
func VerdictOf(grade signature.Grade) Verdict {
	return map[signature.Grade]Verdict{signature.Unverified: Unverified, signature.Warning: Warning, signature.Good: Verified}[grade]
}

func judge(result signature.Result, keys Keys, damaged bool) Signature {
	s := Signature{Result: result, Verdict: VerdictOf(result.Grade)}
	if result.Key != nil {
		s.Acceptance, s.Origins = keys.Standing(result.Key)
	}
	switch {
	case damaged && result.Checked && !result.Matches:
		s.Verdict = Unverified
		s.Reasons = []string{"This copy is damaged and cannot be verified: no repair of its layout matches the signature. Get the original file."}
	case s.Verdict > Unverified && s.Acceptance == NotAccepted:
		s.Verdict = Unverified
		s.Reasons = slices.Insert(slices.Clone(s.Reasons), 0, "The signature matches, but you have not accepted its key, which came along with the documents.")
	}
	return s
}

func matches(result signature.Result) bool { return result.Matches }

// checkCleartext tries other layouts of a damaged copy until a signature confirms one.
func (d *Desk) checkCleartext(doc *parser.Document, keys Keys) (*parser.Document, []signature.Result) {
	check := func(m *clearsign.Message) []signature.Result {
		if m == nil || m.Armour == "" {
			return nil
		}
		return signature.Check(signature.Input{Data: []byte(m.Hashed()), Signatures: []byte(m.Armour), Cleartext: true, Hashes: m.Hashes}, keys.Rings, d.Now)
	}
	results := check(doc.Signed)
	checkable := slices.ContainsFunc(results, func(r signature.Result) bool { return r.Checked })
	if doc.Repair == nil || !doc.Repair.Relaid || !checkable || slices.ContainsFunc(results, matches) {
		return doc, results
	}
	for layout := range repair.Layouts(doc.Repair.Text) {
		pace.Yield()
		if !slices.ContainsFunc(check(clearsign.Parse(layout)), matches) {
			continue
		}
		if confirmed, err := parser.ReadBytes([]byte(layout)); err == nil && confirmed.Kind == doc.Kind {
			confirmed.Repair = doc.Repair
			return confirmed, check(confirmed.Signed)
		}
	}
	return doc, results
}

func (s *Signing) judgeFrame(m *clearsign.Message) {
	for _, flaw := range m.Flaws {
		if m.Armour == "" {
			s.add(Unverified, "%s", flaw)
		} else {
			s.add(Failed, "%s", flaw)
		}
	}
	for _, outside := range [][2]string{{"before", m.Before}, {"after", m.After}} {
		switch {
		case outside[1] == "":
		case repair.IsWrapping(outside[1]):
			s.add(Warning, "The text %s the signed block looks like mail headers, a prompt or a fence, and is not signed.", outside[0])
		default:
			s.add(Failed, "There is unsigned text %s the signed block, which other tools may read as a part of it.", outside[0])
		}
	}
}

// noBreakHint points at the likeliest innocent cause of a mismatch.
func noBreakHint(m *clearsign.Message) string {
	before, _, found := strings.Cut(m.Text, "\u00a0")
	if !found {
		return ""
	}
	return " Line " + words.Number(m.Line+strings.Count(before, "\n")) + " has a no-break space (U+00A0), as copies from web pages do."
}
