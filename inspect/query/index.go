package query

import (
	"slices"
	"strings"
	"sync"

	"debscope/inspect/catalog"
)

// maxColumns bounds the columns that an index keeps. Typing a field's name would otherwise add one for each typo.
const maxColumns = 24

// An Index answers queries on one catalog. It builds what a query needs on first use, and may be shared.
type Index struct {
	cat               *catalog.Catalog
	name, description *Field
	newest            func() set
	summary           func() *summaryIndex
	// has reports whether any stanza has a value for a field.
	has func(*Field) bool

	mu      sync.Mutex
	columns map[string]func() *column
	present map[string]func() bool
}

// NewIndex prepares to search a catalog.
func NewIndex(cat *catalog.Catalog) *Index {
	x := &Index{cat: cat, name: FieldNamed("package"), description: FieldNamed("description"), columns: map[string]func() *column{}}
	if cat.OfSources() {
		x.description = FieldNamed("binary")
	}
	x.present = map[string]func() bool{}
	x.has = func(field *Field) bool {
		return kept(&x.mu, x.present, field, func() bool {
			return slices.ContainsFunc(cat.InFileOrder(), func(e catalog.Placed) bool { return field.value(e.Entry) != "" })
		})
	}
	x.summary = sync.OnceValue(func() *summaryIndex { return indexSummary(cat) })
	x.newest = sync.OnceValue(func() set {
		newest := newSet(cat.Len())
		for row := range catalog.RowID(cat.Len()) {
			if cat.IsNewest(row) {
				newest.add(row)
			}
		}
		return newest
	})
	return x
}

// Warm builds what a search for words needs, ahead of the first.
func (x *Index) Warm() {
	x.column(x.name)
	x.column(x.description)
	x.Field("name")
}

func (x *Index) column(field *Field) *column {
	return kept(&x.mu, x.columns, field, func() *column { return newColumn(x.cat, field) })
}

// kept works something out once for each field.
func kept[T any](mu *sync.Mutex, known map[string]func() T, field *Field, compute func() T) T {
	mu.Lock()
	once := known[field.ID]
	if once == nil {
		if len(known) == maxColumns {
			clear(known)
		}
		once = sync.OnceValue(compute)
		known[field.ID] = once
	}
	mu.Unlock()
	return once()
}

// Search returns the rows that match, best first: an exact name, names that start with the words, names that hold
// them, and the rest, each group in catalog order. With newestOnly it passes over all but the newest version of each
// package.
func (x *Index) Search(q *Query, newestOnly bool) []catalog.RowID {
	within := fullSet(x.cat.Len())
	if newestOnly {
		within = x.newest()
	}
	rest := q.root.match(x, within)
	rows := make([]catalog.RowID, 0, rest.count())
	for _, tier := range x.tiers(q.words(), rest) {
		later := rest.without(tier)
		rows, rest = rest.without(later).appendTo(rows), later
	}
	return rest.appendTo(rows)
}

// Having returns the rows whose field is a value, in catalog order.
func (x *Index) Having(field *Field, value string) []catalog.RowID {
	t, found := &term{op: "=", value: value, needle: fold(value)}, newSet(x.cat.Len())
	t.matchField(x, field, found, fullSet(x.cat.Len()))
	return found.appendTo(nil)
}

// words are the texts that a query asks for in names.
func (q *Query) words() []string {
	var words []string
	for _, t := range q.terms {
		if !t.negated && !t.isRegexp && t.op == ":" && t.needle != "" && (t.field == nil || t.field.Name == "package") {
			words = append(words, t.needle)
		}
	}
	return words
}

func (x *Index) tiers(words []string, matches set) []set {
	if len(words) == 0 {
		return nil
	}
	names := x.column(x.name)
	joined := strings.Join(words, "-")
	exact, prefix, some, all := newSet(x.cat.Len()), newSet(x.cat.Len()), newSet(x.cat.Len()), matches
	for i, word := range words {
		holding := newSet(x.cat.Len())
		names.find(holding, matches, word, func(row catalog.RowID, name []byte, at int) bool {
			if at == 0 && i == 0 {
				prefix.add(row)
			}
			if at == 0 && (len(name) == len(word) || string(name) == joined) {
				exact.add(row)
			}
			return true
		})
		some.addAll(holding)
		all = all.without(matches.without(holding))
	}
	prefix = prefix.without(matches.without(all))
	return []set{exact, prefix, all, some}
}

// Absent lists the fields that a query names and no stanza has, which are likely to be typing errors.
func (x *Index) Absent(q *Query) []string {
	var absent []string
	for _, t := range q.terms {
		if t.field != nil && !slices.Contains(absent, t.field.Title) && t.field.Type != Size && !x.has(x.Field(t.name)) {
			absent = append(absent, t.field.Title)
		}
	}
	return absent
}
