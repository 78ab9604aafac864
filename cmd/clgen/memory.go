package main

import (
	"fmt"
	"os"
	"runtime/metrics"
	"time"
)

// maxMemory catches growth that no other limit does, such as a token that macros paste to itself again and again.
// Ending the process is the only way to stop the C parser then.
var maxMemory uint64 = 1 << 30

// watchMemory ends the process if it takes more than maxMemory.
func watchMemory() {
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	for range time.Tick(10 * time.Millisecond) {
		if metrics.Read(samples); samples[0].Value.Uint64()+samples[1].Value.Uint64() > maxMemory {
			fmt.Fprintf(os.Stderr, "clgen: the sources need more than %d MiB of memory; do their macros grow without bound?\n", maxMemory>>20)
			os.Exit(1)
		}
	}
}
