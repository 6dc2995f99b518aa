package view

import (
	"path"
	"strings"

	"debscope/inspect/query"
	"debscope/inspect/words"
	"debscope/parser"
	"debscope/wasm/workspace"
)

// A Mention is a place, outside the table, that has the hash or file name searched for.
type Mention struct {
	Where string `json:"where"`
	What  string `json:"what"`
	Route string `json:"route"`
}

func (r *request) mentions() []Mention {
	word := strings.ToLower(strings.Trim(strings.TrimSpace(r.text("q")), `"`))
	if strings.ContainsAny(word, " :=") || !query.IsHash(word) && !query.IsFileName(word) {
		return nil
	}
	var found []Mention
	for _, file := range r.Files {
		if mentionsFile(word, path.Base(file.Name), file.Digests) {
			found = append(found, Mention{file.Name, "is this file", link("files", "")})
		}
		if names := listedAs(file, word); len(names) > 0 {
			found = append(found, Mention{file.Name, "lists " + words.List(names), link("review", file.ID(), "q", word)})
		}
	}
	all := r.unscoped()
	other, view, noun := all.sources, "sources", "source package"
	if r.view == "sources" {
		other, view, noun = all.everything, "packages", "package"
	}
	if q, err := r.query(); err == nil {
		if rows := other().Index.Search(q, false); len(rows) > 0 {
			found = append(found, Mention{words.Count(len(rows), noun), words.Agree(len(rows), "has|have") + " it", link(view, "", "q", word)})
		}
	}
	return found
}

func listedAs(file *workspace.File, word string) []string {
	var names []string
	if file.Doc != nil {
		for _, listed := range file.Doc.Files {
			if mentionsFile(word, listed.Name, listed.Hashes) {
				names = append(names, listed.Name)
			}
		}
	}
	return names
}

// mentionsFile reports whether a word in lower case is in a file's name, or starts one of its hashes.
func mentionsFile(word, name string, hashes map[parser.Algorithm]string) bool {
	for _, hash := range hashes {
		if query.IsHash(word) && strings.HasPrefix(hash, word) {
			return true
		}
	}
	return strings.Contains(strings.ToLower(name), word)
}
