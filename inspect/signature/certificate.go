package signature

import (
	"bytes"
	"slices"
	"time"

	"github.com/ProtonMail/go-crypto/openpgp/packet"

	"debscope/parser/keyring"
)

// A judge holds what one call has found out about keys, and bounds its work.
type judge struct {
	rings         []*keyring.Keyring
	now           time.Time
	certificates  map[string]*certificate
	verifications int
}

func newJudge(rings []*keyring.Keyring, now time.Time) *judge {
	return &judge{rings: rings, now: now, certificates: map[string]*certificate{}}
}

// spend reports whether one more signature may be verified.
func (j *judge) spend() bool {
	j.verifications++
	return !j.exhausted()
}

func (j *judge) giveUp() { j.verifications = maxVerifications + 1 }

func (j *judge) exhausted() bool { return j.verifications > maxVerifications }

// A certificate is a primary key with everything that its copies say of it.
type certificate struct {
	primary *component
	subkeys []*component
	users   []*user
	rings   []int
	// identities are the users that hold, the primary one first.
	identities []string
	// incomplete is set if the limit on work was reached before all was verified.
	incomplete bool
}

// A component is a primary key or a subkey.
type component struct {
	fingerprint keyring.ID
	family      byte
	created     time.Time
	public      *packet.PublicKey // Nil if go-crypto cannot read it.
	// claims are the unverified direct-key signatures of a primary key, or the bindings of a subkey.
	claims []keyring.Signature

	// The rest is what holds.
	bound       bool
	crossSigned bool
	weakBinding bool
	overtaken   bool              // A newer self-signature than the one that counts cannot be checked.
	flags       *packet.Signature // Nil if no self-signature limits the key's use.
	expires     time.Time
	revocation
}

type user struct {
	id     []byte
	claims []keyring.Signature
}

// certificate returns nil if no ring has the fingerprint as a primary key.
func (j *judge) certificate(fingerprint keyring.ID) *certificate {
	c, known := j.certificates[string(fingerprint)]
	if known {
		return c
	}
	if c = j.merge(fingerprint); c != nil {
		revocations := j.revocations(c)
		j.revoke(c, c.primary, revocations)
		j.bindPrimary(c)
		for _, subkey := range c.subkeys {
			if j.bindSubkey(c.primary, subkey); subkey.bound {
				j.revoke(c, subkey, revocations)
			}
		}
		c.incomplete = j.exhausted()
	}
	j.certificates[string(fingerprint)] = c
	return c
}

// merge gathers the copies of a key, without the certifications that others have made.
func (j *judge) merge(fingerprint keyring.ID) *certificate {
	m := merger{subkeys: map[string]*component{}, users: map[string]*user{}}
	for i, ring := range j.rings {
		for _, key := range ring.Lookup(fingerprint) {
			if bytes.Equal(key.Fingerprint, fingerprint) {
				m.add(key)
				m.rings = append(m.rings, i)
			}
		}
	}
	if m.primary == nil {
		return nil
	}
	m.rings = slices.Compact(m.rings)
	return &m.certificate
}

type merger struct {
	certificate
	subkeys map[string]*component
	users   map[string]*user
}

func (m *merger) add(key *keyring.Key) {
	var lastUser *user
	var lastSubkey *component
	for p := range key.Packets() {
		switch p.Tag {
		case keyring.TagKey:
			if m.primary == nil {
				m.primary = newComponent(p, key.Fingerprint)
			}
		case keyring.TagSubkey:
			lastUser, lastSubkey = nil, m.subkey(p)
		case keyring.TagUserID:
			lastUser, lastSubkey = m.user(p), nil
		case keyring.TagAttribute:
			lastUser, lastSubkey = nil, nil
		case keyring.TagSignature:
			s, ok := p.Signature()
			certifies := s.Type >= keyring.TypeFirstCertification && s.Type <= keyring.TypeLastCertification
			switch {
			case !ok || s.Issuer != nil && !s.Issuer.Names(key.Fingerprint):
			case s.Type == keyring.TypeDirect:
				m.primary.claims = append(m.primary.claims, s)
			case s.Type == keyring.TypeSubkeyBinding && lastSubkey != nil:
				lastSubkey.claims = append(lastSubkey.claims, s)
			case (certifies || s.Type == keyring.TypeIdentityRevocation) && lastUser != nil:
				lastUser.claims = append(lastUser.claims, s)
			}
		}
	}
}

func (m *merger) subkey(p keyring.Packet) *component {
	fingerprint := p.Fingerprint()
	subkey := m.subkeys[string(fingerprint)]
	if subkey == nil && fingerprint != nil {
		subkey = newComponent(p, fingerprint)
		m.subkeys[string(fingerprint)] = subkey
		m.certificate.subkeys = append(m.certificate.subkeys, subkey)
	}
	return subkey
}

func (m *merger) user(p keyring.Packet) *user {
	u := m.users[string(p.Body)]
	if u == nil {
		u = &user{id: p.Body}
		m.users[string(p.Body)] = u
		m.certificate.users = append(m.certificate.users, u)
	}
	return u
}

func newComponent(p keyring.Packet, fingerprint keyring.ID) *component {
	k := &component{fingerprint: fingerprint}
	k.created, k.family = p.KeyHeader()
	// go-crypto hashes a key as it would write it. If that differs from the packet, it is not the key that is named.
	if public, err := parse[*packet.PublicKey](p); err == nil && bytes.Equal(public.Fingerprint, fingerprint) {
		k.public = public
	}
	return k
}

// A signer is a key that a signature may have come from.
type signer struct {
	cert *certificate
	key  *component
}

// signers lists the keys that an issuer names, or says why there is none.
func (j *judge) signers(issuer keyring.ID) (found []signer, whyNone string) {
	if issuer == nil {
		return nil, "The signature does not name the key that made it."
	}
	whyNone = "The key " + issuer.String() + " is not loaded."
	var primaries []keyring.ID
	for _, ring := range j.rings {
		for _, key := range ring.Lookup(issuer) {
			if !slices.ContainsFunc(primaries, key.Fingerprint.Names) {
				primaries = append(primaries, key.Fingerprint)
			}
			if len(primaries) > maxCandidates {
				j.giveUp()
				return nil, tooMuchWork
			}
		}
	}
	for _, fingerprint := range primaries {
		c := j.certificate(fingerprint)
		if issuer.Names(fingerprint) {
			found = append(found, signer{c, c.primary})
		}
		for _, subkey := range c.subkeys {
			switch {
			case !issuer.Names(subkey.fingerprint):
			case subkey.crossSigned:
				found = append(found, signer{c, subkey})
			case c.incomplete:
				whyNone = tooMuchWork
			case subkey.bound:
				whyNone = "The key " + fingerprint.String() + " claims the subkey " + issuer.String() +
					", but has no valid back-signature from it that would allow it to sign."
			default:
				whyNone = "The subkey " + issuer.String() + " stands with the key " + fingerprint.String() +
					", but no valid signature binds it to that key."
			}
		}
	}
	return found, whyNone
}
