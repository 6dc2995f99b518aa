// Package signature judges OpenPGP signatures and the keys that made them. go-crypto does the arithmetic; what a
// signature is worth is decided here, and the worst finding gives the grade.
//
// Failed: the signature does not match under the key that it names; that key or its primary key is revoked for any
// reason but being retired or superseded, whatever the dates; or it was retired before it signed.
//
// Unverified: the signature is unreadable, expired, dated in the future or before its key, of a type that does not
// sign documents, marked with a critical subpacket or notation that is not known, or at odds with the Hash header; it
// uses MD5, SHA-1 or RIPEMD-160; the key is not loaded, has no valid self-signature, is not meant for signing, had
// expired, or has a revocation that cannot be checked; the key or its primary key is DSA, or RSA under 2048 bits.
//
// Warning: the key expired or was retired after it signed, or rests on a SHA-1 self-signature.
//
// All copies of a key, in all rings, are merged, and its newest self-signatures count, even for a signature that is
// older than they are. A subkey belongs to a primary key only if each has signed the other. A revocation counts if the
// key made it, or a key that it has named for that purpose.
//
// One call reads at most keyring.MaxSignatures signatures, tries at most 8 keys for each, and verifies at most 512
// signatures on keys. Past any of these, nothing is better than Unverified.
package signature

import (
	"bytes"
	"hash"
	"slices"
	"strings"
	"time"

	"github.com/ProtonMail/go-crypto/openpgp/packet"

	"debscope/inspect/words"
	"debscope/parser/diag"
	"debscope/parser/keyring"
)

const (
	maxCandidates    = 8
	maxVerifications = 512
	// clockSkew is how far the signer's clock may be ahead of the reader's.
	clockSkew = 10 * time.Minute
)

// Check gives a Result for each signature and for each block that cannot be read, and so at least one.
func Check(in Input, rings []*keyring.Keyring, now time.Time) []Result {
	j := newJudge(rings, now)
	var results []Result
	for _, found := range keyring.ReadSignatures(in.Signatures) {
		if found.Err != nil {
			reason := "The signature block cannot be read: " + found.Err.Error() + "."
			results = append(results, Result{Grade: Unverified, Broken: true, Reasons: []string{reason}})
		} else {
			results = append(results, j.check(in, found.Signature))
		}
	}
	if j.exhausted() {
		// The work that was left undone might have shown one of the other signatures to be bad.
		for i, result := range results {
			if result.Grade > Unverified {
				results[i].Grade, results[i].Reasons = Unverified, slices.Insert(result.Reasons, 0, tooMuchWork)
			}
		}
	}
	return results
}

func (j *judge) check(in Input, claimed keyring.Signature) Result {
	result := Result{
		Issuer: claimed.Issuer.String(), SignerID: text(claimed.SignerID), Created: claimed.Created,
		Algorithm: familyName(claimed.Algorithm) + ", " + hashName(claimed.Hash),
		WeakHash:  claimed.Hash >= md5ID && claimed.Hash <= ripemdID,
	}
	var found findings
	sig, err := parse[*packet.Signature](claimed.Packet)
	switch {
	case err != nil:
		result.Broken = found.unreadable(claimed, err)
	case claimed.Type != keyring.TypeBinary && claimed.Type != keyring.TypeText:
		found.add(Unverified, "The signature is of a type that does not sign documents.")
		sig = nil
	default:
		found.ofSignature(in, claimed, sig, j.now)
		result.Lapsed = reached(lapse(sig.CreationTime, sig.SigLifetimeSecs), j.now)
	}

	signers, whyNone := j.signers(claimed.Issuer)
	if len(signers) == 0 {
		found.add(Unverified, whyNone)
		result.Grade, result.Reasons = found.verdict()
		return result
	}
	var best Result
	for i, s := range signers {
		if next := j.under(s, in, sig, claimed, result, slices.Clone(found)); i == 0 || next.outranks(best) {
			best = next
		}
	}
	return best
}

// outranks chooses among keys with one id. The key that made the signature counts; if that has several primary keys, it
// is as good as the best of them, unless one has revoked it.
func (r Result) outranks(other Result) bool {
	switch {
	case r.Matches != other.Matches:
		return r.Matches
	case r.Matches && (r.Grade == Failed || other.Grade == Failed):
		return other.Grade != Failed
	}
	return r.Grade > other.Grade
}

// under completes a result for one key. sig is nil if it cannot be checked.
func (j *judge) under(s signer, in Input, sig *packet.Signature, claimed keyring.Signature, result Result, found findings) Result {
	result.Key = j.describe(s.cert)
	result.Algorithm = s.key.algorithm() + ", " + hashName(claimed.Hash)
	result.Then, result.Now = s.state(claimed.Created), s.state(j.now)
	result.Expires = earliest(s.key.expires, s.cert.primary.expires)
	result.Lapsed = result.Lapsed || reached(earliest(result.Expires, earliest(s.key.retired, s.cert.primary.retired)), j.now)
	result.WeakBinding = s.key.weakBinding || s.cert.primary.weakBinding
	if sig != nil && s.key.usable() {
		result.Checked = true
		result.Matches = sig.Version == s.key.public.Version && s.key.public.VerifySignature(digest(in, sig), sig) == nil
		if !result.Matches {
			found.add(Failed, "The signature does not match: what was signed, or the signature itself, has been altered.")
		} else if packet.VerifyHashTag(digest(in, sig), sig) != nil {
			found.add(Unverified, "The signature's check bytes are damaged.")
		}
	}
	found.ofSigner(s, claimed.Created, j.now)
	if !result.Checked && len(found) == 0 {
		found.add(Unverified, "The signature could not be checked.")
	}
	result.Grade, result.Reasons = found.verdict()
	return result
}

// digest hashes the data. A text signature covers it with CRLF at the ends of lines.
func digest(in Input, sig *packet.Signature) hash.Hash {
	h := newHash(sig)
	if in.Cleartext || sig.SigType != packet.SigTypeText {
		h.Write(in.Data)
		return h
	}
	crlf := []byte("\r\n")
	for line := range bytes.Lines(in.Data) {
		if content, ended := bytes.CutSuffix(line, crlf[1:]); ended && !bytes.HasSuffix(line, crlf) {
			h.Write(content)
			line = crlf
		}
		h.Write(line)
	}
	return h
}

// unreadable explains why go-crypto refuses a signature, and reports whether that is because it is damaged.
func (f *findings) unreadable(claimed keyring.Signature, err error) (broken bool) {
	switch {
	case claimed.Hash == md5ID || claimed.Hash == ripemdID:
		f.add(Unverified, "The signature uses "+hashName(claimed.Hash)+", which is too weak to rely on, so it was not checked.")
	case unsupported(err):
		f.add(Unverified, "The signature was not checked, as it uses something unsupported: "+cause(err)+".")
	default:
		f.add(Unverified, "The signature is damaged: "+cause(err)+".")
		return true
	}
	return false
}

// ofSignature adds what can be said without the key.
func (f *findings) ofSignature(in Input, claimed keyring.Signature, sig *packet.Signature, now time.Time) {
	if claimed.Hash == sha1ID {
		f.add(Unverified, "The signature uses SHA-1, which can be forged.")
	}
	if sig.CreationTime.After(now.Add(clockSkew)) {
		f.add(Unverified, "The signature is dated "+words.Day(sig.CreationTime)+", which is in the future by this computer's clock.")
	}
	if expires := lapse(sig.CreationTime, sig.SigLifetimeSecs); reached(expires, now) {
		f.add(Unverified, "The signature itself expired on "+words.Day(expires)+".")
	}
	if notation := criticalNotation(sig); notation != nil {
		f.add(Unverified, "The signature holds only under a condition that is not known here, "+diag.Quote(notation.Name)+".")
	}
	if claimed.Contradictory {
		f.add(Unverified, "The signature names two different keys as its issuer.")
	}
	if !in.Cleartext {
		return
	}
	if claimed.Type != keyring.TypeText {
		f.add(Unverified, "The signature was made for a binary file, not for a signed text.")
	}
	// Only version 6 does without the header.
	name := hashName(claimed.Hash)
	inHeader := func(header string) bool { return header == strings.Replace(name, "SHA-", "SHA", 1) }
	if !slices.ContainsFunc(in.Hashes, inHeader) && (claimed.Version != 6 || len(in.Hashes) > 0) {
		f.add(Unverified, "The signature uses "+name+", but no Hash header says so, and gpgv refuses such a file.")
	}
}
