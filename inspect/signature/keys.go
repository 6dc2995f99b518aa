package signature

import (
	"encoding/hex"
	"slices"
	"strings"
	"time"

	"debscope/parser/keyring"
)

// Describe judges the primary key with a fingerprint. It returns nil if no ring holds one.
func Describe(fingerprint string, rings []*keyring.Keyring, now time.Time) *Key {
	id, err := hex.DecodeString(fingerprint)
	if err != nil {
		return nil
	}
	j := newJudge(rings, now)
	if c := j.certificate(id); c != nil {
		return j.describe(c)
	}
	return nil
}

func (j *judge) describe(c *certificate) *Key {
	primary := c.primary
	key := &Key{
		Fingerprint: primary.fingerprint.String(), Rings: c.rings, Identities: c.identities,
		Algorithm: primary.algorithm(), Created: primary.created, Expires: primary.expires,
	}
	var own, ofSubkeys findings
	own.ofCertificate("The key", c)
	for _, subkey := range c.subkeys {
		if !subkey.bound {
			continue
		}
		grade, state := signer{c, subkey}.standing(j.now)
		key.Subkeys = append(key.Subkeys, Subkey{
			Fingerprint: subkey.fingerprint.String(), Algorithm: subkey.algorithm(), Usage: subkey.usage(), State: state,
			Created: subkey.created, Expires: subkey.expires,
		})
		if subkey.crossSigned && grade == Good {
			ofSubkeys.ofStrength("The subkey "+subkey.fingerprint.String(), subkey)
		}
	}
	strength, weaknesses := own.verdict()
	_, more := ofSubkeys.verdict()
	key.Grade, key.State = signer{c, primary}.standing(j.now)
	key.Grade, key.Weaknesses = min(key.Grade, strength), slices.Concat(weaknesses, more)
	return key
}

func (k *component) usage() string {
	if k.flags == nil {
		return "not stated"
	}
	var uses []string
	if k.flags.FlagSign && k.crossSigned {
		uses = append(uses, "sign")
	}
	if k.flags.FlagEncryptCommunications || k.flags.FlagEncryptStorage {
		uses = append(uses, "encrypt")
	}
	if k.flags.FlagAuthenticate {
		uses = append(uses, "authenticate")
	}
	if uses == nil {
		return "none"
	}
	return strings.Join(uses, ", ")
}

// Find lists the distinct primary keys, in the rings' order, with a fingerprint, subkey fingerprint or user id that
// holds a text, ignoring case. A fingerprint may have spaces or "0x". Nothing is verified, so revoked user ids match too.
func Find(text string, rings []*keyring.Keyring) []string {
	text = strings.ToLower(strings.TrimSpace(text))
	digits := strings.ToUpper(strings.ReplaceAll(strings.TrimPrefix(text, "0x"), " ", ""))
	isHex := strings.Trim(digits, "0123456789ABCDEF") == ""
	inID := func(id keyring.ID) bool { return isHex && strings.Contains(id.String(), digits) }
	inUser := func(id []byte) bool { return strings.Contains(strings.ToLower(string(id)), text) }
	var found []string
	seen := map[string]bool{}
	for _, ring := range rings {
		for _, key := range ring.Keys {
			if !seen[string(key.Fingerprint)] &&
				(inID(key.Fingerprint) || slices.ContainsFunc(key.Subkeys, inID) || slices.ContainsFunc(key.UserIDs, inUser)) {
				seen[string(key.Fingerprint)] = true
				found = append(found, key.Fingerprint.String())
			}
		}
	}
	return found
}
