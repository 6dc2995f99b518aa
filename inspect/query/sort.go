package query

import (
	"cmp"
	"slices"
	"strings"

	"debscope/inspect/catalog"
	"debscope/inspect/pace"
	"debscope/parser"
	"debscope/parser/version"
)

// Sort orders rows by a field: versions as dpkg does, sizes as numbers, and text without regard to case. Rows that
// lack the field come last either way, and equal ones stay in catalog order.
func (x *Index) Sort(rows []catalog.RowID, field *Field, descending bool) {
	sign := 1
	if descending {
		sign = -1
	}
	switch {
	case field.Type == Size:
		sortBy(rows, sign, func(row catalog.RowID) (int64, bool) {
			size := field.Bytes(x.cat, row)
			return size, size != parser.UnknownSize
		})
	case field.Name == "package":
		slices.Sort(rows)
		if descending {
			slices.Reverse(rows)
		}
	default:
		x.sortByText(rows, field, sign)
	}
}

// sortByText ranks the distinct values first, as most fields repeat theirs and comparing them is the dear part.
func (x *Index) sortByText(rows []catalog.RowID, field *Field, sign int) {
	var values dictionary
	ids := make([]int32, x.cat.Len())
	for i, row := range rows {
		pace.Step(i)
		ids[row] = values.id(field.Of(x.cat, row))
	}
	keys, order := make([]string, len(values.texts)), make([]int32, len(values.texts))
	compare := version.Compare
	if field.Type != Version {
		compare = compareText
	}
	for id, text := range values.texts {
		if keys[id], order[id] = text, int32(id); field.Type != Version {
			keys[id] = strings.ToLower(text)
		}
	}
	steps := 0
	slices.SortFunc(order, func(a, b int32) int {
		steps++
		pace.Step(steps)
		return compare(keys[a], keys[b])
	})
	ranks := make([]int64, len(order))
	for i := 1; i < len(order); i++ {
		ranks[order[i]] = ranks[order[i-1]] + int64(compare(keys[order[i]], keys[order[i-1]]))
	}
	sortBy(rows, sign, func(row catalog.RowID) (int64, bool) { return ranks[ids[row]], keys[ids[row]] != "" })
}

// compareText puts plain numbers first, by value.
func compareText(a, b string) int {
	return cmp.Or(cmp.Compare(uint64(parser.ParseSize(a)), uint64(parser.ParseSize(b))), strings.Compare(a, b))
}

func sortBy(rows []catalog.RowID, sign int, key func(catalog.RowID) (int64, bool)) {
	type keyed struct {
		key int64
		row catalog.RowID
	}
	items := make([]keyed, len(rows))
	for i, row := range rows {
		k, present := key(row)
		if k *= int64(sign); !present {
			k = 1 << 62
		}
		items[i] = keyed{k, row}
	}
	pace.Yield()
	slices.SortFunc(items, func(a, b keyed) int {
		switch {
		case a.key < b.key:
			return -1
		case a.key > b.key:
			return 1
		}
		return int(a.row - b.row)
	})
	for i, item := range items {
		rows[i] = item.row
	}
}
