// Package compat checks the working tree against each release, which it builds
// from git history. It is all tests, with the build tag compat: run make compat.
// docs/compatibility.md says what they hold.
package compat
