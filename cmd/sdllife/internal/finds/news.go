package finds

// News picks out the finds that are worth a line while a search runs. The zero value has seen none.
type News struct {
	kinds   map[string]int // how many codes have had each prefix
	largest int            // of the still lifes
}

// Rare takes the codes that are new in a census, and returns the finds among them that are rare. Until the common objects have
// turned up, only guns and puffers are. After that, a still life is if it is the largest so far. Anything else is, until
// so many of its period have been found that another is no surprise.
func (n *News) Rare(f Findings, newCodes []string) (rare []Find) {
	const warmUp, mostOfAPeriod = 1000, 20
	if n.kinds == nil {
		n.kinds = map[string]int{}
	}
	for _, code := range newCodes {
		prefix, number := prefixOf(code)
		n.kinds[prefix]++
		isRare := n.kinds[prefix] <= mostOfAPeriod
		if kindOf(code) == stillLife {
			isRare = number > n.largest
			n.largest = max(n.largest, number)
		}
		if isRare && (f.Soups > warmUp || kindOf(code) == growth) {
			rare = append(rare, f.Find(code))
		}
	}
	return rare
}
