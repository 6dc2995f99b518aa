package diff

import (
	"slices"
	"strconv"
	"strings"

	"debscope/inspect/catalog"
	"debscope/parser"
	"debscope/parser/deb822"
	"debscope/parser/version"
)

// Binaries makes a list of the packages that a .changes or .buildinfo names among its files.
func Binaries(name string, doc *parser.Document) *catalog.File {
	var text []byte
	for _, listed := range doc.Files {
		file := parser.ParseFileName(listed.Name)
		if !file.IsBinary {
			continue
		}
		if file.Version == version.WithoutEpoch(doc.Build.Version) {
			file.Version = doc.Build.Version
		}
		fields := []deb822.Field{
			{Name: "Package", Value: file.Package},
			{Name: "Version", Value: file.Version},
			{Name: "Architecture", Value: file.Arch},
			{Name: "Filename", Value: listed.Name},
			{Name: "Size", Value: strconv.FormatInt(listed.Size, 10)},
		}
		for _, algorithm := range parser.Algorithms() {
			if hash := listed.Hashes[algorithm]; hash != "" {
				fields = append(fields, deb822.Field{Name: algorithm.Field().String(), Value: hash})
			}
		}
		text = deb822.AppendStanza(text, slices.Values(fields))
	}
	return listOf(name, doc.Kind, text)
}

// Deb makes a list of one package, with the size and hash that an index would give it.
func Deb(name string, doc *parser.Document, sha256 string) *catalog.File {
	p := doc.Packages[0]
	fields := append(slices.Collect(p.Fields()), deb822.Field{Name: "Size", Value: strconv.FormatInt(p.Size, 10)}, deb822.Field{Name: "SHA256", Value: sha256})
	return listOf(name, doc.Kind, deb822.AppendStanza(nil, slices.Values(fields)))
}

func listOf(name string, kind parser.Kind, text []byte) *catalog.File {
	list := &catalog.File{Name: name, Kind: kind}
	if index, err := parser.ReadBytes(text); err == nil {
		list.Packages = index.Packages
	}
	return list
}

// OtherFiles compares the files of two builds that are not packages, by the strongest hash that both lists give.
func OtherFiles(older, newer *parser.Document) []Pair {
	shared := parser.MD5
	for _, algorithm := range slices.Backward(parser.Algorithms()) {
		if len(older.Files) > 0 && len(newer.Files) > 0 && older.Files[0].Hashes[algorithm] != "" && newer.Files[0].Hashes[algorithm] != "" {
			shared = algorithm
		}
	}
	list := func(doc *parser.Document) (files []Named) {
		for _, listed := range doc.Files {
			if !parser.ParseFileName(listed.Name).IsBinary {
				files = append(files, Named{listed.Name, listed.Hashes[shared]})
			}
		}
		return files
	}
	return Pairs(list(older), list(newer))
}

// Facts compares the one-line fields of two builds.
func Facts(older, newer *parser.Document) []Pair {
	return slices.DeleteFunc(Fields(older.Build.Stanza, newer.Build.Stanza), func(pair Pair) bool {
		name := strings.ToLower(pair.Name)
		return older.Kind.IsFileList(name) || slices.Contains([]string{"binary", "description", "changes", "environment", "installed-build-depends", "package-list"}, name)
	})
}

// Surroundings compares what was installed during two builds, and their environments.
func Surroundings(older, newer *parser.Buildinfo) (installed, environment []Pair) {
	packages := func(b *parser.Buildinfo) (list []Named) {
		for _, target := range b.Installed {
			list = append(list, Named{strings.TrimSuffix(target.Name+":"+target.Qualifier, ":"), target.Version})
		}
		return list
	}
	variables := func(b *parser.Buildinfo) (list []Named) {
		for _, v := range b.Environment {
			list = append(list, Named(v))
		}
		return list
	}
	return Pairs(packages(older), packages(newer)), Pairs(variables(older), variables(newer))
}
