// Package proof holds the tests of promises that span the binding: that it does not
// crash, corrupt, hang or leak, what it costs, and that its docs are true.
package proof
