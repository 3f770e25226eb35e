package family

// A Holder is embedded in the public rules.Rule. Its methods are unexported, so
// this module can reach the Rule inside, with Of and Set, and other programs
// cannot. The zero Holder holds the zero value of Default.
type Holder[Default Rule] struct{ rule Rule }

func (h Holder[Default]) get() Rule {
	if h.rule == nil {
		var zero Default
		return zero
	}
	return h.rule
}

func (h *Holder[Default]) set(rule Rule) {
	var zero Default
	if rule == Rule(zero) {
		rule = nil // so that equal rules have equal holders
	}
	h.rule = rule
}

// Of returns the Rule that a rules.Rule holds.
func Of[Public interface{ get() Rule }](public Public) Rule { return public.get() }

// Set replaces the Rule that a *rules.Rule holds, and leaves its board as it is.
func Set(public interface{ set(Rule) }, rule Rule) { public.set(rule) }
