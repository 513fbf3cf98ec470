package main

import (
	"slices"
	"strings"
	"testing"
)

const module = "hanoi-render/"

// everyones are the packages that any other may import.
const everyones = "internal/..."

var (
	underStage = []string{
		"solver/...", "render/scene", "render/internal/story",
		"render/internal/shade", "render/internal/memo", "render/internal/words", "render/internal/typeset",
	}
	stageAndUnder = append([]string{"render/internal/stage", "render/internal/listing", "render/internal/narration"}, underStage...)
)

// mayReach lists, for each package, all that it may import from this module,
// directly or not. The first row that fits counts. "a/..." is a and all under it.
var mayReach = []struct {
	packages string
	allowed  []string
}{
	{packages: everyones},

	{packages: "solver"},

	{packages: "render/scene"},
	{packages: "render/internal/shade"},
	{packages: "render/internal/memo"},
	{packages: "render/internal/words"},
	{packages: "render/internal/typeset", allowed: []string{"render/scene"}},
	{packages: "render/internal/story", allowed: []string{"solver/..."}},
	{packages: "render/internal/narration", allowed: underStage},
	{packages: "render/internal/listing", allowed: underStage},
	{packages: "render/internal/stage", allowed: stageAndUnder},
	{packages: "render/internal/...", allowed: stageAndUnder}, // each view, and the footer; so none imports another
	{packages: "render", allowed: []string{"render/...", "solver/..."}},

	{packages: "export/internal/testkit", allowed: []string{"solver/...", "render/...", "export/..."}},
	{packages: "export/internal/safefile"},
	{packages: "export/internal/mark"},
	{packages: "export/internal/clip", allowed: []string{"render/scene"}},
	{packages: "export/internal/...", allowed: []string{"export/internal/...", "render/scene"}},
	{packages: "export", allowed: []string{"export/...", "render/scene"}},

	{packages: "cmd/hanoi-render/internal/flags"},
	{packages: "cmd/...", allowed: []string{"cmd/...", "solver/...", "render/...", "export/..."}},
}

// onlyImporter names the one package that may import another directly.
var onlyImporter = map[string]string{
	"github.com/fogleman/gg":            "render/scene",
	"github.com/urfave/cli/v2":          "cmd/hanoi-render/internal/flags",
	module + "export/internal/safefile": "export", // so no encoder sees a path
	module + "export/internal/mark":     "export", // or a pattern
}

func TestImportRules(t *testing.T) {
	listing := runIn(t, root, "go", "list", "-f", `{{.ImportPath}}|{{join .Imports " "}}|{{join .Deps " "}}`, "./...")
	seen := 0
	for line := range strings.Lines(listing) {
		fields := strings.Split(line, "|")
		name, isOurs := strings.CutPrefix(fields[0], module)
		if !isOurs {
			continue
		}
		seen++
		for _, path := range strings.Fields(fields[1]) {
			if only, isLimited := onlyImporter[path]; isLimited && only != name {
				t.Errorf("%s imports %s, which only %s may", name, path, only)
			}
		}
		checkReach(t, name, strings.Fields(fields[2]))
	}
	if seen < len(mayReach) {
		t.Errorf("go list found only %d packages:\n%s", seen, listing)
	}
}

func checkReach(t *testing.T, name string, dependencies []string) {
	for _, row := range mayReach {
		if !isAmong(name, row.packages) {
			continue
		}
		for _, path := range dependencies {
			reached, isOurs := strings.CutPrefix(path, module)
			isAllowed := slices.ContainsFunc(row.allowed, func(packages string) bool { return isAmong(reached, packages) })
			if isOurs && !isAllowed && !isAmong(reached, everyones) {
				t.Errorf("%s depends on %s", name, reached)
			}
		}
		return
	}
	t.Errorf("%s has no row in mayReach", name)
}

func isAmong(name, packages string) bool {
	top, isTree := strings.CutSuffix(packages, "/...")
	return name == top || isTree && strings.HasPrefix(name, top+"/")
}
