package browser

import (
	"os"
	"testing"

	"hanoi-render/internal/testenv"
)

// NeedPackage returns the folder of an npm package, which a variable of the
// environment gives. Without it the test is skipped, but never in CI.
func NeedPackage(t *testing.T, name, variable string) string {
	t.Helper()
	folder := os.Getenv(variable)
	const advice = "set %s to the folder of the npm package %s"
	if folder == "" && testenv.InCI() {
		t.Fatalf(advice, variable, name)
	} else if folder == "" {
		t.Skipf(advice, variable, name)
	}
	return folder
}
