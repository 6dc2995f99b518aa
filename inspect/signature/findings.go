package signature

import (
	"cmp"
	"slices"
	"time"

	"debscope/inspect/words"
)

const tooMuchWork = "The loaded keys hold more copies, self-signatures or revocations than can be checked. Load only the key that is needed."

type finding struct {
	grade    Grade
	sentence string
}

type findings []finding

func (f *findings) add(grade Grade, sentence string) { *f = append(*f, finding{grade, sentence}) }

// verdict is the worst grade, and the sentences from the gravest down.
func (f *findings) verdict() (Grade, []string) {
	slices.SortStableFunc(*f, func(a, b finding) int { return cmp.Compare(a.grade, b.grade) })
	grade := Good
	var sentences []string
	for _, one := range *f {
		grade, sentences = min(grade, one.grade), append(sentences, one.sentence)
	}
	return grade, sentences
}

// ofSigner adds what the key means for a signature of the given date.
func (f *findings) ofSigner(s signer, signed, now time.Time) {
	subject := "The key"
	if s.key != s.cert.primary {
		subject = "The primary key"
		f.ofLife("The signing subkey", s.key, signed, now)
		f.ofStrength("The signing subkey", s.key)
	}
	f.ofLife(subject, s.cert.primary, signed, now)
	f.ofCertificate(subject, s.cert)
	if signed.Before(s.key.created) {
		f.add(Unverified, "The signature is dated before its key was made, on "+words.Day(s.key.created)+".")
	}
	if s.key.flags != nil && !s.key.flags.FlagSign {
		f.add(Unverified, "The key is not marked for signing.")
	}
}

func (f *findings) ofLife(subject string, k *component, signed, now time.Time) {
	switch {
	case k.compromised:
		f.add(Failed, subject+" was revoked as compromised on "+words.Day(k.revoked)+", so no signature of it counts, whatever its date.")
	case !k.revoked.IsZero():
		f.add(Failed, subject+" was revoked on "+words.Day(k.revoked)+" and may be compromised, so no signature of it counts, whatever its date.")
	case reached(k.retired, signed):
		f.add(Failed, subject+" was retired on "+words.Day(k.retired)+", before this signature was made.")
	case !k.retired.IsZero():
		f.add(Warning, subject+" was retired on "+words.Day(k.retired)+", after this signature was made.")
	}
	switch {
	case reached(k.expires, signed):
		f.add(Unverified, subject+" expired on "+words.Day(k.expires)+", before this signature was made. A newer copy of the key may extend it.")
	case reached(k.expires, now):
		f.add(Warning, subject+" expired on "+words.Day(k.expires)+", after this signature was made.")
	}
}

// ofCertificate adds the weaknesses of a primary key.
func (f *findings) ofCertificate(subject string, c *certificate) {
	switch {
	case c.incomplete:
		f.add(Unverified, tooMuchWork)
	case !c.primary.usable():
		f.add(Unverified, subject+" is damaged, or of a kind or size that cannot be checked: "+c.primary.algorithm()+".")
	case !c.primary.bound:
		f.add(Unverified, subject+" has no identity with a valid self-signature, so its owner and expiry are unknown.")
	}
	f.ofStrength(subject, c.primary)
}

func (f *findings) ofStrength(subject string, k *component) {
	if k.weak() {
		f.add(Unverified, subject+" is "+k.algorithm()+", which is too weak to rely on.")
	}
	if k.uncheckable {
		f.add(Unverified, subject+" has a revocation that cannot be checked: it is damaged, of an unsupported kind, or from an appointed key that is not loaded.")
	}
	if k.weakBinding {
		f.add(Warning, subject+" has a SHA-1 self-signature, which current apt refuses.")
	}
	if k.forged {
		f.add(Warning, subject+" has a revocation whose signature does not match, which was left aside.")
	}
	if k.overtaken {
		f.add(Warning, subject+" has a newer self-signature that cannot be checked or is dated in the future, so an older one was used.")
	}
}

// state describes the signing key at a moment, or its primary key if that is worse off.
func (s signer) state(at time.Time) string {
	_, state := s.standing(at)
	return state
}

func (s signer) standing(at time.Time) (Grade, string) {
	primary, key := s.cert.primary, s.key
	revoked, retired := earliest(primary.revoked, key.revoked), earliest(primary.retired, key.retired)
	expires := earliest(primary.expires, key.expires)
	how := "revoked "
	if primary.compromised || key.compromised {
		how = "revoked as compromised "
	}
	switch {
	case reached(revoked, at):
		return Failed, how + words.Day(revoked)
	case !revoked.IsZero():
		return Failed, "later " + how + words.Day(revoked)
	case s.cert.incomplete || !primary.usable():
		return Unverified, "not checked"
	case primary.uncheckable || key.uncheckable:
		return Unverified, "possibly revoked"
	case reached(retired, at):
		return Warning, "retired " + words.Day(retired)
	case !primary.bound:
		return Unverified, "no valid self-signature"
	case at.Add(clockSkew).Before(key.created):
		return Unverified, "not yet made"
	case reached(expires, at):
		return Warning, "expired " + words.Day(expires)
	}
	return Good, "valid"
}
