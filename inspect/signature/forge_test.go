package signature_test

import (
	"bytes"
	"crypto"
	"crypto/rand"
	"crypto/rsa"
	"io"
	"slices"
	"time"

	"github.com/ProtonMail/go-crypto/openpgp"
	"github.com/ProtonMail/go-crypto/openpgp/packet"
)

// This file makes keys and signatures packet by packet, so that tests can put them together wrongly.

const (
	owner    = "Uploader <uploader@example.org>"
	document = "Origin: Example\nSuite: stable\n"
)

func day(n int) time.Time { return time.Date(2024, 1, n, 0, 0, 0, 0, time.UTC) }

var made, signed, today = day(1), day(10), day(30)

func must[T any](value T, err error) T {
	succeed(err)
	return value
}

func succeed(err error) {
	if err != nil {
		panic(err)
	}
}

func wire(p interface{ Serialize(io.Writer) error }) []byte {
	var out bytes.Buffer
	succeed(p.Serialize(&out))
	return out.Bytes()
}

type testKey struct{ *packet.PrivateKey }

func generate(config packet.Config) testKey {
	config.Time = func() time.Time { return made }
	return testKey{must(openpgp.NewEntity("Uploader", "", "", &config)).PrivateKey}
}

func newKey() testKey { return generate(packet.Config{Algorithm: packet.PubKeyAlgoEdDSA}) }

func newWeakKey() testKey {
	return testKey{packet.NewRSAPrivateKey(made, must(rsa.GenerateKey(rand.Reader, 1024)))}
}

type option = func(*packet.Signature)

func on(n int) option { return func(s *packet.Signature) { s.CreationTime = day(n) } }

func keyLasts(days uint32) option {
	return func(s *packet.Signature) { s.KeyLifetimeSecs = new(days * 86400) }
}

func lasts(days uint32) option {
	return func(s *packet.Signature) { s.SigLifetimeSecs = new(days * 86400) }
}

func because(reason packet.ReasonForRevocation) option {
	return func(s *packet.Signature) { s.RevocationReason = &reason }
}

func ofType(kind packet.SignatureType) option { return func(s *packet.Signature) { s.SigType = kind } }

func notation(critical bool) option {
	return func(s *packet.Signature) {
		s.Notations = []*packet.Notation{{Name: "terms@example.org", Value: []byte("x"), IsCritical: critical}}
	}
}

func withSHA1(s *packet.Signature) { s.Hash = crypto.SHA1 }

func notForSigning(s *packet.Signature) { s.FlagSign = false }

var unsalted = &packet.Config{NonDeterministicSignaturesViaNotation: new(false)}

func (k testKey) draft(kind packet.SignatureType, options []option) *packet.Signature {
	s := &packet.Signature{
		Version: k.Version, SigType: kind, PubKeyAlgo: k.PubKeyAlgo, Hash: crypto.SHA256, CreationTime: made, IssuerKeyId: &k.KeyId,
	}
	if kind == packet.SigTypePositiveCert || kind == packet.SigTypeSubkeyBinding || kind == packet.SigTypeDirectSignature {
		s.FlagsValid, s.FlagSign, s.FlagCertify = true, true, kind != packet.SigTypeSubkeyBinding
	}
	for _, apply := range options {
		apply(s)
	}
	return s
}

func (k testKey) bare() []byte { return wire(&k.PublicKey) }

func (k testKey) asSubkey() []byte {
	public := k.PublicKey
	public.IsSubkey = true
	return wire(&public)
}

func (k testKey) identity(name string, options ...option) []byte {
	s := k.draft(packet.SigTypePositiveCert, options)
	succeed(s.SignUserId(name, &k.PublicKey, k.PrivateKey, unsalted))
	return slices.Concat(wire(&packet.UserId{Id: name}), wire(s))
}

func (k testKey) public(options ...option) []byte {
	return slices.Concat(k.bare(), k.identity(owner, options...))
}

func (k testKey) direct(options ...option) []byte {
	s := k.draft(packet.SigTypeDirectSignature, options)
	succeed(s.SignDirectKeyBinding(&k.PublicKey, k.PrivateKey, unsalted))
	return wire(s)
}

// consent adds the subkey's back-signature.
func (k testKey) consent(primary testKey, options ...option) option {
	back := k.draft(packet.SigTypePrimaryKeyBinding, options)
	succeed(back.CrossSignKey(&k.PublicKey, &primary.PublicKey, k.PrivateKey, unsalted))
	return func(s *packet.Signature) { s.EmbeddedSignature = back }
}

func (k testKey) claim(subkey testKey, options ...option) []byte {
	s := k.draft(packet.SigTypeSubkeyBinding, options)
	succeed(s.SignKey(&subkey.PublicKey, k.PrivateKey, unsalted))
	return slices.Concat(subkey.asSubkey(), wire(s))
}

func (k testKey) with(subkey testKey, options ...option) []byte {
	return slices.Concat(k.public(), k.claim(subkey, append(options, subkey.consent(k))...))
}

func (k testKey) revocation(options ...option) []byte {
	s := k.draft(packet.SigTypeKeyRevocation, options)
	succeed(s.RevokeKey(&k.PublicKey, k.PrivateKey, unsalted))
	return wire(s)
}

func (k testKey) subkeyRevocation(subkey testKey, options ...option) []byte {
	s := k.draft(packet.SigTypeSubkeyRevocation, options)
	succeed(s.RevokeSubkey(&subkey.PublicKey, k.PrivateKey, unsalted))
	return wire(s)
}

func (k testKey) signText(text string, options ...option) []byte {
	s := k.draft(packet.SigTypeBinary, append([]option{on(signed.Day())}, options...))
	h := must(s.PrepareSign(unsalted))
	h.Write([]byte(text))
	succeed(s.Sign(h, k.PrivateKey, unsalted))
	return wire(s)
}

func (k testKey) sign(options ...option) []byte { return k.signText(document, options...) }

// spoilt changes the number at the end of a signature.
func spoilt(packets []byte) []byte {
	packets = slices.Clone(packets)
	packets[len(packets)-2] ^= 1
	return packets
}
