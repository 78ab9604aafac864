// Package published holds the tests that keep api.txt and the docs true to the code.
package published
