package tournaments

// part is a league on one of its maps, or the whole of a league that has none. Parts
// are scheduled, stored and counted as leagues of their own, and then added up.
type part struct {
	index    int // in League.Setups
	schedule *schedule
	results  *Results
}

// newParts takes a sorted league.
func newParts(league League, shard Shard) (parts []*part) {
	for i, setup := range league.Setups() {
		onMap := league
		onMap.Conditions, onMap.Maps = setup, nil
		parts = append(parts, &part{i, newSchedule(onMap, shard), newResults(onMap)})
	}
	return parts
}

// resultsOf ranks the teams in each part, and in the league that the parts make up.
func resultsOf(league League, parts []*part) *Results {
	for _, p := range parts {
		p.results.League.Started = league.Started
		p.results.rank()
	}
	if len(league.Maps) == 0 {
		return parts[0].results
	}
	total := newResults(league)
	for _, p := range parts {
		total.add(p.results)
		total.Maps = append(total.Maps, p.results)
	}
	total.rank()
	return total
}
