package catalog

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strings"

	"debscope/inspect/pace"
	"debscope/parser"
	"debscope/parser/version"
)

func (c *Catalog) gather(arch string) {
	total := 0
	for _, file := range c.Files {
		total += len(file.Packages)
	}
	c.placed = make([]Placed, 0, total)
	for _, file := range c.Files {
		for _, p := range file.Packages {
			if arch == "" || p.Arch == arch || p.Arch == "all" {
				c.placed = append(c.placed, Placed{Entry: Entry{Package: p, File: file}})
			}
		}
	}
}

// A sortKey holds the first 24 bytes of a name, which spares most comparisons a visit to the text.
type sortKey struct {
	first, second, third uint64
	index                int
}

// sort orders the entries, and groups them into rows.
func (c *Catalog) sort() {
	keys := make([]sortKey, len(c.placed))
	for i, e := range c.placed {
		var head [24]byte
		copy(head[:], e.Name)
		word := binary.BigEndian
		keys[i] = sortKey{word.Uint64(head[:]), word.Uint64(head[8:]), word.Uint64(head[16:]), i}
		pace.Step(i)
	}
	steps := 0
	compare := func(a, b sortKey) int {
		steps++
		pace.Step(steps)
		x, y := a.first, b.first
		if x == y {
			x, y = a.second, b.second
		}
		if x == y {
			x, y = a.third, b.third
		}
		switch {
		case x < y:
			return -1
		case x > y:
			return 1
		}
		return cmp.Or(compareIdentity(c.placed[a.index].Package, c.placed[b.index].Package), a.index-b.index)
	}
	slices.SortFunc(keys, compare)

	c.entries, c.rowStart = make([]Entry, len(keys)), make([]int32, 0, len(keys)+1)
	for i, key := range keys {
		e := &c.placed[key.index]
		e.Speaks = i == 0 || key.first != keys[i-1].first || key.second != keys[i-1].second || key.third != keys[i-1].third ||
			compareIdentity(c.entries[i-1].Package, e.Package) != 0
		if e.Speaks {
			c.rowStart = append(c.rowStart, int32(i))
		}
		c.entries[i], e.Row = e.Entry, RowID(len(c.rowStart)-1)
	}
	c.rowStart = append(c.rowStart, int32(len(keys)))
}

func compareIdentity(a, b *parser.Package) int {
	if order := strings.Compare(a.Name, b.Name); order != 0 {
		return order
	}
	return cmp.Or(version.Compare(b.Version, a.Version), strings.Compare(a.Arch, b.Arch))
}
