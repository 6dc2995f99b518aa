package view

import (
	"cmp"
	"slices"
)

// A CostNode is a package with all that only it needs. Owners come before what they own, and larger before smaller.
type CostNode struct {
	Name string `json:"name"`
	// Owner is the place of the node that this one would go with, or -1.
	Owner int `json:"owner"`
	// Size is installed, and includes all that it owns; Own is the package alone.
	Size     int64  `json:"size"`
	Own      int64  `json:"own"`
	Packages int    `json:"packages"`
	Asked    bool   `json:"asked"`
	Route    string `json:"route"`
}

// mostCostNodes is about as many as a treemap can show. The rest count towards their owners.
const mostCostNodes = 120

func (p *planning) costTree() []CostNode {
	cat, steps := p.scope.Catalog, p.plan.Steps
	order := make([]int, len(steps))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int {
		return cmp.Or(cmp.Compare(p.costs[b].InstalledSize, p.costs[a].InstalledSize), p.costs[b].Packages-p.costs[a].Packages, a-b)
	})
	var nodes []CostNode
	place := map[int]int{-1: -1}
	for _, i := range order[:min(len(order), mostCostNodes)] {
		if cost, e := p.costs[i], cat.Row(steps[i].Row); cost.InstalledSize > 0 {
			place[i] = len(nodes)
			nodes = append(nodes, CostNode{e.Name, place[cost.Owner], cost.InstalledSize, max(0, e.InstalledSize), cost.Packages, steps[i].Via < 0, p.with("install", "why", e.Name)})
		}
	}
	return nodes
}
