package signature_test

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"testing"

	"github.com/ProtonMail/go-crypto/openpgp/eddsa"
	"github.com/ProtonMail/go-crypto/openpgp/packet"

	"debscope/parser/keyring"
)

// raw makes a signature with subpackets that go-crypto would not write. It names its issuer by key id alone.
func (k testKey) raw(kind byte, covered []byte, subpackets ...byte) []byte {
	area := slices.Concat(binary.BigEndian.AppendUint32([]byte{5, 2}, uint32(signed.Unix())), subpackets)
	body := slices.Concat([]byte{4, kind, byte(k.PubKeyAlgo), 8, 0, byte(len(area))}, area)
	digest := sha256.Sum256(slices.Concat(covered, body, []byte{4, 0xff, 0, 0, 0, byte(len(body))}))
	r, s, err := eddsa.Sign(k.PrivateKey.PrivateKey.(*eddsa.PrivateKey), digest[:])
	succeed(err)
	body = slices.Concat(body, []byte{0, 10, 9, 16}, k.Fingerprint[12:], digest[:2], []byte{1, 0}, r, []byte{1, 0}, s)
	return slices.Concat([]byte{0xc2, byte(len(body))}, body)
}

func (k testKey) hashed() []byte {
	body := k.bare()[2:]
	return slices.Concat([]byte{0x99, 0, byte(len(body))}, body)
}

func TestAppointedRevoker(t *testing.T) {
	k, revoker := newKey(), newKey()
	appointment := k.raw(keyring.TypeDirect, k.hashed(), append([]byte{23, 12, 0x80, byte(revoker.PubKeyAlgo)}, revoker.Fingerprint...)...)
	key := slices.Concat(k.bare(), appointment, k.identity(owner))
	revocation := revoker.raw(keyring.TypeKeyRevocation, k.hashed())

	expect(t, check(k.sign(), key, revoker.public()), good, "")
	expect(t, check(k.sign(), key, revocation, revoker.public()), failed, "revoked")
	expect(t, check(k.sign(), key, revocation), unverified, "cannot be checked")
	expect(t, check(k.sign(), key, revoker.public(), revoker.revocation()), good, "")
	expect(t, check(k.sign(), k.public(), revocation, revoker.public()), good, "")
	expect(t, check(k.sign(), slices.Concat(k.public(), spoilt(appointment)), revocation, revoker.public()), good, "")
}

func TestUnknownSubpackets(t *testing.T) {
	k := newKey()
	const unknown, critical = 100, 0x80
	expect(t, check(k.raw(keyring.TypeBinary, []byte(document), 1, unknown), k.public()), good, "")
	expect(t, check(k.raw(keyring.TypeBinary, []byte(document), 1, unknown|critical), k.public()), unverified, "critical")
	revocation := k.raw(keyring.TypeKeyRevocation, k.hashed(), 1, unknown|critical)
	expect(t, check(k.sign(), k.public(), revocation), unverified, "revocation that cannot be checked")
}

// No two keys with one id are at hand, but a signature by one key that bears another's id is the same to its reader.
func TestBorrowedKeyID(t *testing.T) {
	k, impostor := newKey(), newKey()
	impostor.Fingerprint = k.Fingerprint
	expect(t, check(impostor.raw(keyring.TypeBinary, []byte(document)), k.public(), impostor.public()), failed, "does not match")
}

func TestAlgorithms(t *testing.T) {
	for name, config := range map[string]packet.Config{
		"ECDSA P256, SHA-256":          {Algorithm: packet.PubKeyAlgoECDSA, Curve: packet.CurveNistP256},
		"ECDSA BrainpoolP256, SHA-256": {Algorithm: packet.PubKeyAlgoECDSA, Curve: packet.CurveBrainpoolP256},
		"Ed25519, SHA-256":             {Algorithm: packet.PubKeyAlgoEd25519},
	} {
		k := generate(config)
		results := check(k.sign(), k.public())
		if expect(t, results, good, ""); results[0].Algorithm != name {
			t.Errorf("got %s, want %s", results[0].Algorithm, name)
		}
	}
}
