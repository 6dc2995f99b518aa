package signature_test

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ProtonMail/go-crypto/openpgp/packet"

	"debscope/inspect/signature"
	"debscope/parser/keyring"
)

const (
	failed     = signature.Failed
	unverified = signature.Unverified
	warning    = signature.Warning
	good       = signature.Good
)

func rings(files ...[]byte) (list []*keyring.Keyring) {
	for _, file := range files {
		list = append(list, must(keyring.Read(file)))
	}
	return list
}

func check(sig []byte, files ...[]byte) []signature.Result {
	return signature.Check(signature.Input{Data: []byte(document), Signatures: sig}, rings(files...), today)
}

func expect(t *testing.T, results []signature.Result, grade signature.Grade, reason string) {
	t.Helper()
	if len(results) != 1 {
		t.Fatalf("want one result, got %+v", results)
	}
	r := results[0]
	if r.Grade != grade || (grade == good) != (len(r.Reasons) == 0) || grade != good && !strings.Contains(r.Reasons[0], reason) {
		t.Errorf("got %v %q, want %v %q", r.Grade, r.Reasons, grade, reason)
	}
	if r.Grade > unverified && (!r.Matches || r.Key == nil) {
		t.Errorf("%v without a match: %+v", r.Grade, r)
	}
}

func TestTraps(t *testing.T) {
	type files = [][]byte
	k, sub, other, weak := newKey(), newKey(), newKey(), newWeakKey()
	v6 := generate(packet.Config{Algorithm: packet.PubKeyAlgoEd25519, V6Keys: true})
	join := slices.Concat[[]byte]
	stolen, retired := because(packet.KeyCompromised), because(packet.KeyRetired)
	flood := k.public()
	for i := range 600 {
		flood = append(flood, spoilt(k.identity(fmt.Sprint(i)))...)
	}
	crowd := files{k.with(sub)}
	for range 8 {
		crowd = append(crowd, join(newKey().public(), sub.asSubkey()))
	}
	for name, c := range map[string]struct {
		sig    []byte
		files  files
		grade  signature.Grade
		reason string
	}{
		"plain":               {k.sign(), files{k.public()}, good, ""},
		"text":                {k.signText(strings.ReplaceAll(document, "\n", "\r\n"), ofType(packet.SigTypeText)), files{k.public()}, good, ""},
		"other text":          {k.signText("other"), files{k.public()}, failed, "does not match"},
		"other key":           {k.sign(), files{other.public()}, unverified, "not loaded"},
		"certification type":  {k.sign(ofType(packet.SigTypeGenericCert)), files{k.public()}, unverified, "type"},
		"future":              {k.sign(on(31)), files{k.public()}, unverified, "future"},
		"older than key":      {k.sign(on(0)), files{k.public()}, unverified, "before its key"},
		"signature expired":   {k.sign(lasts(5)), files{k.public()}, unverified, "itself expired"},
		"signature unexpired": {k.sign(lasts(50)), files{k.public()}, good, ""},
		"critical notation":   {k.sign(notation(true)), files{k.public()}, unverified, "condition"},
		"plain notation":      {k.sign(notation(false)), files{k.public()}, good, ""},
		"version 6":           {v6.sign(), files{join(v6.bare(), v6.direct())}, good, ""},
		"version 6, unbound":  {v6.sign(), files{v6.public()}, unverified, "self-signature"},

		"bare key":               {k.sign(), files{k.bare()}, unverified, "self-signature"},
		"bad self-signature":     {k.sign(), files{spoilt(k.public())}, unverified, "self-signature"},
		"another's identity":     {k.sign(), files{join(k.bare(), other.identity(owner))}, unverified, "self-signature"},
		"user ids stripped":      {k.sign(), files{join(k.bare(), k.direct())}, unverified, "self-signature"},
		"self-signature expired": {k.sign(), files{k.public(lasts(3))}, unverified, "self-signature"},
		"conditional identity":   {k.sign(), files{k.public(notation(true))}, unverified, "self-signature"},
		"only identity revoked":  {k.sign(), files{k.public(), k.public(ofType(packet.SigTypeCertificationRevocation))}, unverified, "self-signature"},
		"certify only":           {k.sign(), files{k.public(notForSigning)}, unverified, "not marked"},
		"signing withdrawn":      {k.sign(), files{k.public(), k.public(on(2), notForSigning)}, unverified, "not marked"},
		"expired before":         {k.sign(), files{k.public(keyLasts(5))}, unverified, "2024-01-06, before"},
		"expired that second":    {k.sign(), files{k.public(keyLasts(9))}, unverified, "before"},
		"expired after":          {k.sign(), files{k.public(keyLasts(15))}, warning, "after"},
		"extended":               {k.sign(), files{k.public(keyLasts(5)), k.public(on(20))}, good, ""},
		"extension forged":       {k.sign(), files{k.public(keyLasts(5)), spoilt(k.public(on(20)))}, unverified, "expired"},
		"shortened":              {k.sign(), files{k.public(), k.public(on(2), keyLasts(5))}, unverified, "expired"},
		"direct expiry":          {k.sign(), files{k.public(), join(k.bare(), k.direct(keyLasts(5)))}, unverified, "expired"},
		"newer, conditional":     {k.sign(), files{k.public(), k.public(on(2), notation(true))}, warning, "newer self-signature"},

		"stolen later":            {k.sign(), files{k.public(), join(k.bare(), k.revocation(on(20), stolen))}, failed, "compromised on 2024-01-20"},
		"no reason":               {k.sign(), files{k.public(), k.revocation(on(20))}, failed, "revoked"},
		"unknown reason":          {k.sign(), files{k.public(), k.revocation(on(20), because(99))}, failed, "revoked"},
		"revocation in future":    {k.sign(), files{k.public(), k.revocation(on(90), stolen)}, failed, "compromised"},
		"revocation expired":      {k.sign(), files{k.public(), k.revocation(stolen, lasts(1))}, failed, "compromised"},
		"revocation misplaced":    {k.sign(), files{join(k.public(), other.public(), k.revocation(stolen))}, failed, "compromised"},
		"revoked, then renewed":   {k.sign(), files{k.revocation(stolen), k.public(on(5))}, failed, "compromised"},
		"stolen, then retired":    {k.sign(), files{k.public(), k.revocation(stolen), k.revocation(on(20), retired)}, failed, "compromised"},
		"retired before":          {k.sign(), files{k.public(), k.revocation(on(5), retired)}, failed, "before"},
		"retired after":           {k.sign(), files{k.public(), k.revocation(on(20), retired)}, warning, "after"},
		"revocation forged":       {k.sign(), files{k.public(), spoilt(k.revocation(stolen))}, warning, "left aside"},
		"a stranger's revocation": {k.sign(), files{join(k.public(), other.revocation(stolen))}, good, ""},

		"subkey":                 {sub.sign(), files{k.with(sub)}, good, ""},
		"subkey not signed":      {sub.sign(), files{join(k.public(), sub.asSubkey())}, unverified, "no valid signature binds"},
		"binding forged":         {sub.sign(), files{spoilt(k.with(sub))}, unverified, "no valid signature binds"},
		"no back-signature":      {sub.sign(), files{join(k.public(), k.claim(sub))}, unverified, "back-signature"},
		"back-signature copied":  {sub.sign(), files{join(other.public(), other.claim(sub, sub.consent(k)))}, unverified, "back-signature"},
		"claimed by a stranger":  {sub.sign(), files{k.with(sub), join(other.public(), other.claim(sub), other.subkeyRevocation(sub, stolen))}, good, ""},
		"moved by a thief":       {sub.sign(), files{other.with(sub), join(k.with(sub), k.subkeyRevocation(sub, stolen))}, failed, "compromised"},
		"subkey not for signing": {sub.sign(), files{k.with(sub, notForSigning)}, unverified, "not marked"},
		"subkey expired":         {sub.sign(), files{k.with(sub, keyLasts(5))}, unverified, "subkey expired"},
		"binding expired":        {sub.sign(), files{k.with(sub, lasts(5))}, unverified, "subkey expired"},
		"primary expired":        {sub.sign(), files{k.with(sub), k.public(on(2), keyLasts(5))}, unverified, "primary key expired"},
		"primary stolen":         {sub.sign(), files{k.with(sub), k.revocation(on(20), stolen)}, failed, "primary key was revoked"},
		"subkey stolen":          {sub.sign(), files{k.with(sub), k.subkeyRevocation(sub, on(20), stolen)}, failed, "subkey was revoked"},
		"subkey retired":         {sub.sign(), files{k.with(sub), k.subkeyRevocation(sub, on(20), retired)}, warning, "subkey was retired"},
		"sibling stolen":         {sub.sign(), files{k.with(sub), join(k.with(other), k.subkeyRevocation(other, stolen))}, good, ""},
		"its subkey stolen":      {k.sign(), files{join(k.with(sub), k.subkeyRevocation(sub, stolen))}, good, ""},
		"weak primary":           {sub.sign(), files{weak.with(sub)}, unverified, "primary key is RSA 1024"},
		"weak subkey":            {weak.sign(), files{k.with(weak)}, unverified, "subkey is RSA 1024"},
		"SHA-1 binding":          {sub.sign(), files{k.with(sub, withSHA1)}, warning, "SHA-1"},
		"SHA-1 back-signature":   {sub.sign(), files{join(k.public(), k.claim(sub, sub.consent(k, withSHA1)))}, warning, "SHA-1"},

		"flood of self-signatures": {k.sign(), files{flood}, unverified, "more copies"},
		"crowd of claimants":       {sub.sign(), crowd, unverified, "more copies"},
		"too many signatures":      {bytes.Repeat(k.sign(), keyring.MaxSignatures+1), files{k.public()}, unverified, "more than 32"},
		"no signature":             {nil, files{k.public()}, unverified, "empty"},
		"a key for a signature":    {k.bare(), files{k.public()}, unverified, "cannot be read"},
	} {
		t.Run(name, func(t *testing.T) {
			expect(t, check(c.sig, c.files...), c.grade, c.reason)
			backward := slices.Clone(c.files)
			slices.Reverse(backward)
			expect(t, check(c.sig, backward...), c.grade, c.reason)
			expect(t, check(c.sig, join(c.files...)), c.grade, c.reason)
		})
	}
}

func TestUnsignedIssuerCannotRedirect(t *testing.T) {
	k, other := newKey(), newKey()
	sig := k.sign()
	// The packet has a header of two bytes, and nothing in its unsigned part yet.
	unsigned := 8 + int(sig[7])
	sig = slices.Concat(sig[:unsigned], []byte{0, 10, 9, 16}, other.Fingerprint[12:], sig[unsigned+2:])
	sig[1] += 10
	results := check(sig, other.public(), k.public())
	expect(t, results, unverified, "two different keys")
	if got := results[0].Key.Fingerprint; got != keyring.ID(k.Fingerprint).String() {
		t.Errorf("the signer is %s", got)
	}
}

func TestCleartextNeedsATextSignature(t *testing.T) {
	k := newKey()
	in := signature.Input{Data: []byte(document), Signatures: k.sign(), Cleartext: true, Hashes: []string{"SHA256"}}
	expect(t, signature.Check(in, rings(k.public()), today), unverified, "binary file")
}

func TestDescribeMergesCopies(t *testing.T) {
	k, sub, stranger := newKey(), newKey(), newKey()
	primary := func(s *packet.Signature) { s.IsPrimaryId = new(true) }
	all := rings(
		slices.Concat(k.with(sub, keyLasts(5)), k.identity("Former"), spoilt(k.identity("Forged")), stranger.asSubkey()),
		stranger.public(),
		slices.Concat(k.bare(), k.identity("Main", primary), k.identity("Newest", on(3), keyLasts(60)),
			k.identity("Former", on(2), ofType(packet.SigTypeCertificationRevocation))),
	)
	fingerprint := keyring.ID(k.Fingerprint).String()
	want := &signature.Key{
		Fingerprint: fingerprint, Rings: []int{0, 2}, Identities: []string{"Main", "Newest", owner}, Algorithm: "Ed25519",
		Created: made, Expires: day(61), State: "valid", Grade: good,
		Subkeys: []signature.Subkey{{
			Fingerprint: keyring.ID(sub.Fingerprint).String(), Algorithm: "Ed25519", Usage: "sign", State: "expired 2024-01-06",
			Created: made, Expires: day(6),
		}},
	}
	if got := signature.Describe(fingerprint, all, today); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
	for _, notPrimary := range []string{"", "zz", fingerprint[24:], want.Subkeys[0].Fingerprint} {
		if got := signature.Describe(notPrimary, all, today); got != nil {
			t.Errorf("%q gives %+v", notPrimary, got)
		}
	}
	for text, count := range map[string]int{
		"": 2, "UPLOADER@": 2, "newest": 1, "nobody": 0,
		"0x" + strings.ToLower(want.Subkeys[0].Fingerprint[24:]): 1, fingerprint[:4] + " " + fingerprint[4:]: 1,
	} {
		if got := signature.Find(text, all); len(got) != count || count > 0 && got[0] != fingerprint {
			t.Errorf("Find(%q) = %v", text, got)
		}
	}
}
