package install

import (
	"fmt"
	"path"
	"strings"

	"debscope/inspect/catalog"
	"debscope/inspect/solve"
	"debscope/inspect/words"
	"debscope/parser"
	"debscope/parser/deb822"
)

// CarryIn lists a plan's files for sha256sum -c, each below a comment with its size and its path in the repository.
// A file whose index gives no SHA-256 gets one of zeros, so that the check fails for it instead of passing it over.
func CarryIn(cat *catalog.Catalog, steps []solve.Step) string {
	files, bearers := make([]string, len(steps)), map[string]int{}
	for i, step := range steps {
		e := cat.Row(step.Row)
		if files[i] = oneLine(e.Get(parser.FieldFilename)); files[i] == "" {
			files[i] = archiveName(e)
		}
		bearers[path.Base(files[i])]++
	}
	var list strings.Builder
	for i, step := range steps {
		e, name, remark := cat.Row(step.Row), path.Base(files[i]), ""
		// Two files cannot have one name in a folder, and a lone hyphen would be standard input.
		if bearers[name] > 1 || name == "-" {
			name, remark = path.Base(archiveName(e)), ", to be saved under the name below"
		}
		sum := strings.ToLower(e.Get(parser.FieldSHA256))
		if !parser.SHA256.IsSum(sum) {
			sum, remark = strings.Repeat("0", parser.SHA256.HexLength()), ", which has no SHA-256 in its index"
		}
		fmt.Fprintf(&list, "# %s: %s%s\n%s  %s\n", words.Count(max(0, e.Size), "byte"), files[i], remark, sum, name)
	}
	return list.String()
}

func archiveName(e catalog.Entry) string { return oneLine(e.FileStem() + ".deb") }

func oneLine(value string) string { return strings.ReplaceAll(deb822.Unfold(value), "\r", " ") }
