package arena

// The size of a maze, unless a Setup gives another. Odd sides leave no spare
// row or column of wall.
const (
	defaultMazeWidth  = 25
	defaultMazeHeight = 19
)

// carveMaze fills the field with a maze that has one way between any two cells, by
// a randomised depth-first search. Its rooms are the cells whose column and row
// are both even.
func (g *generator) carveMaze() {
	field := &g.field
	for i := range field.Cells {
		field.Cells[i] = Wall
	}
	field.set(Point{}, Nothing)
	path := zeroed(g.pool, 1) // the rooms that lead here from the corner
	for len(path) > 0 {
		room := field.point(int(path[len(path)-1]))
		var ways [4]Facing
		count := 0
		for direction := North; direction <= West; direction++ {
			if next := room.Toward(direction, 2); field.contains(next) && field.At(next) == Wall {
				ways[count] = direction
				count++
			}
		}
		if count == 0 {
			path = path[:len(path)-1]
			continue
		}
		way := ways[g.draw(count)]
		field.set(room.Toward(way, 1), Nothing)
		field.set(room.Toward(way, 2), Nothing)
		path = append(path, uint16(field.index(room.Toward(way, 2))))
	}
	g.pool = path
}

// placeMazeSupplies leaves the empty cells in the pool. Reactors go into the walls
// between rooms, since in a corridor one would cut off all that lies behind it.
func (g *generator) placeMazeSupplies() {
	field := &g.field
	g.fillPool(func(p Point) bool { return field.At(p) == Wall && (p.Column+p.Row)%2 == 1 })
	g.scatter(0, Reactor, cellsPerReactor)
	empty := func(p Point) bool { return field.At(p) == Nothing }
	g.fillPool(empty)
	g.scatter(0, Box, cellsPerBox)
	g.fillPool(empty)
}

// fillPool puts the cells that pass a test in the pool, in reading order.
func (g *generator) fillPool(wanted func(Point) bool) {
	g.pool = g.pool[:0]
	for i := range g.field.Cells {
		if wanted(g.field.point(i)) {
			g.pool = append(g.pool, uint16(i))
		}
	}
}
