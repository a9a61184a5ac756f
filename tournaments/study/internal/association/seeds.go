package association

const (
	// seedClusters is how many classes the seeds are folded into, so that memory does not grow with them.
	seedClusters = 64

	// leastSeeds is the fewest that tell how much the outcomes depend on the seed.
	leastSeeds = 10

	// leastDesignEffect counts the two battles of a round as one observation.
	leastDesignEffect = 2
)

// Outcomes counts the wins and losses against one opponent on one map, by the team's place
// in the list and by seed. A win has the value 1.
type Outcomes [2][seedClusters]sample

// Add counts a win or a loss.
func (o *Outcomes) Add(seed uint64, listedSecond, won bool) {
	cell := &o[0][seed%seedClusters]
	if listedSecond {
		cell = &o[1][seed%seedClusters]
	}
	cell.count++
	if won {
		cell.sum++
	}
}

// DesignEffect returns by how many times the variance of a [Test] can grow because battles
// share seeds, and false if there are too few seeds to tell.
//
// Every opponent is met on the same fields, so a field that suits the team brings many wins
// at once. At worst a measure depends on nothing but the seed, and is either the same from both
// places in the list or opposite. The variance is then that of each seed's surplus of wins.
func DesignEffect(pairings []Outcomes) (float64, bool) {
	var surplus [2][seedClusters]float64
	var battles [seedClusters]int64
	var independent float64 // the variance, if no battles shared a seed
	for i := range pairings {
		for place := range pairings[i] {
			cells := &pairings[i][place]
			all := sumOf(cells)
			if all.count == 0 {
				continue
			}
			independent += float64(all.sum) * (1 - all.mean())
			for seed, cell := range cells {
				surplus[place][seed] += float64(cell.sum) - float64(cell.count)*all.mean()
				battles[seed] += cell.count
			}
		}
	}

	var seeds int
	var same, opposite float64
	for seed := range seedClusters {
		if battles[seed] > 0 {
			seeds++
		}
		first, second := surplus[0][seed], surplus[1][seed]
		same += (first + second) * (first + second)
		opposite += (first - second) * (first - second)
	}
	if independent == 0 {
		return leastDesignEffect, seeds >= leastSeeds
	}
	return max(leastDesignEffect, same/independent, opposite/independent), seeds >= leastSeeds
}

func sumOf(cells *[seedClusters]sample) (all sample) {
	for _, cell := range cells {
		all.count += cell.count
		all.sum += cell.sum
	}
	return all
}
