package catalog

import (
	"iter"
	"strings"

	"debscope/inspect/pace"
	"debscope/parser"
	"debscope/parser/deb822"
	"debscope/parser/relation"
)

// A NameID stands for a package name: a real one, a virtual one, or one that is only asked for.
type NameID int32

// A Link is one alternative in one clause of a relation field.
type Link struct {
	Version string
	From    RowID
	Name    NameID
	// qualifier is the interned text after the name's colon, or noQualifier.
	qualifier NameID
	Kind      relation.Kind
	Op        relation.Op
	// StartsClause is false for the second and later alternatives.
	StartsClause bool
	// Malformed marks a link that could not be read. Nothing satisfies it.
	Malformed bool
}

const noQualifier NameID = -1

// Relations holds a catalog's relation fields as links between rows and names, both ways.
type Relations struct {
	cat       *Catalog
	ids       map[string]NameID
	names     []string
	firstRow  []RowID  // the rows of real name i are firstRow[i]:firstRow[i+1]
	rowName   []NameID // by row
	multiArch []multiArch
	links     [][]Link // by row
	providers buckets
	mentions  buckets
}

// linkBlock is how many links are allocated at a time. One growing array would be copied again and again.
const linkBlock = 8192

func indexRelations(c *Catalog) *Relations {
	r := &Relations{
		cat:       c,
		ids:       make(map[string]NameID, c.Len()*3/2),
		names:     make([]string, 0, c.Len()*2),
		rowName:   make([]NameID, c.Len()),
		multiArch: make([]multiArch, c.Len()),
		links:     make([][]Link, c.Len()),
	}
	for row := range RowID(c.Len()) {
		pace.Step(int(row))
		if name := c.Row(row).Name; row == 0 || name != c.Row(row-1).Name {
			r.intern(name)
			r.firstRow = append(r.firstRow, row)
		}
		r.rowName[row] = NameID(len(r.names) - 1)
	}
	r.firstRow = append(r.firstRow, RowID(c.Len()))

	kinds := c.relationKinds()
	keys := make([]deb822.Key, len(kinds))
	for i, kind := range kinds {
		keys[i] = deb822.NewKey(kind.String())
	}
	var block, links []Link
	for i, e := range c.placed {
		pace.Step(i)
		if !e.Speaks {
			continue
		}
		row := e.Row
		r.multiArch[row] = parseMultiArch(e.Get(parser.FieldMultiArch))
		links = links[:0]
		for i, key := range keys {
			if field := e.Get(key); field != "" {
				links = r.appendLinks(links, row, kinds[i], field)
			}
		}
		if len(links) > cap(block)-len(block) {
			block = make([]Link, 0, max(len(links), min(linkBlock, 8*c.Len())))
		}
		block = append(block, links...)
		r.links[row] = block[len(block)-len(links):]
	}
	r.providers = r.bucket(true)
	r.mentions = r.bucket(false)
	return r
}

// relationKinds lists the relation fields that the catalog's stanzas can have.
func (c *Catalog) relationKinds() []relation.Kind {
	first, last := relation.PreDepends, relation.StaticBuiltUsing
	if c.OfSources() {
		first, last = relation.BuildDepends, relation.BuildConflictsIndep
	}
	var kinds []relation.Kind
	for kind := first; kind <= last; kind++ {
		kinds = append(kinds, kind)
	}
	return kinds
}

func (r *Relations) appendLinks(links []Link, row RowID, kind relation.Kind, field string) []Link {
	starts := false
	for s := relation.Scan(field); s.Next(); {
		target := s.Target()
		starts = starts || s.StartsClause()
		if target.ArchList() != "" && kind < relation.BuildDepends && !target.AppliesTo(r.cat.archOf(row), nil) {
			continue
		}
		link := Link{
			Version: target.Version, From: row, Name: r.intern(target.Name), qualifier: noQualifier,
			Kind: kind, Op: target.Op, StartsClause: starts, Malformed: s.Err() != nil,
		}
		if target.Qualifier != "" {
			link.qualifier = r.intern(":" + target.Qualifier)
		}
		links, starts = append(links, link), false
	}
	return links
}

func (r *Relations) intern(name string) NameID {
	id, known := r.ids[name]
	if !known {
		id = NameID(len(r.names))
		r.ids[name] = id
		r.names = append(r.names, name)
	}
	return id
}

// buckets groups links by the name that they point to.
type buckets struct {
	start []int32
	links []*Link
}

func (b buckets) of(name NameID) []*Link { return b.links[b.start[name]:b.start[name+1]] }

func (r *Relations) bucket(provides bool) buckets {
	start := make([]int32, len(r.names)+2)
	for _, links := range r.links {
		for i := range links {
			if (links[i].Kind == relation.Provides) == provides {
				start[links[i].Name+2]++
			}
		}
	}
	for i := 1; i < len(start); i++ {
		start[i] += start[i-1]
	}
	grouped := make([]*Link, start[len(start)-1])
	for row, links := range r.links {
		pace.Step(row)
		for i := range links {
			if link := &links[i]; (link.Kind == relation.Provides) == provides {
				grouped[start[link.Name+1]] = link
				start[link.Name+1]++
			}
		}
	}
	return buckets{start, grouped}
}

// Names is the number of names; their IDs count from 0, real ones first and in order.
func (r *Relations) Names() int { return len(r.names) }

// Lookup finds a name that any package has or mentions.
func (r *Relations) Lookup(name string) (NameID, bool) {
	id, known := r.ids[name]
	return id, known && name != "" && !strings.HasPrefix(name, ":")
}

// Name is the text of a name.
func (r *Relations) Name(id NameID) string { return r.names[id] }

// NameOf is the name of a row.
func (r *Relations) NameOf(row RowID) NameID { return r.rowName[row] }

// Rows is the range of rows that have a name, newest first. It is empty unless the name is real.
func (r *Relations) Rows(name NameID) (first, end RowID) {
	if int(name) >= len(r.firstRow)-1 {
		return 0, 0
	}
	return r.firstRow[name], r.firstRow[name+1]
}

// Links are a row's links: by kind, and as written within a kind.
func (r *Relations) Links(row RowID) []Link { return r.links[row] }

// Clauses yields a row's links clause by clause.
func (r *Relations) Clauses(row RowID) iter.Seq[[]Link] {
	return func(yield func([]Link) bool) {
		for links := r.links[row]; len(links) > 0; {
			n := 1
			for n < len(links) && !links[n].StartsClause {
				n++
			}
			if !yield(links[:n]) {
				return
			}
			links = links[n:]
		}
	}
}

// ClauseOf is the clause that a link of this index is in.
func (r *Relations) ClauseOf(link *Link) []Link {
	for clause := range r.Clauses(link.From) {
		for i := range clause {
			if &clause[i] == link {
				return clause
			}
		}
	}
	return nil
}

// Providers are the Provides links to a name, in row order.
func (r *Relations) Providers(name NameID) []*Link { return r.providers.of(name) }

// Mentions are the links of every other kind to a name, in row order.
func (r *Relations) Mentions(name NameID) []*Link { return r.mentions.of(name) }

// Target is a link as it was written, without architecture and profile lists.
func (r *Relations) Target(link *Link) relation.Target {
	target := relation.Target{Name: r.names[link.Name], Op: link.Op, Version: link.Version}
	if link.qualifier != noQualifier {
		target.Qualifier = r.names[link.qualifier][1:]
	}
	return target
}

// Describe writes a clause in canonical form.
func (r *Relations) Describe(clause []Link) string {
	targets := make(relation.Clause, len(clause))
	for i := range clause {
		targets[i] = r.Target(&clause[i])
	}
	return targets.String()
}
