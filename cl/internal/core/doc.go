// Package core holds what lies behind the public handles: lifetimes, commands and
// waiting. It knows no driver by name; package quirk has the workarounds.
//
// Its words:
//
//   - A [Ref] owns one reference to a driver's object, and releases it once it has been
//     closed and nothing holds it.
//   - To hold is to keep from release, until the matching drop. A call holds its
//     arguments, an object its parent, and a command its operands and host memory.
//   - A command or a user event has ended once it has completed or failed.
//   - A command is blocked while it cannot start before some user event has ended.
//   - To watch an event is to have the watcher call a function when it has ended.
package core
