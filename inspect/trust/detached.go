package trust

import (
	"path"
	"slices"
	"strings"

	"debscope/inspect/signature"
	"debscope/parser"
)

// checkDetached uses the signatures that are named after a file. Failing those it tries any that no file claims.
func (d *Desk) checkDetached(file *File, keys Keys) (used []*File, results []signature.Result) {
	data := file.Doc.Text()
	if file.Doc.Repair == nil && file.HasByteOrderMark() {
		data = "\ufeff" + data // A binary signature covers the byte-order mark that reading took off.
	}
	var own, loose []*File
	for _, other := range d.Files {
		if !other.is(parser.KindSignature) {
			continue
		}
		signs := other.Name[:max(0, strings.LastIndexByte(other.Name, '.'))]
		if signs == file.Name {
			own = append(own, other)
		} else if !strings.Contains(signs, ".tar") && !slices.ContainsFunc(d.Files, func(f *File) bool { return f.Name == signs }) {
			loose = append(loose, other)
		}
	}
	candidates := own
	if len(own) == 0 {
		candidates = loose
	}
	// Where the pairing is certain, a signature that does not match is evidence. Elsewhere it is another file's.
	rivals := 0
	for _, other := range d.Files {
		if other.is(file.Doc.Kind) && other.Doc.Signed == nil && other.Doc.Text() != file.Doc.Text() && (len(own) == 0 || other.Name == file.Name) {
			rivals++
		}
	}
	for _, candidate := range candidates {
		name := path.Base(candidate.Name)
		couldBeNoOther := file.is(parser.KindRelease) && (strings.Contains(name, "Release") || !strings.Contains(name, "."))
		certain := rivals == 0 && (len(own) > 0 || couldBeNoOther)
		found := signature.Check(signature.Input{Data: []byte(data), Signatures: candidate.Doc.Signatures}, keys.Rings, d.Now)
		if certain || slices.ContainsFunc(found, matches) {
			used, results = append(used, candidate), append(results, found...)
		}
	}
	return used, results
}
