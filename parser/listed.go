package parser

import (
	"path"
	"slices"
	"strings"

	"debscope/parser/deb822"
	"debscope/parser/diag"
)

// A ListedFile is a file that a document names, with all that its lists say about it.
type ListedFile struct {
	Name string
	Size int64
	// Hashes are in lower-case hex.
	Hashes map[Algorithm]string
	// Section and Priority are given only by a .changes.
	Section, Priority string
	Line              int
}

// HasStrongHash reports whether a hash is listed that cannot be forged.
func (f ListedFile) HasStrongHash() bool {
	return slices.ContainsFunc(Algorithms(), func(a Algorithm) bool { return a.IsStrong() && f.Hashes[a] != "" })
}

// What is wrong with a document's lists of files.
var (
	BadFileLine = &diag.Rule{
		Code: "bad-file-line", Severity: diag.Error, Title: "Bad line in a list of files",
		Hint: "A line is a hash, a size and a name; Files in a .changes has a section and a priority before the name.",
	}
	ListsDisagree = &diag.Rule{
		Code: "lists-disagree", Severity: diag.Error, Title: "Lists of files disagree",
		Hint: "dpkg refuses it. Generate the document again.",
	}
	ListIncomplete = &diag.Rule{
		Code: "list-incomplete", Severity: diag.Warning, Title: "File missing from one list",
		Hint: "Every list must name the same files, or the archive refuses the upload. Generate the document again.",
	}
)

type fileList struct {
	key       deb822.Key
	algorithm Algorithm
	columns   int
}

func fileListsOf(kind Kind) []fileList {
	if kind == KindRelease {
		return []fileList{{FieldSHA256, SHA256, 3}, {FieldSHA512, SHA512, 3}, {FieldSHA1, SHA1, 3}, {FieldMD5, MD5, 3}}
	}
	lists := []fileList{
		{deb822.NewKey("Files"), MD5, 3},
		{FieldChecksumsSHA256, SHA256, 3},
		{FieldChecksumsSHA512, SHA512, 3},
		{deb822.NewKey("Checksums-Sha1"), SHA1, 3},
		{deb822.NewKey("Checksums-Md5"), MD5, 3},
	}
	if kind == KindChanges {
		lists[0].columns = 5
	}
	return lists
}

// IsFileList reports whether a field is one of the lists of files in a kind of document.
func (k Kind) IsFileList(field string) bool {
	for _, list := range fileListsOf(k) {
		if strings.EqualFold(list.key.String(), field) {
			return k.ListsFiles() || k == KindSources
		}
	}
	return false
}

// A joiner merges lists of files by name.
type joiner struct {
	kind   Kind
	files  []ListedFile
	byName map[string]int
	report *diag.List
}

func listedFiles(s deb822.Stanza, kind Kind, report *diag.List) []ListedFile {
	j := joiner{kind: kind, byName: map[string]int{}, report: report}
	named := map[fileList]map[string]bool{}
	for _, list := range fileListsOf(kind) {
		value := s.Get(list.key)
		if value == "" {
			continue
		}
		named[list] = map[string]bool{}
		line := s.ValueLine(list.key)
		for text := range strings.Lines(value) {
			if columns := strings.Fields(text); len(columns) > 0 {
				named[list][columns[len(columns)-1]] = true
				j.add(list, columns, line)
			}
			line++
		}
	}
	// A Release may give weaker hashes for only some of its files.
	for _, list := range fileListsOf(kind) {
		for _, file := range j.files {
			if kind != KindRelease && named[list] != nil && !named[list][file.Name] {
				report.Add(ListIncomplete, file.Line, "%s is missing from %s.", diag.Quote(file.Name), list.key)
			}
		}
	}
	return j.files
}

func (j *joiner) add(list fileList, columns []string, line int) {
	hash, name := strings.ToLower(columns[0]), columns[len(columns)-1]
	switch {
	case len(columns) != list.columns:
		j.report.Add(BadFileLine, line, "This line of %s has %d columns instead of %d.", list.key, len(columns), list.columns)
		return
	case !list.algorithm.IsSum(hash) || ParseSize(columns[1]) == UnknownSize:
		j.report.Add(BadFileLine, line, "The hash or the size of %s in %s is malformed.", diag.Quote(name), list.key)
		return
	case j.kind != KindRelease && strings.ContainsAny(name, `/\`):
		j.report.Add(BadFileLine, line, "The name %s has a path.", diag.Quote(name))
	}
	size := ParseSize(columns[1])
	i, known := j.byName[name]
	if !known {
		i, j.byName[name] = len(j.files), len(j.files)
		j.files = append(j.files, ListedFile{Name: name, Size: size, Hashes: map[Algorithm]string{}, Line: line})
	}
	file := &j.files[i]
	if earlier := file.Hashes[list.algorithm]; size != file.Size || earlier != "" && earlier != hash {
		if j.kind != KindRelease || !IsReleaseName(name) {
			j.report.Add(ListsDisagree, line, "%s is listed with two different sizes or hashes.", diag.Quote(name))
		}
		return
	}
	if file.Hashes[list.algorithm] = hash; list.columns == 5 {
		file.Section, file.Priority = columns[2], columns[3]
	}
}

// A FileName is what the name of a file in an upload says about it.
type FileName struct {
	Package string
	// Version has no epoch, and in the name of an upstream tarball no revision.
	Version string
	// Arch is "source" for the parts of a source package.
	Arch string
	// IsBinary is set for a .deb, .udeb or .ddeb, and IsOrig for an upstream tarball or its signature.
	IsBinary, IsOrig bool
}

// ParseFileName reads a name such as hello_2.10-3_amd64.deb. It returns the zero value for a name of another form.
func ParseFileName(name string) FileName {
	name = path.Base(name)
	extension := path.Ext(name)
	parts := strings.SplitN(strings.TrimSuffix(name, extension), "_", 3)
	switch binary := extension == ".deb" || extension == ".udeb" || extension == ".ddeb"; {
	case len(parts) == 3 && (binary || extension == ".buildinfo" || extension == ".changes"):
		// apt's cache keeps the epoch, escaped.
		_, version, escaped := strings.Cut(strings.ReplaceAll(parts[1], "%3A", "%3a"), "%3a")
		if !escaped {
			version = parts[1]
		}
		return FileName{Package: parts[0], Version: version, Arch: parts[2], IsBinary: binary}
	case len(parts) >= 2:
		for _, suffix := range []string{".orig.tar", ".orig-", ".debian.tar", ".diff.gz", ".tar.", ".dsc"} {
			if version, _, found := strings.Cut(name[len(parts[0])+1:], suffix); found {
				return FileName{Package: parts[0], Version: version, Arch: "source", IsOrig: strings.HasPrefix(suffix, ".orig")}
			}
		}
	}
	return FileName{}
}

// Listed is the .deb that a stanza of a Packages index describes. Its name is empty if the stanza gives none.
func (p *Package) Listed() ListedFile {
	file := ListedFile{Name: p.Get(FieldFilename), Size: p.Size, Hashes: map[Algorithm]string{}, Line: p.Line()}
	for _, algorithm := range Algorithms() {
		if hash := p.Get(algorithm.Field()); hash != "" {
			file.Hashes[algorithm] = strings.ToLower(hash)
		}
	}
	return file
}

// UnpackedName is a file's name without the extension of its packing.
func UnpackedName(name string) string {
	switch extension := path.Ext(name); extension {
	case ".xz", ".gz", ".bz2", ".lz4", ".zst", ".lzma":
		return strings.TrimSuffix(name, extension)
	}
	return name
}
