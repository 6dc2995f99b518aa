package catalog

import (
	"debscope/inspect/pace"
	"debscope/parser"
	"debscope/parser/deb822"
)

func splitTranslations(files []*File) (translations, others []*File) {
	for _, file := range files {
		if file.Kind == parser.KindTranslation {
			translations = append(translations, file)
		} else {
			others = append(others, file)
		}
	}
	return translations, others
}

// translate matches descriptions by the hash of the English text, as apt does. English wins over other languages,
// since it is the one that every package has.
func (c *Catalog) translate(translations []*File) {
	if len(translations) == 0 {
		return
	}
	byHash := map[string]*parser.Package{}
	for _, file := range translations {
		english := len(file.Packages) > 0 && file.Packages[0].Language() == "en"
		for i, p := range file.Packages {
			pace.Step(i)
			if hash := p.Get(parser.FieldDescriptionMD5); hash != "" && (english || byHash[hash] == nil) {
				byHash[hash] = p
			}
		}
	}
	for i := range c.placed {
		pace.Step(i)
		c.placed[i].translation = byHash[c.placed[i].Get(parser.FieldDescriptionMD5)]
	}
}

// IsTranslated reports whether the entry's description comes from a Translation file.
func (e Entry) IsTranslated() bool { return e.translation != nil }

// Description is the entry's description: the long one of a Translation file, if one is loaded.
func (e Entry) Description() string {
	if e.translation != nil {
		return e.translation.Get(deb822.NewKey("Description-" + e.translation.Language()))
	}
	return e.Get(parser.FieldDescription)
}

// Description is the fullest description among a row's stanzas.
func (c *Catalog) Description(row RowID) string {
	fullest := ""
	for _, e := range c.Entries(row) {
		if text := e.Description(); len(text) > len(fullest) {
			fullest = text
		}
	}
	return fullest
}

// Synopsis is the first line of a row's description.
func (c *Catalog) Synopsis(row RowID) string { return parser.Synopsis(c.Description(row)) }
