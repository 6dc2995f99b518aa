package graph

import (
	"debscope/inspect/pace"
	"debscope/parser/relation"
)

// canCycle leaves out the weak relations, which would join most of an archive into one cycle.
func (a arc) canCycle() bool {
	return a.link.Kind <= relation.Depends || a.link.Kind == relation.Provides
}

// components numbers the strongly connected components of n vertices, by Tarjan's method with a stack of its own.
// Numbers count from 0, and no arc that can cycle leads to a higher one.
func components(n int, out func(int32) arcs) (component []int32, sizes []int32) {
	type frame struct{ vertex, next, order int32 }
	var calls []frame
	var pending []int32
	component = make([]int32, n)
	low := make([]int32, n) // 0 until visited
	visited := int32(0)
	enter := func(v int32) {
		visited++
		pace.Step(int(visited))
		low[v], component[v] = visited, -1
		calls, pending = append(calls, frame{v, 0, visited}), append(pending, v)
	}
	for start := range int32(n) {
		if low[start] == 0 {
			enter(start)
		}
		for len(calls) > 0 {
			top := &calls[len(calls)-1]
			v, leaving := top.vertex, out(top.vertex)
			for ; int(top.next) < len(leaving); top.next++ {
				a := leaving[top.next]
				if low[a.to] == 0 && a.canCycle() {
					break
				}
				if component[a.to] < 0 && a.canCycle() {
					low[v] = min(low[v], low[a.to])
				}
			}
			if int(top.next) < len(leaving) {
				enter(leaving[top.next].to)
				continue
			}
			if low[v] == top.order {
				size := int32(0)
				for ; component[v] < 0; size++ {
					component[pending[len(pending)-1]] = int32(len(sizes))
					pending = pending[:len(pending)-1]
				}
				sizes = append(sizes, size)
			}
			calls = calls[:len(calls)-1]
		}
	}
	return component, sizes
}
