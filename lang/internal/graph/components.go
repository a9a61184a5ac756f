// Package graph reverses a directed graph, for backward analyses, and finds its
// cycles, which is how the compiler finds recursion.
package graph

// Components numbers the strongly connected components of the nodes 0..n-1, by
// Tarjan's algorithm. An edge lies on a cycle if its two ends get the same number.
func Components(n int, successors func(node int) []int) []int {
	s := search{successors: successors, order: make([]int, n), component: make([]int, n)}
	for node := range n {
		if s.order[node] == 0 {
			s.visit(node)
		}
	}
	return s.component
}

type search struct {
	successors func(node int) []int
	order      []int // of first visit, from 1
	component  []int // the order of its root, or 0 while the node is on the stack
	stack      []int
	visited    int
}

// visit returns the least order on the stack that a node leads to.
func (s *search) visit(node int) int {
	s.visited++
	s.order[node] = s.visited
	least, depth := s.visited, len(s.stack)
	s.stack = append(s.stack, node)
	for _, next := range s.successors(node) {
		switch {
		case s.order[next] == 0:
			least = min(least, s.visit(next))
		case s.component[next] == 0:
			least = min(least, s.order[next])
		}
	}
	if least == s.order[node] {
		for _, member := range s.stack[depth:] {
			s.component[member] = least
		}
		s.stack = s.stack[:depth]
	}
	return least
}
