package signature

import (
	"bytes"
	"cmp"
	"crypto"
	"slices"
	"time"

	"github.com/ProtonMail/go-crypto/openpgp/packet"

	"debscope/parser/keyring"
)

// A selfSignature is the one that counts for a user id, a subkey or the key as a whole.
type selfSignature struct {
	*packet.Signature // Nil if none holds.
	overtaken         bool
}

// newest finds the latest of the primary key's signatures that holds.
func (j *judge) newest(primary *component, claims []keyring.Signature, verify func(*packet.Signature) error) (found selfSignature) {
	if !primary.usable() {
		return found
	}
	// Within one second a revocation comes first. The bytes settle the rest, so that the order of the rings does not.
	slices.SortFunc(claims, func(a, b keyring.Signature) int {
		return cmp.Or(b.Created.Compare(a.Created), cmp.Compare(b.Type, a.Type), bytes.Compare(a.Body, b.Body))
	})
	for i, claim := range claims {
		if i > 0 && bytes.Equal(claim.Body, claims[i-1].Body) {
			continue
		}
		if !j.spend() {
			break
		}
		sig, err := parse[*packet.Signature](claim.Packet)
		switch {
		case err != nil || criticalNotation(sig) != nil:
			found.overtaken = true
		case sig.Version != primary.public.Version || claim.Created.Before(primary.created) || verify(sig) != nil:
		case claim.Created.After(j.now.Add(clockSkew)) && claim.Type != keyring.TypeIdentityRevocation:
			found.overtaken = true
		default:
			found.Signature = sig
			return found
		}
	}
	return found
}

// bindPrimary settles a key's identities, use and expiry. As in GnuPG, the newest identity that states one counts.
func (j *judge) bindPrimary(c *certificate) {
	type identity struct {
		selfSignature
		name string
	}
	primary := c.primary
	var live []identity
	for _, u := range c.users {
		sig := j.newest(primary, u.claims, func(sig *packet.Signature) error {
			return primary.public.VerifyUserIdSignature(string(u.id), primary.public, sig)
		})
		if sig.Signature != nil && sig.SigType != packet.SigTypeCertificationRevocation &&
			!reached(lapse(sig.CreationTime, sig.SigLifetimeSecs), j.now) {
			live = append(live, identity{sig, text(u.id)})
		}
	}
	slices.SortFunc(live, func(a, b identity) int {
		return cmp.Or(b.CreationTime.Compare(a.CreationTime), cmp.Compare(a.name, b.name))
	})
	primary.bound, primary.weakBinding = len(live) > 0, len(live) > 0
	chosen := false
	for _, id := range live {
		if !chosen && id.IsPrimaryId != nil && *id.IsPrimaryId {
			c.identities, chosen = slices.Insert(c.identities, 0, id.name), true
		} else {
			c.identities = append(c.identities, id.name)
		}
		if primary.expires.IsZero() {
			primary.expires = lapse(primary.created, id.KeyLifetimeSecs)
		}
		if primary.flags == nil && id.FlagsValid {
			primary.flags = id.Signature
		}
		primary.weakBinding = primary.weakBinding && id.Hash == crypto.SHA1
		primary.overtaken = primary.overtaken || id.overtaken
	}

	direct := j.newest(primary, primary.claims, func(sig *packet.Signature) error {
		return primary.public.VerifyDirectKeySignature(sig)
	})
	if direct.Signature != nil {
		primary.limit(direct)
	}
	// A version 4 key needs an identity: otherwise removing its user ids would remove its expiry.
	if primary.public != nil && primary.public.Version == 6 {
		primary.bound = direct.Signature != nil
	}
}

func (j *judge) bindSubkey(primary, subkey *component) {
	if subkey.public == nil {
		return
	}
	binding := j.newest(primary, subkey.claims, func(sig *packet.Signature) error {
		return verifyOverSubkey(primary, primary, subkey, sig)
	})
	if binding.Signature == nil {
		return
	}
	subkey.bound, subkey.weakBinding = true, binding.Hash == crypto.SHA1
	subkey.limit(binding)
	if back := binding.EmbeddedSignature; back != nil && subkey.usable() && j.spend() {
		subkey.crossSigned = back.Version == subkey.public.Version && criticalNotation(back) == nil &&
			verifyOverSubkey(subkey, primary, subkey, back) == nil
		subkey.weakBinding = subkey.weakBinding || back.Hash == crypto.SHA1
		subkey.expires = earliest(subkey.expires, lapse(back.CreationTime, back.SigLifetimeSecs))
	}
}

// verifyOverSubkey checks a binding, a back-signature or a subkey's revocation, which all cover the same two keys.
func verifyOverSubkey(by, primary, subkey *component, sig *packet.Signature) error {
	return by.public.VerifySignature(keysDigest(sig, primary, subkey), sig)
}

// limit narrows a key's life and use to what a self-signature allows.
func (k *component) limit(sig selfSignature) {
	k.expires = earliest(k.expires, earliest(lapse(k.created, sig.KeyLifetimeSecs), lapse(sig.CreationTime, sig.SigLifetimeSecs)))
	k.overtaken = k.overtaken || sig.overtaken
	if sig.FlagsValid && (k.flags == nil || k.flags.FlagSign) {
		k.flags = sig.Signature
	}
}

// lapse is the end of a lifetime, or zero if it has none.
func lapse(start time.Time, seconds *uint32) time.Time {
	if seconds == nil || *seconds == 0 {
		return time.Time{}
	}
	return start.Add(time.Duration(*seconds) * time.Second).UTC()
}

// reached and earliest take the zero time for never.
func reached(limit, at time.Time) bool { return !limit.IsZero() && !at.Before(limit) }

func earliest(a, b time.Time) time.Time {
	if a.IsZero() || reached(b, a) {
		return b
	}
	return a
}
