package render_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/sdllife/sdllife/pkg/render"
)

func TestTheBuiltInThemesAreFoundByName(t *testing.T) {
	names := render.ThemeNames()
	if !slices.IsSorted(names) || !slices.Contains(names, "slate") {
		t.Errorf("the themes are %v", names)
	}
	for _, name := range names {
		if theme, err := render.ThemeNamed(strings.ToUpper(name)); err != nil || theme.Cell == theme.Background {
			t.Errorf("%s is %v: %v", name, theme, err)
		}
	}
	for _, name := range []string{"", "mauve", "../classic"} {
		if _, err := render.ThemeNamed(name); err == nil || !strings.Contains(err.Error(), "slate") {
			t.Errorf("%q: got %v, want a list of the themes", name, err)
		}
	}
}

func TestAThemeIsParsedStrictly(t *testing.T) {
	theme, err := render.ParseTheme([]byte("\ufeffcell = '#ffb347'\ndying = ['#000001']"))
	if err != nil || theme.Cell != 0xffffb347 || !slices.Equal(theme.Dying, []render.Color{0xff000001}) {
		t.Errorf("got %v, %v", theme, err)
	}
	for text, want := range map[string]string{
		"\ncel = '#ffffff'": `line 2: unknown key "cel"`,
		"cell = 'red'":      `"red" is not a colour`,
		"cell = 0xff0000":   "cell has a number for a colour",
	} {
		if _, err := render.ParseTheme([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
