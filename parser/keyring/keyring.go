// Package keyring finds OpenPGP keys in a file.
package keyring

import "errors"

// Content is what a file holds.
type Content int

// The kinds of content.
const (
	None Content = iota
	Keys
	Signatures
)

// ErrSecretKey refuses a file that holds secret key material.
var ErrSecretKey = errors.New("this is a secret key")

// A Keyring is the public keys of one file.
type Keyring struct{ Unreadable []string }

// Sniff tells the content from a file's start.
func Sniff([]byte) Content { return None }

// Read finds the keys.
func Read([]byte) (*Keyring, error) { return nil, errors.ErrUnsupported }

// Len counts the keys.
func (*Keyring) Len() int { return 0 }

// Fingerprints lists the primary keys.
func (*Keyring) Fingerprints() []string { return nil }
