// Package core holds what lies behind the public handles: lifetimes, commands and
// waiting. It knows no driver by name; package quirk has the workarounds.
//
// docs/architecture.md defines its words: own, hold, drop, end, blocked and watch.
package core
