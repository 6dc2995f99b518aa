// Package signature judges OpenPGP signatures and keys.
package signature

import (
	"time"

	"debscope/parser/keyring"
)

// Check judges each signature.
func Check(Input, []*keyring.Keyring, time.Time) []Result {
	return []Result{{Grade: Unverified, Reasons: []string{"The signature was not checked."}}}
}

// Describe judges a key.
func Describe(string, []*keyring.Keyring, time.Time) *Key { return nil }

// Find searches keys.
func Find(string, []*keyring.Keyring) []string { return nil }

// ArchiveKeys are the keys of Debian's archive.
func ArchiveKeys() (ring *keyring.Keyring, version string) { return &keyring.Keyring{}, "" }
