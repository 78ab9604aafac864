// Package safety holds the tests of promises that span the binding: that it does not
// crash, corrupt, hang or leak, and what it costs.
package safety
