// Package install turns a solver's plan into what people act on: what costs what, which versions drift, whether the
// input is whole, and the commands and lists that carry it out.
package install

import (
	"debscope/inspect/catalog"
	"debscope/inspect/pace"
	"debscope/inspect/solve"
	"debscope/parser/relation"
)

// A Cost is what would leave a plan together with one of its steps.
type Cost struct {
	// Owner is the step through which every path to this one leads (its immediate dominator), or -1.
	Owner int
	// These count the step itself, and all that only it needs.
	Packages            int
	Size, InstalledSize int64
}

// Costs has an entry for each step of a plan. A package stays as long as any clause that it meets does, as with
// apt autoremove.
func Costs(cat *catalog.Catalog, steps []solve.Step, recommends bool) []Cost {
	needs := needsOf(cat, steps, recommends)
	root := len(steps)
	order := postOrder(needs, root)
	owners := dominators(needs, order)
	costs := make([]Cost, len(steps))
	for _, i := range order[:root] {
		e, cost := cat.Row(steps[i].Row), &costs[i]
		cost.Owner = -1
		cost.add(Cost{Packages: 1, Size: max(0, e.Size), InstalledSize: max(0, e.InstalledSize)})
		if owners[i] != root {
			cost.Owner = owners[i]
			costs[cost.Owner].add(*cost)
		}
	}
	return costs
}

func (c *Cost) add(other Cost) {
	c.Packages += other.Packages
	c.Size += other.Size
	c.InstalledSize += other.InstalledSize
}

// needsOf lists the steps that each step needs. A last node, the root, needs those that no step brought in.
func needsOf(cat *catalog.Catalog, steps []solve.Step, recommends bool) [][]int {
	needs, rels := make([][]int, len(steps)+1), cat.Relations()
	// A plan has one version of a name.
	byName := make(map[catalog.NameID]int, len(steps))
	for i, step := range steps {
		byName[rels.NameOf(step.Row)] = i
	}
	stepOf := func(row catalog.RowID) (int, bool) {
		i, known := byName[rels.NameOf(row)]
		return i, known && steps[i].Row == row
	}
	var rows []catalog.RowID
	for i, step := range steps {
		pace.Step(i)
		via := len(steps)
		if step.Via >= 0 {
			if planned, known := stepOf(step.Via); known {
				via = planned
			}
		}
		needs[via] = append(needs[via], i)
		for clause := range rels.Clauses(step.Row) {
			if kind := clause[0].Kind; kind > relation.Recommends || kind == relation.Recommends && !recommends {
				break
			}
			// The plan is valid, so the only candidate of a dependency meets it, and no versions need comparing.
			if len(clause) == 1 && clause[0].Kind != relation.Recommends && len(rels.Providers(clause[0].Name)) == 0 {
				if needed, known := byName[clause[0].Name]; known {
					needs[i] = append(needs[i], needed)
				}
				continue
			}
			for j := range clause {
				rows = rels.Matches(rows[:0], &clause[j])
				for _, row := range rows {
					if needed, known := stepOf(row); known {
						needs[i] = append(needs[i], needed)
					}
				}
			}
		}
	}
	return needs
}

func postOrder(needs [][]int, root int) []int {
	order, next, seen := make([]int, 0, len(needs)), make([]int, len(needs)), make([]bool, len(needs))
	for stack := []int{root}; len(stack) > 0; {
		node := stack[len(stack)-1]
		seen[node] = true
		if next[node] == len(needs[node]) {
			order, stack = append(order, node), stack[:len(stack)-1]
			continue
		}
		if child := needs[node][next[node]]; !seen[child] {
			stack = append(stack, child)
		}
		next[node]++
	}
	return order
}

// dominators uses the iteration of Cooper, Harvey and Kennedy. The root is the last node in order.
func dominators(needs [][]int, order []int) []int {
	rank, owners, neededBy := make([]int, len(needs)), make([]int, len(needs)), make([][]int, len(needs))
	for i, node := range order {
		rank[node], owners[node] = i, -1
		for _, child := range needs[node] {
			// Deepest first, so that the common owner only ever climbs.
			neededBy[child] = append(neededBy[child], node)
		}
	}
	root := order[len(order)-1]
	owners[root] = root
	for changed := true; changed; {
		changed = false
		for i := len(order) - 2; i >= 0; i-- {
			pace.Step(i)
			owner := -1
			for _, other := range neededBy[order[i]] {
				if owners[other] < 0 {
					continue
				}
				for owner >= 0 && owner != other {
					if rank[owner] < rank[other] {
						owner = owners[owner]
					} else {
						other = owners[other]
					}
				}
				owner = other
			}
			changed = changed || owners[order[i]] != owner
			owners[order[i]] = owner
		}
	}
	return owners
}
