package keyring

import (
	"fmt"
	"unicode/utf8"
)

const maxUnreadable = 100

type reader struct {
	ring    Keyring
	entries int
	err     error
}

func (r *reader) skip(format string, args ...any) {
	switch count := len(r.ring.Unreadable); {
	case count < maxUnreadable-1:
		r.ring.Unreadable = append(r.ring.Unreadable, fmt.Sprintf(format, args...))
	case count < maxUnreadable:
		r.ring.Unreadable = append(r.ring.Unreadable, "More was left out than can be listed.")
	}
}

func (r *reader) count() {
	if r.entries++; r.entries > MaxEntries && r.err == nil {
		r.err = ErrTooLarge
	}
}

// nextKey is the first offset, from the given one, at which a key or revocation seems to start, or else the length of data.
func nextKey(data []byte, from int) int {
	for at := from; at < len(data); at++ {
		if data[at] >= 0x80 {
			// Searching a large keyring turns up dozens of runs that open like a secret key, so that needs more evidence.
			if content, tag := opening(data[at:]); content == Keys && (!tag.secret() || followed(data[at:])) {
				return at
			}
		}
	}
	return len(data)
}

// file reads every form that is present, since a secret key or a revocation in another form may have been appended.
func (r *reader) file(data []byte) {
	content, _ := opening(data)
	switch {
	case content != None:
		r.binary(data)
	case isKeybox(data):
		r.keybox(data)
	default:
		r.armour(data)
		if at := nextKey(data, 0); at < len(data) {
			if r.entries == 0 {
				r.skip("The start of the file was left out: it is damaged, or not a key.")
			}
			r.binary(data[at:])
		}
		return
	}
	if len(r.ring.Unreadable) > 0 {
		r.armour(data)
	}
}

func (r *reader) armour(text []byte) {
	number := 0
	for b := range blocks(text) {
		number++
		if b.secret() && !blank(b.inside) {
			r.err = ErrSecretKey
		}
		if r.count(); r.err != nil {
			return
		}
		data, err := decode(b.loose())
		if !b.closed {
			err = errCutShort
		} else if err == nil && len(data) == 0 {
			err = errEmpty
		}
		keys, unreadable := len(r.ring.Keys), len(r.ring.Unreadable)
		r.binary(data)
		if err != nil {
			r.ring.Keys, r.ring.Unreadable = r.ring.Keys[:keys], r.ring.Unreadable[:unreadable]
			r.skip("Armoured block %d was left out: %v.", number, err)
		}
	}
}

// keybox reads GnuPG's pubring.kbx: a series of blobs, each with its length, its type, and where its packets are.
func (r *reader) keybox(data []byte) {
	const blobHeader, openPGP, x509 = 16, 2, 3
	for blobs := 0; len(data) > 0 && r.err == nil; blobs++ {
		length := int64(number(data[:min(len(data), 4)]))
		if length < blobHeader || length > int64(len(data)) {
			r.skip("The keybox is damaged or cut short at its entry %d.", blobs)
			r.binary(data[nextKey(data, 0):])
			return
		}
		blob := data[:length]
		data = data[length:]
		start, size := int64(number(blob[8:12])), int64(number(blob[12:16]))
		switch {
		case blob[4] == x509:
			r.skip("Entry %d of the keybox was left out: it is an X.509 certificate.", blobs)
		case blob[4] == openPGP && start+size <= length:
			r.binary(blob[start : start+size])
		case blob[4] == openPGP:
			r.skip("Entry %d of the keybox was left out: it is damaged.", blobs)
		}
	}
}

func (r *reader) binary(data []byte) {
	for at := 0; r.err == nil && !blank(data[at:]); {
		key, last, size, whole := r.key(data[at:])
		switch {
		case whole && key.Fingerprint != nil:
			r.ring.Keys = append(r.ring.Keys, key)
		case key.Fingerprint != nil:
			r.skip("The key %s was left out: it is damaged or cut short.", key.Fingerprint)
		case !whole:
			r.skip("Some data was left out: it is damaged, cut short, or not a key.")
		}
		if whole {
			at += size
		} else {
			// The last packet's length may be what is wrong, so the next key may start inside it.
			at = nextKey(data, at+last+1)
		}
	}
}

// key reads up to the next primary key. It also returns the offset of the last packet read, and that packet's end.
func (r *reader) key(data []byte) (key Key, last, size int, whole bool) {
	var subkey ID
	explained := false
	for r.err == nil {
		p, ok := first(data[size:])
		if !ok || p.Tag.secret() {
			if _, tag := opening(data[size:]); tag.secret() {
				r.err = ErrSecretKey
			}
		}
		if !ok || p.Tag == TagKey && size > 0 {
			key.data = data[:size]
			return key, last, size, blank(data[size:]) || size > 0 && startsKey(data[size:])
		}
		switch p.Tag {
		case TagKey:
			r.count()
			if key.Fingerprint = p.Fingerprint(); key.Fingerprint == nil {
				r.skip("A key was left out: it is damaged, or of a version other than 4 and 6.")
				explained = true
			}
		case TagSubkey:
			r.count()
			if subkey = p.Fingerprint(); subkey != nil {
				key.Subkeys = append(key.Subkeys, subkey)
			}
		case TagUserID:
			r.count()
			key.UserIDs = append(key.UserIDs, p.Body)
		case TagSignature:
			if !r.revocation(p, key.Fingerprint, subkey) && key.Fingerprint == nil && !explained {
				r.skip("A signature was left out: it follows no key and does not revoke one.")
				explained = true
			}
		case TagAttribute:
		default:
			if !p.Tag.ignorable() {
				return key, last, size, false
			}
		}
		last, size = size, size+len(p.Whole)
	}
	return key, last, size, false
}

// startsKey tells a key, even one that is cut short or of an unknown version, from stray bytes with a key's tag.
func startsKey(data []byte) bool {
	_, tag := opening(data)
	p, _ := first(data)
	return tag == TagKey || p.Tag == TagKey && followed(data)
}

// followed reports whether a whole packet is followed by what follows a key.
func followed(data []byte) bool {
	p, ok := first(data)
	rest := data[len(p.Whole):]
	next, _ := first(rest)
	return ok && (blank(rest) || next.Tag == TagUserID && utf8.Valid(next.Body) || next.Tag == TagSignature && isSignature(next))
}

func isSignature(p Packet) bool {
	_, ok := p.Signature()
	return ok
}

// revocation keeps a packet if it revokes a key or subkey.
func (r *reader) revocation(p Packet, primary, subkey ID) bool {
	if len(p.Body) < 3 {
		return false
	}
	kind := p.Body[1]
	if p.Body[0] == 3 {
		kind = p.Body[2]
	}
	if kind != TypeKeyRevocation && kind != TypeSubkeyRevocation {
		return false
	}
	// One that cannot be read is kept too: it leaves its key in doubt.
	s, ok := p.Signature()
	s.Packet, s.Type = p, kind
	if primary == nil && (!ok || s.Issuer == nil) {
		r.skip("A revocation was left out: it is damaged, or does not name its key.")
		return true
	}
	r.count()
	r.ring.Revocations = append(r.ring.Revocations, Revocation{s, primary, subkey})
	return true
}
