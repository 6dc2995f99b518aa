package view

import (
	"slices"

	"debscope/inspect/catalog"
	"debscope/inspect/query"
	"debscope/inspect/trust"
	"debscope/inspect/words"
	"debscope/parser"
	"debscope/wasm/workspace"
)

// A Judgement is the part of a review that says how far the document can be trusted.
type Judgement struct {
	Verdict          string `json:"verdict"`
	SignatureVerdict string `json:"signatureVerdict"`
	Tone             string `json:"tone"`
	Sentence         string `json:"sentence"`
	// Day is when the judgement was made.
	Day string `json:"day"`
	// Findings are why the verdict is no better; Notes leave it alone.
	Findings   []Remark    `json:"findings"`
	Notes      []Remark    `json:"notes"`
	Signatures []Signature `json:"signatures"`
	Chain      []ChainNode `json:"chain"`
	// Unlisted names the open files that nothing lists.
	Unlisted []string `json:"unlisted"`
	// Outside is the text around the signed block.
	Outside []string `json:"outside"`
	// VerifiedText is the text that a signature matched, if that took a repair.
	VerifiedText string `json:"verifiedText,omitempty"`
}

// A Remark is a sentence with a tone: "good", "note", "warning" or "error".
type Remark struct {
	Tone  string `json:"tone"`
	Text  string `json:"text"`
	Route string `json:"route,omitempty"`
}

// A Signature is the facts about one signature.
type Signature struct {
	Verdict string `json:"verdict"`
	Tone    string `json:"tone"`
	Matches bool   `json:"matches"`
	// Fingerprint is that of the primary key; while the key is not loaded, that of the issuer as the signature names it.
	Fingerprint string `json:"fingerprint"`
	Signer      string `json:"signer"`
	// Facts are the rest, by name.
	Facts   []Variable `json:"facts"`
	Reasons []string   `json:"reasons"`
	// CanAccept is set if confirming the fingerprint would make the key count.
	CanAccept bool `json:"canAccept"`
	// Advice says where to get the key if it is not loaded, and Fetch is a command that does.
	Advice string `json:"advice,omitempty"`
	Fetch  string `json:"fetch,omitempty"`
}

func toneOf(verdict trust.Verdict) string {
	switch verdict {
	case trust.Verified:
		return "good"
	case trust.Failed:
		return "error"
	case trust.Checking:
		return "note"
	}
	return "warning"
}

func (r *request) judgement(desk *workspace.Desk, file *workspace.File, review *trust.Review) Judgement {
	doc := review.Signing.Doc
	j := Judgement{
		Verdict: review.Verdict().String(), SignatureVerdict: review.Signing.Verdict().String(),
		Tone: toneOf(review.Verdict()), Sentence: review.Sentence(), Day: words.Day(desk.Now),
		Findings:   each(review.Findings, func(f trust.Finding) Remark { return Remark{Tone: toneOf(f.Verdict), Text: f.Text} }),
		Notes:      each(append(review.Notes(), r.archiveNotes(doc)...), noteRemark),
		Signatures: each(review.Signing.Signatures, signatureFacts),
		Chain:      chain(desk, file, review),
		Unlisted:   each(desk.Unlisted(), func(f *trust.File) string { return f.Name }),
	}
	if doc.Signed != nil {
		for _, outside := range []string{doc.Signed.Before, doc.Signed.After} {
			if outside != "" {
				j.Outside = append(j.Outside, outside)
			}
		}
	}
	if best := review.Signing.Best(); best != nil && best.Matches && doc.Repair != nil {
		j.VerifiedText = doc.WholeText()
	}
	return j
}

func noteRemark(note trust.Note) Remark {
	if note.Look {
		return Remark{Tone: "warning", Text: note.Text}
	}
	return Remark{Tone: "note", Text: note.Text}
}

func (r *request) archiveNotes(doc *parser.Document) []trust.Note {
	if doc.Changes == nil {
		return nil
	}
	archive, sources := r.narrow(listsOf(r.Files, parser.KindPackages), ""), r.unscoped().sources()
	if archive.Len()+sources.Len() == 0 {
		return nil
	}
	var versions []string
	for row, end := sources.Named(doc.Build.Source); row < end; row++ {
		versions = append(versions, sources.Row(row).Version)
	}
	return trust.ArchiveNotes(doc, archive.Catalog, archive.Index.Having(query.FieldNamed("src"), doc.Build.Source), versions)
}

// vouch says whether a good signature stands behind an index.
func (r *request) vouch(file *workspace.File) *Remark {
	if kind := file.Kind(); kind != parser.KindPackages && kind != parser.KindSources || r.excerpt != nil {
		return nil
	}
	desk := r.Desk()
	v := desk.Voucher(desk.Judged(file))
	if v.Release == nil {
		return &Remark{Tone: "note", Text: "No open Release vouches for " + file.Label() + "."}
	}
	// A link can name what came from an address at no cost.
	for _, witness := range append(slices.Clip(desk.Signing(v.Release).Detached), v.Release) {
		if opened := desk.Opened(witness); opened.URL != "" {
			r.used[opened] = true
		}
	}
	remark, release := &Remark{Tone: toneOf(v.Verdict), Route: ownRoute(desk.Opened(v.Release))}, "The Release of "+v.Release.Doc.Release.Name()
	switch {
	case v.Verdict == trust.Checking:
		remark.Text = release + " lists " + file.Label() + "."
	case v.Verdict >= trust.Warning:
		remark.Text = release + " vouches for " + file.Label() + ". It is signed by " + desk.Signing(v.Release).Best().Signer() + "."
	default:
		remark.Text = release + " lists " + file.Label() + ", but does not vouch for it."
	}
	if len(v.Findings) > 0 {
		remark.Text += " " + v.Findings[0].Text
	}
	return remark
}

// openFileRemarks say so if the package's own file is open, and is not the one that its stanza describes.
func (r *request) openFileRemarks(e catalog.Entry) (remarks []Remark) {
	desk := r.Desk()
	for _, index := range r.Files {
		if index.Text != r.Owner(e.File).Text {
			continue
		}
		for _, a := range desk.Pool(desk.Judged(index)) {
			if a.Status == trust.Mismatch && a.Line == e.Line() {
				remarks = append(remarks, Remark{Tone: "error", Text: a.Name + " is not the file that " + e.File.Name + " lists: " + a.Detail + "."})
			}
		}
	}
	return remarks
}
