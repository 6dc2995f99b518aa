// Package solve decides what installing a package takes, and whether it can be done at all.
//
// A set of packages is valid if it meets the Pre-Depends and Depends of every member, no member Breaks or Conflicts
// with another, and it has one version of each name. Essential packages are not implied. The catalog should hold one
// architecture and "all". A row can be installed if a Packages file lists it, and is installed if a status file says so.
//
// One search answers every question. It walks the dependencies depth first, as apt does, and takes apt's choice at each
// clause that is not yet met. Beneath the walk, unit propagation rules out the choices that cannot work, and each dead
// end is learnt as a new clause. So the search finds a valid set whenever there is one, and otherwise has a proof, from
// which the root cause is taken. It reads a package's relations only when it first needs that package.
//
// On top of a status file, an installed name is kept, at its version or a later one, unless the targets rule that out.
// A name on hold stays as it is, installed or not, unless it is a target.
// Clauses that the installed packages already fail, and conflicts between two of them, are overlooked.
package solve

import (
	"sync"

	"debscope/inspect/catalog"
	"debscope/inspect/pace"
	"debscope/parser"
)

// StepLimit is the most steps that one search may take before its outcome is Undecided. A step is one look at a package
// in a clause. A desktop environment takes less than a hundredth of it.
const StepLimit = 20_000_000

const noRow catalog.RowID = -1

// A Solver answers questions about one catalog. Any number of goroutines may use it at once.
type Solver struct {
	cat   *catalog.Catalog
	stock func() *stock
}

// New returns a solver. It does no work until it is asked something.
func New(cat *catalog.Catalog) *Solver {
	return &Solver{cat, sync.OnceValue(func() *stock { return takeStock(cat) })}
}

// stock is what all searches of a catalog share.
type stock struct {
	cat *catalog.Catalog
	rel *catalog.Relations
	// position is where apt would first read each row, counting from 1. It is 0 for a row that can never be in a plan.
	position []int32
	// current is the installed row of each name that has one.
	current map[catalog.NameID]catalog.RowID
	// installed holds the same rows, in the order of their file.
	installed   []catalog.RowID
	isInstalled []bool
	// held are the names that a status file has on hold.
	held []string
}

func takeStock(cat *catalog.Catalog) *stock {
	k := &stock{
		cat: cat, rel: cat.Relations(), current: map[catalog.NameID]catalog.RowID{},
		position: make([]int32, cat.Len()), isInstalled: make([]bool, cat.Len()),
	}
	placed := cat.InFileOrder()
	for i := range placed {
		pace.Step(i)
		e := &placed[i]
		if e.File.Kind == parser.KindStatus && e.Held() {
			k.held = append(k.held, e.Name)
		}
		switch {
		case e.File.Kind == parser.KindPackages && k.position[e.Row] == 0:
			k.position[e.Row] = int32(i + 1)
		case e.File.Kind == parser.KindStatus && e.Installed() && k.currentOf(e.Row) == noRow:
			k.current[k.rel.NameOf(e.Row)] = e.Row
			k.installed, k.isInstalled[e.Row] = append(k.installed, e.Row), true
		}
	}
	for i, row := range k.installed {
		if k.position[row] == 0 {
			k.position[row] = int32(len(placed) + i + 1)
		}
	}
	return k
}

// usable reports whether a row is installed or can be.
func (k *stock) usable(row catalog.RowID) bool { return k.position[row] != 0 }

// currentOf is the installed version of a row's name, or noRow.
func (k *stock) currentOf(row catalog.RowID) catalog.RowID {
	if current, ok := k.current[k.rel.NameOf(row)]; ok {
		return current
	}
	return noRow
}

// versionsOf is the range of rows that share a row's name.
func (k *stock) versionsOf(row catalog.RowID) (first, end catalog.RowID) {
	return k.rel.Rows(k.rel.NameOf(row))
}

// matches appends the rows that any link of a clause is about.
func (k *stock) matches(rows []catalog.RowID, links []catalog.Link) []catalog.RowID {
	for i := range links {
		rows = k.rel.Matches(rows, &links[i])
	}
	return rows
}

// anyInstalled reports whether one of some rows is installed.
func (k *stock) anyInstalled(rows []catalog.RowID) bool {
	for _, row := range rows {
		if k.isInstalled[row] {
			return true
		}
	}
	return false
}
