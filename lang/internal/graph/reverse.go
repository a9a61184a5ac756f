package graph

import "iter"

// Predecessors holds the edges that lead to each node, as linked lists in two slices,
// which saves allocating a slice for each node. Edges are numbered from 1.
type Predecessors struct {
	last  []int32 // the last edge to each node
	edges []edge
}

type edge struct{ from, earlier int32 }

// Reverse returns the predecessors in a graph with nodes numbered from 0.
func Reverse(nodes int, edges iter.Seq2[int, int]) *Predecessors {
	p := &Predecessors{last: make([]int32, nodes), edges: make([]edge, 1, nodes+nodes/2+1)}
	for from, to := range edges {
		p.edges = append(p.edges, edge{int32(from), p.last[to]})
		p.last[to] = int32(len(p.edges) - 1)
	}
	return p
}

// Of yields the nodes from which an edge leads to a node.
func (p *Predecessors) Of(node int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := p.last[node]; i != 0 && yield(int(p.edges[i].from)); {
			i = p.edges[i].earlier
		}
	}
}
