// Package conformance holds the tests that replay recorded cases through the
// readers and the engines: the sample under testdata, and the whole corpus.
package conformance
