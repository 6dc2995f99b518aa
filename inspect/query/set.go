package query

import (
	"math/bits"

	"debscope/inspect/catalog"
)

// A set of rows has one bit for each row of its catalog.
type set []uint64

func newSet(rows int) set { return make(set, (rows+63)/64) }

func fullSet(rows int) set {
	s := newSet(rows)
	for i := range s {
		s[i] = 1<<min(64, rows-64*i) - 1
	}
	return s
}

func (s set) add(row catalog.RowID)      { s[uint32(row)/64] |= 1 << (uint32(row) % 64) }
func (s set) has(row catalog.RowID) bool { return s[uint32(row)/64]&(1<<(uint32(row)%64)) != 0 }

func (s set) addAll(other set) {
	for i, word := range other {
		s[i] |= word
	}
}

func (s set) without(other set) set {
	rest := make(set, len(s))
	for i, word := range other {
		rest[i] = s[i] &^ word
	}
	return rest
}

func (s set) count() int {
	n := 0
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

func (s set) appendTo(rows []catalog.RowID) []catalog.RowID {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			rows = append(rows, catalog.RowID(64*i+bits.TrailingZeros64(word)))
		}
	}
	return rows
}
