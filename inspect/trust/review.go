package trust

import (
	"slices"

	"debscope/inspect/words"
	"debscope/parser"
	"debscope/parser/deb822"
	"debscope/parser/diag"
)

// A Review is the judgement of one document together with the files that it lists.
type Review struct {
	// Findings include those of the Signing.
	Findings
	Signing   *Signing
	Artifacts []Artifact
	// Unvouched are the open indexes, and the namesakes of listed packages, that no Release with a good signature covers.
	// It is set for a Release.
	Unvouched []*File
}

// Artifacts checks the files that a document lists, and no more.
func (d *Desk) Artifacts(file *File) []Artifact { return d.listings[file]() }

// Review judges a .changes, .dsc, .buildinfo or Release. Copies of it may lie beside other files, and the worst counts.
func (d *Desk) Review(file *File) *Review {
	worst, where, differ := d.reviewCopy(file), file, false
	for _, other := range d.bySize[file.Size] {
		if sum := file.Digests[parser.SHA256]; other != file && sum != "" && sum == other.Digests[parser.SHA256] && d.signings[other] != nil {
			r := d.reviewCopy(other)
			if differ = differ || r.Verdict() != worst.Verdict(); r.Verdict() < worst.Verdict() {
				worst, where = r, other
			}
		}
	}
	if differ {
		worst.add(worst.Verdict(), "Several copies of it are open, and this is the verdict on the worst, %s.", where.Name)
	}
	return worst
}

func (d *Desk) reviewCopy(file *File) *Review {
	signing := d.Signing(file)
	r := &Review{Findings: slices.Clone(signing.Findings), Signing: signing, Artifacts: slices.Clone(d.listings[file]())}
	r.judgeText(signing, "")
	if len(r.Artifacts) == 0 {
		r.add(Unverified, "It lists no files.")
	}
	switch signing.Doc.Kind {
	case parser.KindRelease:
		d.reviewRelease(r)
	case parser.KindChanges:
		d.followUpload(r, file)
		fallthrough
	default:
		r.judgeArtifacts(r.Artifacts)
		r.reportMissing(r.Artifacts)
		r.judgePackages(signing.Doc)
	}
	return r
}

// judgeText weighs what the parser found. of names the document, unless it is the one under review.
func (r *Review) judgeText(signing *Signing, of string) {
	// In a copy that no signature confirms, a flaw is as likely to be the repair's.
	worst := Failed
	if best := signing.Best(); signing.Doc.Repair != nil && (best == nil || !best.Matches) {
		worst = Unverified
	}
	seen := map[*diag.Rule]bool{}
	for found := range signing.Doc.Diagnostics.All() {
		verdict := Warning
		switch found.Rule {
		case parser.ListsDisagree, parser.ListIncomplete, parser.BadFileLine, parser.ExtraStanza, deb822.MissingSeparator:
			verdict = worst
		case deb822.RepeatedField:
			if release := signing.Doc.Release; release == nil || release.IsAmbiguous() {
				verdict = worst
			}
		case parser.UnsignedText, deb822.InvalidUTF8:
			continue
		}
		if !seen[found.Rule] {
			r.add(verdict, "Line %d%s: %s", found.Line, words.Prefixed(" of ", of), found.Message)
		}
		seen[found.Rule] = true
	}
}

// maxMismatchFindings keeps a review readable when every file differs. Each still has its own status.
const maxMismatchFindings = 10

func (r *Review) judgeArtifacts(artifacts []Artifact) {
	var weak []string
	mismatches := 0
	for _, a := range artifacts {
		if !a.HasStrongHash() && !parser.IsReleaseName(a.Name) {
			weak = append(weak, a.Name)
		}
		if a.Status == Pending {
			r.add(Checking, "The files are still being hashed.")
		} else if a.Status == Mismatch && mismatches < maxMismatchFindings {
			mismatches++
			r.add(Failed, "%s", a.Complaint())
		}
	}
	if len(weak) > 0 {
		r.add(Unverified, "%s %s listed without SHA-256 or SHA-512, and weaker hashes can be forged.", words.List(weak), words.Agree(len(weak), "is|are"))
	}
}

func (r *Review) reportMissing(artifacts []Artifact) {
	var missing []string
	for _, a := range artifacts {
		if a.Status == Missing {
			missing = append(missing, a.Name)
		}
	}
	if len(missing) > 0 {
		r.add(Incomplete, "%s %s not here.", words.List(missing), words.Agree(len(missing), "is|are"))
	}
}

// Count is the number of artifacts that have a status.
func (r *Review) Count(status Status) int {
	n := 0
	for _, a := range r.Artifacts {
		if a.Status == status {
			n++
		}
	}
	return n
}

// Unlisted are the open files that no open document lists, apart from documents, keys and indexes themselves.
func (d *Desk) Unlisted() []*File {
	listed := d.Listed()
	return slices.DeleteFunc(slices.Clone(d.Files), func(f *File) bool {
		_, isListed := listed[f]
		return isListed || f.Doc != nil && !f.is(parser.KindOther, parser.KindDeb)
	})
}

// Listed has the open files that some open document lists, and tells of each whether it matches anywhere.
func (d *Desk) Listed() map[*File]bool { return d.listed() }

func (d *Desk) findListed() map[*File]bool {
	listed := map[*File]bool{}
	for _, file := range d.Files {
		artifacts := d.Pool(file)
		if listing := d.listings[file]; listing != nil {
			artifacts = listing()
		}
		for _, a := range artifacts {
			for _, found := range a.Files {
				listed[found] = listed[found] || a.Status == Pending || slices.Contains(a.Matching, found)
			}
		}
	}
	return listed
}
