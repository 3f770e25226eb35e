package pattern_test

import "testing"

func TestASecondPatternGetsAWarning(t *testing.T) {
	const second = `^B3/S232o\$2o! \[line 2 starts a second pattern[^]]*]$`
	expectOutcomes(t, map[string]string{
		"2o$2o!\n3o!\n":                         second,
		"2o$2o!\nobo!\n":                        second,
		"2o$2o!\nbo$2bo$\n3o!\n":                second,
		"2o$2o!\nNow try `bo$2bo$3o!` too":      second,
		"2o$2o!\n.A$2.A$3A!":                    second,
		"2o$2o!\n.O.\n..O\nOOO":                 second,
		"2o$2o!\n#Life 1.06\n0 0":               second,
		"2o$2o! 3o!":                            "line 1 starts a second pattern",
		"x = 1, y = 1, rule = /2/3\nA!\n3B!":    "line 3 starts a second pattern",
		"3o!\nx = 1, y = 1\no!":                 "line 1 starts a pattern with no header",
		"!Name: a\nOO\n!Name: b\nOO":            "line 3 .*second pattern",
		"#Life 1.06\n0 0\n#Life 1.06\n1 1":      "line 3 .*second pattern",
		"#MCell 4.20\n#L A\n#MCell 4.20\n#L $A": "line 3 .*second pattern",
	})
}

func TestProseAfterThePatternGetsNoWarning(t *testing.T) {
	for _, prose := range []string{
		"Enjoy!", "bob!", "boo!", "WOW!", "OK!", "P30 GUN!", "2009!", "!", "...", "***", "A $5 prize!", "It costs US$5",
		"#C 3o!", "[[ RLE block 2o$2o! ]]", "[[ RLE block\n2o$2o!\n]]",
	} {
		expectOutcomes(t, map[string]string{
			"3o!\n" + prose: ` \[]$`,
			"x = 1, y = 1, rule = LifeHistory\nA!\n" + prose: ` \[]$`,
		})
	}
}
