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

// gather takes the packages of one architecture from each file. It returns each file's as sorted keys into c.placed.
func (c *Catalog) gather(arch string) [][]sortKey {
	total := 0
	for _, file := range c.Files {
		total += len(file.Packages)
	}
	c.placed = make([]Placed, 0, total)
	runs := make([][]sortKey, len(c.Files))
	for n, file := range c.Files {
		places := make([]int32, len(file.Packages))
		for i, p := range file.Packages {
			if places[i] = -1; arch == "" || p.Arch == arch || p.Arch == "all" {
				places[i] = int32(len(c.placed))
				c.placed = append(c.placed, Placed{Entry: Entry{Package: p, File: file}})
			}
		}
		runs[n] = make([]sortKey, 0, len(places))
		for _, key := range file.sortedKeys() {
			if key.index = int(places[key.index]); key.index >= 0 {
				runs[n] = append(runs[n], key)
			}
		}
	}
	return runs
}

// A sortKey holds the first 24 bytes of a name, which spares most comparisons a visit to the text.
type sortKey struct {
	first, second, third uint64
	index                int
}

// keyOrder compares keys whose indexes lead to packages. Equal packages keep the order of their indexes.
func keyOrder(packageAt func(index int) *parser.Package) func(a, b sortKey) int {
	steps := 0
	return func(a, b sortKey) int {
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
		return cmp.Or(compareIdentity(packageAt(a.index), packageAt(b.index)), a.index-b.index)
	}
}

// sortedKeys sorts a file once, however many catalogs it is in.
func (f *File) sortedKeys() []sortKey {
	f.sortOnce.Do(func() {
		f.sorted = make([]sortKey, len(f.Packages))
		for i, p := range f.Packages {
			var head [24]byte
			copy(head[:], p.Name)
			word := binary.BigEndian
			f.sorted[i] = sortKey{word.Uint64(head[:]), word.Uint64(head[8:]), word.Uint64(head[16:]), i}
			pace.Step(i)
		}
		slices.SortFunc(f.sorted, keyOrder(func(i int) *parser.Package { return f.Packages[i] }))
	})
	return f.sorted
}

func merge(runs [][]sortKey, compare func(a, b sortKey) int) []sortKey {
	switch len(runs) {
	case 0:
		return nil
	case 1:
		return runs[0]
	}
	a, b := merge(runs[:len(runs)/2], compare), merge(runs[len(runs)/2:], compare)
	merged := make([]sortKey, 0, len(a)+len(b))
	for len(a) > 0 && len(b) > 0 {
		if compare(a[0], b[0]) < 0 {
			merged, a = append(merged, a[0]), a[1:]
		} else {
			merged, b = append(merged, b[0]), b[1:]
		}
	}
	return append(append(merged, a...), b...)
}

// group merges the files' entries into one order, and groups them into rows.
func (c *Catalog) group(runs [][]sortKey) {
	keys := merge(runs, keyOrder(func(i int) *parser.Package { return c.placed[i].Package }))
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
