package include

import "fmt"

// Within these limits, the work is linear in the length of the files. docs/guide.md states them.
const (
	// What one source may take from Search.Headers, and again from disk. More from Search.Headers is
	// ErrLimit. More from disk is left to the compiler, so that the Unit is not Traced.
	maxFiles = 10_000
	maxBytes = 64 << 20

	// Limits on expanding the macros that name files. Beyond these, the Unit is not Traced. A step is one
	// byte that is read or one token that is copied, and a long token counts as several.
	maxDepth        = 64 // of macros in the arguments of macros
	maxOperandSteps = 200_000
	maxSourceSteps  = 2_000_000
	bytesPerStep    = 16

	maxNameLen = 4096 // no system opens a longer path

	// Pasting.
	maxRecursion   = 8 // how often a file may be open at once
	maxPastedBytes = 16 * maxBytes
)

// ErrLimit is the error of a source that needs too much of Search.Headers.
var ErrLimit = fmt.Errorf("a source's headers are limited to %d files and %d MiB", maxFiles, maxBytes>>20)
