// Package mutants checks the checks. It plants one deliberate fault at a time in the netcode, and fails unless a test notices.
// A fault is a replacement of exact text that the compiler gets through -overlay, so no file changes, and the product holds none.
// It is all tests, with the build tag mutants: run make mutants.
package mutants
