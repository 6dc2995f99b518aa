package health

import (
	"slices"

	"debscope/inspect/catalog"
	"debscope/inspect/pace"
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
			earlier, before := cat.Rivals(row), entries[i]
			if at := slices.IndexFunc(earlier, e.Differs); at >= 0 && at <= i {
				found[e.File].Add(HashConflict, e.Line(), "%s %s has another hash than on line %s of %s.", diag.Quote(e.Name), e.Version, words.Number(earlier[at].Line()), earlier[at].File.Name)
			} else if before.File == e.File {
				found[e.File].Add(RepeatedStanza, e.Line(), "%s %s already stands on line %s.", diag.Quote(e.Name), e.Version, words.Number(before.Line()))
			}
		}
	}
	return found
}

// Index holds an index against the open Releases, and the open files that it lists against it.
func Index(desk *trust.Desk, index *trust.File, report *diag.List) {
	checkEncoding(index, report)
	switch v := desk.Voucher(index); {
	case v.Release == nil:
		report.Add(NoRelease, 0, "No open Release lists this index.")
	case v.Entry.Status == trust.Mismatch:
		report.Add(IndexMismatch, 0, "It is not the %s that line %s of %s lists: %s.", v.Entry.Name, words.Number(v.Entry.Line), v.Release.Name, v.Entry.Detail)
	case !v.Entry.HasStrongHash() && slices.ContainsFunc(v.Release.Doc.Files, parser.ListedFile.HasStrongHash):
		report.Add(WeakRelease, 0, "%s lists it with neither SHA256 nor SHA512.", v.Release.Name)
	}
	for _, a := range desk.Pool(index) {
		if a.Status == trust.Mismatch && len(a.Hashes) > 0 && a.Size > 0 {
			report.Add(FileMismatch, a.Line, "%s", a.Complaint())
		} else if a.Astray {
			report.Add(FileAstray, a.Line, "%s lies at %s.", a.Name, a.Files[0].Name)
		}
	}
}

func checkEncoding(file *trust.File, report *diag.List) {
	if file.HasByteOrderMark() {
		report.Add(ByteOrderMark, 1, "The file starts with a byte-order mark.")
	}
}

// Upload reports a .changes, .dsc or .buildinfo whose review fails.
func Upload(desk *trust.Desk, file *trust.File, report *diag.List) {
	if review := desk.Review(file); review.Verdict() == trust.Failed {
		report.Add(ReviewFailed, 0, "%s", review.Findings[0].Text)
	}
}
