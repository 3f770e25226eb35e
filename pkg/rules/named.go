package rules

import (
	"cmp"
	"slices"
	"strings"
	"sync"
)

// A Name is a well-known rule that Parse accepts by name, in any letter case
// and with or without spaces, apostrophes, and hyphens between its words.
type Name struct {
	Name    string
	Rule    string // its spelling
	Summary string
}

// Names lists the named rules.
func Names() []Name {
	all := slices.Clone(names)
	for _, b := range builtIns {
		all = append(all, b.Name)
	}
	return all
}

// The summaries of the rules that have none of their own.
const (
	lifeLike  = "A Life-like rule"
	isotropic = "An isotropic rule"
	fromMCell = "A Generations rule from MCell"
)

// names has the names that LifeWiki, MCell and LifeViewer use. It leaves out any name
// on which they disagree, such as Bugs.
var names = []Name{
	{"Life", "B3/S23", "Conway's rule"},
	{"HighLife", "B36/S23", "Like Life, with a small replicator"},
	{"DayAndNight", "B3678/S34678", "Live and dead regions behave alike"},
	{"Seeds", "B2/S", "No cell survives, yet nearly everything explodes"},
	{"LifeWithoutDeath", "B3/S012345678", "Cells never die; blots send out ladders"},
	{"Maze", "B3/S12345", "Grows corridors"},
	{"Mazectric", "B3/S1234", "A maze with longer, straighter corridors"},
	{"2x2", "B36/S125", "Patterns made of 2×2 blocks stay made of them"},
	{"34Life", "B34/S34", "Rich in small oscillators; soups boil for ever"},
	{"Morley", "B368/S245", "Soups settle fast and throw off slow ships"},
	{"Diamoeba", "B35678/S5678", "Solid diamonds with restless edges"},
	{"Replicator", "B1357/S1357", "Every pattern makes copies of itself"},
	{"Anneal", "B4678/S35678", "Regions round off, like drops of oil"},
	{"Coral", "B3/S45678", "Slow, branching growth"},
	{"LongLife", "B345/S5", "Small oscillators with very long periods"},
	{"Serviettes", "B234/S", "A block grows into lace"},
	{"DryLife", "B37/S23", "Close to Life, but large soups keep growing"},
	{"PedestrianLife", "B38/S23", "Close to Life, with natural guns and oblique ships"},
	{"AntiLife", "B0123478/S01234678", "Life with live and dead exchanged"},
	{"HexLife", "B2/S34H", "A lively rule on six neighbours"},
	{"tlife", "B3/S2-i34q", "An isotropic cousin of Life with a T-shaped ship"},
	{"JustFriends", "B2-a/S12", "Two parents give birth only if they do not touch"},
	{"BriansBrain", "/2/3", "Cells fire, rest and fire again; ships everywhere"},
	{"StarWars", "345/2/4", "Fleets of ships among fixed walls"},
	{"Frogs", "12/34/3", "Small hopping shapes"},
	{"Fireworks", "2/13/21", "Bursts with long fading tails"},

	{"Amoeba", "B357/S1358", lifeLike},
	{"Assimilation", "B345/S4567", lifeLike},
	{"Bacteria", "B34/S456", lifeLike},
	{"Blinkers", "B345/S2", lifeLike},
	{"Castles", "B3678/S135678", lifeLike},
	{"Cheerios", "B35678/S34567", lifeLike},
	{"Coagulations", "B378/S235678", lifeLike},
	{"CorrosionOfConformity", "B3/S124", lifeLike},
	{"Dance", "B34/S35", lifeLike},
	{"DotLife", "B3/S023", lifeLike},
	{"DrighLife", "B367/S23", lifeLike},
	{"DryFlock", "B37/S12", lifeLike},
	{"EightLife", "B3/S238", lifeLike},
	{"ElectrifiedMaze", "B45/S12345", lifeLike},
	{"Flock", "B3/S12", lifeLike},
	{"Fredkin", "B1357/S02468", lifeLike},
	{"Gems", "B3457/S4568", lifeLike},
	{"GemsMinor", "B34578/S456", lifeLike},
	{"Geology", "B3578/S24678", lifeLike},
	{"Gnarl", "B1/S1", lifeLike},
	{"GroundedLife", "B35/S23", lifeLike},
	{"HTrees", "B1/S012345678", lifeLike},
	{"HighFlock", "B36/S12", lifeLike},
	{"Holstein", "B35678/S4678", lifeLike},
	{"HoneyLife", "B38/S238", lifeLike},
	{"Iceballs", "B25678/S5678", lifeLike},
	{"Invertamaze", "B028/S0124", lifeLike},
	{"IronLife", "B36/S238", lifeLike},
	{"LiveFreeOrDie", "B2/S0", lifeLike},
	{"LowDeath", "B368/S238", lifeLike},
	{"LowLife", "B3/S13", lifeLike},
	{"MazeWithMice", "B37/S12345", lifeLike},
	{"MazectricWithMice", "B37/S1234", lifeLike},
	{"PlowWorld", "B378/S012345678", lifeLike},
	{"PseudoLife", "B357/S238", lifeLike},
	{"SlowBlob", "B367/S125678", lifeLike},
	{"Snakeskin", "B1/S134567", lifeLike},
	{"SnowLife", "B3/S1237", lifeLike},
	{"Stains", "B3678/S235678", lifeLike},
	{"StarTrek", "B3/S0248", lifeLike},
	{"Vote", "B5678/S45678", lifeLike},
	{"WalledCities", "B45678/S2345", lifeLike},

	{"CapLife", "B36c/S23", isotropic},
	{"Conway++", "B3/S234c", isotropic},
	{"Conway--", "B3/S2-ei3", isotropic},
	{"GlideLife", "B34ek5ak/S2-c34z", isotropic},
	{"GoatFlock", "B2in3/S123a", isotropic},
	{"hlife", "B3/S234ce6k", isotropic},
	{"klife", "B34n/S23", isotropic},
	{"LeapLife", "B2n3/S23-q", isotropic},
	{"MoveIt", "B368/S23cy45-j6n", isotropic},
	{"olife", "B2in3/S2-in3", isotropic},
	{"Salad", "B2i34c/S2-i3", isotropic},
	{"Snowflakes", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e", isotropic},
	{"tDryLife", "B37/S2-i34q", isotropic},
	{"tHighLife", "B36/S2-i34q", isotropic},
	{"Turro", "B2-a3c/S12-i", isotropic},

	{"Banners", "2367/3457/5", fromMCell},
	{"BelZhab", "23/23/8", fromMCell},
	{"BelZhabSediment", "145678/23/8", fromMCell},
	{"Bloomerang", "234/34678/24", fromMCell},
	{"Bombers", "345/24/25", fromMCell},
	{"Brain6", "6/246/3", fromMCell},
	{"Burst", "0235678/3468/9", fromMCell},
	{"BurstII", "235678/3468/9", fromMCell},
	{"Caterpillars", "124567/378/4", fromMCell},
	{"Chenille", "05678/24567/6", fromMCell},
	{"CircuitGenesis", "2345/1234/8", fromMCell},
	{"Cooties", "23/2/8", fromMCell},
	{"EbbAndFlow", "012478/36/18", fromMCell},
	{"EbbAndFlowII", "012468/37/18", fromMCell},
	{"Faders", "2/2/25", fromMCell},
	{"FlamingStarbows", "347/23/8", fromMCell},
	{"FrozenSpirals", "356/23/6", fromMCell},
	{"Glisserati", "035678/245678/7", fromMCell},
	{"Glissergy", "035678/245678/5", fromMCell},
	{"Lava", "12345/45678/8", fromMCell},
	{"Lines", "012345/458/3", fromMCell},
	{"LivingOnTheEdge", "345/3/6", fromMCell},
	{"MeteorGuns", "01245678/3/8", fromMCell},
	{"Nova", "45678/2478/25", fromMCell},
	{"OrthoGo", "3/2/4", fromMCell},
	{"PrairieOnFire", "345/34/6", fromMCell},
	{"RainZha", "2/23/8", fromMCell},
	{"Rake", "3467/2678/6", fromMCell},
	{"SediMental", "45678/25678/4", fromMCell},
	{"Snake", "03467/25/6", fromMCell},
	{"SoftFreeze", "13458/38/6", fromMCell},
	{"Spirals", "2/234/5", fromMCell},
	{"Sticks", "3456/2/6", fromMCell},
	{"Swirl", "23/34/8", fromMCell},
	{"ThrillGrill", "1234/34/48", fromMCell},
	{"Transers", "345/26/5", fromMCell},
	{"TransersII", "0345/26/6", fromMCell},
	{"Wanderers", "345/34678/5", fromMCell},
	{"Worms", "3467/25/6", fromMCell},
	{"Xtasy", "1456/2356/16", fromMCell},
}

// aliases maps a rule's other names to its main name. Both are already folded.
var aliases = map[string]string{
	"conway":            "life",
	"conwayslife":       "life",
	"conwaysgameoflife": "life",
	"gameoflife":        "life",
	"move":              "morley",
	"flakes":            "lifewithoutdeath",
	"persianrug":        "serviettes",
	"pulsarlife":        "eightlife",
	"replicator2":       "fredkin",
	"hexagonallife":     "hexlife",
	"goats":             "goatflock",
	"boscosrule":        "bosco",
	"jvn32":             "nobili32",
	"modjvn32":          "hutton32",
}

var nameNoise = strings.NewReplacer(" ", "", "-", "", "_", "", "'", "", "’", "", "&", "and")

// fold drops what does not matter in a name, and follows any alias. Hyphens at a name's end do matter:
// Conway-- is not Conway.
func fold(name string) string {
	words := strings.TrimRight(name, "-")
	folded := strings.ToLower(nameNoise.Replace(words)) + name[len(words):]
	return cmp.Or(aliases[folded], folded)
}

var spellingsByName = sync.OnceValue(func() map[string]string {
	spellings := map[string]string{}
	for _, known := range names {
		spellings[fold(known.Name)] = known.Rule
	}
	return spellings
})

// lookUp returns the spelling of a named two-state or Generations rule, or "".
func lookUp(name string) string { return spellingsByName()[fold(name)] }
