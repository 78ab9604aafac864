// Package skips pins the reasons for which each tested driver may skip a test. Without
// it, a binding that refused everything as unsupported would pass.
package skips

import (
	_ "embed" // for the table
	"path"
	"slices"
	"strings"
)

// File is where the table lies, for messages.
const File = "internal/testutil/skips/skips.txt"

//go:embed skips.txt
var table string

// Expected reports whether a driver, named as for scripts/with-driver.sh, may skip a
// test with this message.
func Expected(driver, message string) bool {
	for line := range strings.Lines(table) {
		drivers, reason, ok := strings.Cut(line, "|")
		if !ok || strings.HasPrefix(line, "#") || !strings.Contains(message, strings.TrimSpace(reason)) {
			continue
		}
		if slices.ContainsFunc(strings.Fields(drivers), func(pattern string) bool {
			matches, _ := path.Match(pattern, driver) // a bad pattern excuses nothing
			return matches
		}) {
			return true
		}
	}
	return false
}
