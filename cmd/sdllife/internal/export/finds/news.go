package finds

// News picks out the finds that are worth a line while a search runs. The zero value has seen none.
type News struct {
	kinds map[string]int // how many codes have had each prefix
}

// Rare takes the codes that are new in a census, and returns the rare finds among them: the first few large
// still lifes of each size, and the first few other objects of each period. Until the common objects have
// turned up, only guns, puffers and objects with a long period are rare.
func (n *News) Rare(f Findings, newCodes []string) (rare []Find) {
	const warmUp, longPeriod, mostOfAPeriod = 1000, 5, 20
	const largeStillLife, mostOfASize = 20, 2
	if n.kinds == nil {
		n.kinds = map[string]int{}
	}
	for _, code := range newCodes {
		prefix, number := prefixOf(code)
		n.kinds[prefix]++
		isAlwaysRare := number >= longPeriod || kindOf(code) == growth
		isRare := n.kinds[prefix] <= mostOfAPeriod && (f.Soups > warmUp || isAlwaysRare)
		if kindOf(code) == stillLife {
			isRare = n.kinds[prefix] <= mostOfASize && f.Soups > warmUp && number >= largeStillLife
		}
		if isRare {
			rare = append(rare, f.Find(code))
		}
	}
	return rare
}
