package repair

import (
	"cmp"
	"slices"
	"strings"
)

// A page is what the text of a web page says about a .buildinfo. It is read word by word, so its layout does not
// matter.
type page struct {
	title    string
	facts    map[string][]string // the words under each heading
	files    []pageFile
	binaries []string
}

type pageFile struct{ name, size, md5, sha1, sha256 string }

var pageFacts = []string{
	"Build-Origin", "Build-Architecture", "Build-Date", "Build-Kernel-Version", "Build-Path", "Build-Tainted-By",
	"Installed-Build-Depends", "Environment",
}

// readPage turns the text of a page about a .buildinfo into one.
func (p *pass) readPage(lines []string) ([]string, bool) {
	has := func(text string) bool {
		return slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, text) })
	}
	if !has("Binaries") || !has("deb)") || has("Package:") || has("Format:") {
		return nil, false
	}
	words := strings.Fields(plain(strings.Join(lines, "\n")))
	pg := scanPage(slices.DeleteFunc(words, func(word string) bool { return withoutMargin(word) == "" || isFence(word) }))
	out := pg.buildinfo()
	if out == nil {
		return nil, false
	}
	p.change("Rebuilt a .buildinfo with %s from the text of its web page.", count(len(pg.files), "file"))
	p.lose("A page is not the signed record: its signature cannot be checked, and \"Signed by\" on it proves nothing.")
	if pg.facts["Source"] == nil && pg.title != "" {
		p.lose("Source, Version and Architecture come from the file name in the title, which has no epoch.")
	}
	var missing []string
	for _, name := range []string{"Source", "Checksums-Md5", "Build-Architecture", "Build-Date", "Installed-Build-Depends", "Environment"} {
		if !slices.ContainsFunc(out, func(line string) bool { return fieldName(line) == name }) {
			missing = append(missing, name)
		}
	}
	if missing != nil {
		p.lose("The page does not show " + strings.Join(missing, ", ") + ".")
	}
	if slices.ContainsFunc(pg.files, func(f pageFile) bool { return f.size == "" || f.sha256 == "" }) {
		p.lose("A file is left out of a list where the page lacks its size or that hash; the copy may be cut short.")
	}
	return out, true
}

func scanPage(words []string) page {
	pg := page{facts: map[string][]string{}}
	heading := ""
	for i, word := range words {
		next := ""
		if i+1 < len(words) {
			next = words[i+1]
		}
		name := strings.TrimSuffix(word, ":")
		switch {
		case strings.HasSuffix(word, ".buildinfo") && strings.Count(word, "_") == 2:
			pg.title, heading = cmp.Or(pg.title, word[strings.LastIndexByte(word, '/')+1:]), ""
		case name == "Source" || name == "Version" || name == "Architecture" || slices.Contains(pageFacts, name):
			if heading = name; pg.facts[name] != nil {
				heading = ""
			}
		case word == "Binaries" || word == "Submissions":
			heading = word
		case word == "Other" && next == "checksums":
			heading = "Binaries"
		case word == "First" && next == "submitted" || word == "SHA1" && next == "of":
			heading = ""
		case heading == "Binaries":
			pg.readFile(words[i-1], word, next)
		case heading != "":
			pg.facts[heading] = append(pg.facts[heading], word)
		}
	}
	return pg
}

// readFile takes a word of the list of files: "name (file) SHA1: hash SHA256: hash Size: 1,024 bytes".
func (pg *page) readFile(previous, word, next string) {
	if name := strings.Trim(word, "()"); strings.Contains(name, "_") {
		if name != word {
			pg.binaries = append(pg.binaries, previous)
		}
		pg.files = append(pg.files, pageFile{name: name})
	}
	if len(pg.files) == 0 {
		return
	}
	switch file := &pg.files[len(pg.files)-1]; {
	case word == "Size:":
		file.size = withoutGrouping(next)
	case !isHash(next):
	case word == "MD5:":
		file.md5 = next
	case word == "SHA1:":
		file.sha1 = next
	case word == "SHA256:":
		file.sha256 = next
	}
}

// buildinfo writes the record, or nothing if the page lists no file with a hash.
func (pg *page) buildinfo() []string {
	var lists []string
	list := func(name string, hash func(pageFile) string) {
		header := []string{name + ":"}
		for _, f := range pg.files {
			if hash(f) != "" && f.size != "" {
				lists, header = append(append(lists, header...), " "+hash(f)+" "+f.size+" "+f.name), nil
			}
		}
	}
	list("Checksums-Md5", func(f pageFile) string { return f.md5 })
	list("Checksums-Sha1", func(f pageFile) string { return f.sha1 })
	list("Checksums-Sha256", func(f pageFile) string { return f.sha256 })
	if lists == nil {
		return nil
	}

	out := []string{"Format: 1.0"}
	var s stanza
	add := func(name, fallback string) {
		if value := cmp.Or(strings.Join(pg.facts[name], " "), fallback); value != "" {
			start, f := len(out), lookUp(name)
			out = s.breakLines(out, label{name: name, field: f}, name+": "+value)
			s.indent(f, out[start+1:])
		}
	}
	named := append(strings.Split(strings.TrimSuffix(pg.title, ".buildinfo"), "_"), "", "")
	add("Source", named[0])
	add("Binary", strings.Join(pg.binaries, " "))
	add("Architecture", named[2])
	add("Version", named[1])
	out = append(out, lists...)
	pg.facts["Environment"] = assignments(pg.facts["Environment"])
	for _, name := range pageFacts {
		add(name, "")
	}
	return out
}

// assignments cuts off what follows the last variable, such as the page's footer.
func assignments(words []string) []string {
	for len(words) > 0 && !strings.HasSuffix(words[len(words)-1], `"`) {
		words = words[:len(words)-1]
	}
	return words
}
