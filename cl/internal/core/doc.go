// Package core holds what lies behind the public handles: lifetimes, commands and
// waiting. It never asks which driver it has: it calls a queue's driver through package driver, where
// package quirk puts the workarounds.
//
// docs/architecture.md defines its words, and follows a read from the call to the driver.
package core
