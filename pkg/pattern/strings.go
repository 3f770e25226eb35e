package pattern

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

const digits = "0123456789"

// lazyRegexp compiles an expression when it is first needed, to keep start-up quick.
func lazyRegexp(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

func consistsOf(text, characters string) bool { return strings.Trim(text, characters) == "" }

func hasPrefixInAnyCase(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}

// filter returns a new list of the texts that pass a test.
func filter(texts []string, passes func(string) bool) []string {
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return !passes(text) })
}

// every reports whether all the texts pass a test.
func every(texts []string, passes func(string) bool) bool {
	return !slices.ContainsFunc(texts, func(text string) bool { return !passes(text) })
}
