package signature

import (
	"hash"
	"slices"
	"time"

	"github.com/ProtonMail/go-crypto/openpgp/packet"

	"debscope/parser/keyring"
)

// A revocation is the sum of those that a key or subkey has.
type revocation struct {
	// revoked voids all that the key ever signed, since a thief can choose the date. retired voids what came later.
	revoked, retired time.Time
	compromised      bool
	// uncheckable is set by a revocation that may hold, and forged by one that does not.
	uncheckable, forged bool
}

// revocations lists, from all rings, those that stand with a key, name it, or come from a key that it may have appointed.
func (j *judge) revocations(c *certificate) []keyring.Revocation {
	type place struct{ body, primary, subkey string }
	var list []keyring.Revocation
	seen := map[place]bool{}
	appointed := map[string]bool{}
	for claim := range c.selfClaims {
		for _, id := range claim.Revokers {
			appointed[string(id)], appointed[string(id[len(id)-8:])] = true, true
		}
	}
	for _, ring := range j.rings {
		for i := range ring.Revocations {
			r := &ring.Revocations[i]
			if !r.Primary.Names(c.primary.fingerprint) && !r.Issuer.Names(c.primary.fingerprint) && !appointed[string(r.Issuer)] {
				continue
			}
			if at := (place{string(r.Body), string(r.Primary), string(r.Subkey)}); !seen[at] {
				seen[at] = true
				list = append(list, *r)
			}
		}
	}
	return list
}

// selfClaims goes through the unverified self-signatures of the primary key, each with its user id or nil.
func (c *certificate) selfClaims(yield func(keyring.Signature, *user) bool) {
	for _, claim := range c.primary.claims {
		if !yield(claim, nil) {
			return
		}
	}
	for _, u := range c.users {
		for _, claim := range u.claims {
			if !yield(claim, u) {
				return
			}
		}
	}
}

// revoke applies to the primary key or a subkey the revocations that cover it, wherever they stand.
func (j *judge) revoke(c *certificate, k *component, all []keyring.Revocation) {
	if !c.primary.usable() {
		return
	}
	kind, covered := byte(keyring.TypeKeyRevocation), []*component{c.primary}
	if k != c.primary {
		kind, covered = keyring.TypeSubkeyRevocation, append(covered, k)
	}
	if len(all) > maxVerifications {
		j.giveUp()
	}
	for _, r := range all {
		if j.exhausted() {
			return
		}
		if r.Type != kind {
			continue
		}
		own := r.Issuer == nil || r.Issuer.Names(c.primary.fingerprint)
		placed := r.Primary.Names(c.primary.fingerprint) && (k == c.primary || r.Subkey.Names(k.fingerprint))
		sig, err := parse[*packet.Signature](r.Packet)
		if err != nil {
			// Without its check bytes, only its place tells what it is about.
			about := placed || k == c.primary && own || r.Subkey == nil
			k.uncheckable = k.uncheckable || about && (own || j.appointed(c, r.Issuer) != nil)
			continue
		}
		// The check bytes spare the arithmetic for a revocation of some other key.
		tagged := packet.VerifyHashTag(keysDigest(sig, covered...), sig) == nil
		if !tagged && !placed && (k != c.primary || !own) {
			continue
		}
		holds := func(by *component) bool {
			return j.spend() && by.public.VerifySignature(keysDigest(sig, covered...), sig) == nil
		}
		if holds(c.primary) {
			k.apply(sig)
		} else if own {
			k.forged = k.forged || placed || k == c.primary && r.Primary == nil
		} else if id := j.appointed(c, r.Issuer); id != nil {
			if revoker := j.merge(id); revoker == nil || !revoker.primary.usable() {
				k.uncheckable = k.uncheckable || tagged
			} else if holds(revoker.primary) {
				k.apply(sig)
			}
		}
	}
}

// appointed is the issuer's fingerprint if any valid self-signature, however old, allows it to revoke the key.
func (j *judge) appointed(c *certificate, issuer keyring.ID) keyring.ID {
	public := c.primary.public
	for claim, u := range c.selfClaims {
		i := slices.IndexFunc(claim.Revokers, issuer.Names)
		if i < 0 || !j.spend() {
			continue
		}
		sig, err := parse[*packet.Signature](claim.Packet)
		// One that cannot be checked counts too: that can only make a key look worse.
		if err != nil || u == nil && public.VerifyDirectKeySignature(sig) == nil ||
			u != nil && public.VerifyUserIdSignature(string(u.id), public, sig) == nil {
			return claim.Revokers[i]
		}
	}
	return nil
}

func (r *revocation) apply(sig *packet.Signature) {
	reason := packet.NoReason
	if sig.RevocationReason != nil {
		reason = *sig.RevocationReason
	}
	if reason == packet.KeySuperseded || reason == packet.KeyRetired {
		r.retired = earliest(r.retired, sig.CreationTime)
		return
	}
	r.revoked = earliest(r.revoked, sig.CreationTime)
	r.compromised = r.compromised || reason == packet.KeyCompromised
}

// keysDigest hashes the keys that a signature covers.
func keysDigest(sig *packet.Signature, keys ...*component) hash.Hash {
	h := newHash(sig)
	for _, k := range keys {
		_ = k.public.SerializeForHash(h) // It has succeeded once, for the fingerprint.
	}
	return h
}
