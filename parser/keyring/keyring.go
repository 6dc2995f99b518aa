// Package keyring finds the OpenPGP keys and signatures (RFC 9580) in a file. It only scans packets: nothing is
// verified, and a Keyring points into the bytes that it was read from, so that a large one is quick and held once.
//
// Keys may be binary, in a GnuPG keybox, or in any number of armoured blocks with text around them. Their armour may be
// indented, quoted with ">", or have lost its line breaks. Keys of versions 4 and 6 are read.
//
// A damaged key is left out whole, since the part that is lost might have revoked it, and reading goes on with the
// next. Revocations are kept wherever they stand: in a key, in a damaged key, or alone.
//
// A file with more than MaxEntries keys, subkeys, user ids and revocations is refused.
package keyring

import (
	"errors"
	"fmt"
	"slices"
)

// MaxEntries is over twenty times what Debian's keyring has.
const MaxEntries = 200_000

// The reasons for which a whole file is refused.
var (
	ErrSecretKey = errors.New(`this file holds a secret key, so none of it was kept; add the output of "gpg --export" instead`)
	ErrNoKey     = errors.New("no OpenPGP key could be read")
	ErrTooLarge  = errors.New("this keyring has more than 200,000 keys, subkeys, user ids and revocations; export only the keys that you need")
)

// A Keyring is the public keys of one file.
type Keyring struct {
	// Keys are in the file's order, and may hold several copies of one key.
	Keys []Key
	// Revocations are those of keys and of subkeys.
	Revocations []Revocation
	// Unreadable has a sentence for each key or block that was left out, up to a hundred.
	Unreadable []string
}

// A Key is one copy of a primary key with all that follows it. Its subkeys and user ids are mere claims.
type Key struct {
	Fingerprint ID
	Subkeys     []ID
	UserIDs     [][]byte
	data        []byte
}

// A Revocation is a signature that claims to revoke a key or subkey.
type Revocation struct {
	Signature
	// Primary and Subkey are the keys that it follows in the file, if any.
	Primary, Subkey ID
}

// Read finds the keys in data, which must not change afterwards. A file of revocations alone gives a Keyring without keys.
func Read(data []byte) (*Keyring, error) {
	var r reader
	r.file(data)
	switch {
	case r.err != nil:
		return nil, r.err
	case len(r.ring.Keys) > 0 || len(r.ring.Revocations) > 0 && len(r.ring.Unreadable) == 0:
		return &r.ring, nil
	case len(r.ring.Unreadable) > 0:
		return nil, fmt.Errorf("%w. %s", ErrNoKey, r.ring.Unreadable[0])
	}
	return nil, fmt.Errorf(`%w: the file has neither a "BEGIN PGP PUBLIC KEY BLOCK" line nor a binary key`, ErrNoKey)
}

// Len counts the distinct primary keys.
func (k *Keyring) Len() int { return len(k.Fingerprints()) }

// Fingerprints lists the distinct primary keys, in upper-case hexadecimal.
func (k *Keyring) Fingerprints() []string {
	var list []string
	seen := make(map[string]bool, len(k.Keys))
	for i := range k.Keys {
		if text := k.Keys[i].Fingerprint.String(); !seen[text] {
			seen[text] = true
			list = append(list, text)
		}
	}
	return list
}

// Lookup lists every key that has a primary key or a subkey with the fingerprint or key id.
func (k *Keyring) Lookup(id ID) []*Key {
	var found []*Key
	for i := range k.Keys {
		if key := &k.Keys[i]; id.Names(key.Fingerprint) || slices.ContainsFunc(key.Subkeys, id.Names) {
			found = append(found, key)
		}
	}
	return found
}
