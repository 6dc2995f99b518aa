package signature

import (
	"bytes"
	"crypto/dsa" //nolint:staticcheck // Such keys are only recognised, to be called weak.
	"crypto/rsa"
	_ "crypto/sha3" // go-crypto accepts these hashes without linking them.
	"errors"
	"hash"
	"slices"
	"strconv"
	"strings"

	pgperrors "github.com/ProtonMail/go-crypto/openpgp/errors"
	"github.com/ProtonMail/go-crypto/openpgp/packet"

	"debscope/parser/keyring"
)

// parse reads a packet with go-crypto. P must be the type for the packet's tag.
func parse[P packet.Packet](raw keyring.Packet) (P, error) {
	parsed, err := packet.Read(bytes.NewReader(raw.Whole))
	if err != nil {
		var none P
		return none, err
	}
	return parsed.(P), nil
}

func newHash(sig *packet.Signature) hash.Hash {
	h := sig.Hash.New()
	h.Write(sig.Salt())
	return h
}

func unsupported(err error) bool {
	_, is := errors.AsType[pgperrors.UnsupportedError](err)
	return is
}

// cause is go-crypto's message without its prefixes.
func cause(err error) string {
	if feature, is := errors.AsType[pgperrors.UnsupportedError](err); is {
		return string(feature)
	}
	if flaw, is := errors.AsType[pgperrors.StructuralError](err); is {
		return string(flaw)
	}
	return "it is cut short"
}

// criticalNotation finds a notation that the signer requires a reader to understand. None is understood here.
func criticalNotation(sig *packet.Signature) *packet.Notation {
	if i := slices.IndexFunc(sig.Notations, func(n *packet.Notation) bool { return n.IsCritical }); i >= 0 {
		return sig.Notations[i]
	}
	return nil
}

func text(raw []byte) string { return strings.ToValidUTF8(string(raw), "\ufffd") }

// The numbers of the weak hashes (RFC 9580, section 9.5).
const (
	md5ID    = 1
	sha1ID   = 2
	ripemdID = 3
)

func hashName(id byte) string {
	names := [...]string{
		md5ID: "MD5", sha1ID: "SHA-1", ripemdID: "RIPEMD-160",
		8: "SHA-256", 9: "SHA-384", 10: "SHA-512", 11: "SHA-224", 12: "SHA3-256", 14: "SHA3-512",
	}
	return named(names[:], id, "hash ")
}

func familyName(id byte) string {
	names := [...]string{
		1: "RSA", 2: "RSA", 3: "RSA", 16: "ElGamal", 17: "DSA", 18: "ECDH", 19: "ECDSA", 20: "ElGamal", 22: "EdDSA",
		25: "X25519", 26: "X448", 27: "Ed25519", 28: "Ed448", 30: "ML-DSA-65+Ed25519", 31: "ML-DSA-87+Ed448",
		32: "SLH-DSA", 33: "SLH-DSA", 34: "SLH-DSA", 35: "ML-KEM-768+X25519", 36: "ML-KEM-1024+X448",
	}
	return named(names[:], id, "algorithm ")
}

func named(names []string, id byte, otherwise string) string {
	if int(id) < len(names) && names[id] != "" {
		return names[id]
	}
	return otherwise + strconv.Itoa(int(id))
}

// algorithm names a key's algorithm with its size or curve.
func (k *component) algorithm() string {
	family := familyName(k.family)
	if k.public == nil {
		return family
	}
	curve, _ := k.public.Curve()
	switch family {
	case "RSA", "DSA", "ElGamal":
		return family + " " + strconv.Itoa(k.bits())
	case "EdDSA":
		return strings.Replace(string(curve), "Curve", "Ed", 1)
	case "ECDSA", "ECDH":
		return family + " " + string(curve)
	}
	return family
}

// bits is measured where it matters, since a packet can claim more than its number has.
func (k *component) bits() int {
	switch key := k.public.PublicKey.(type) {
	case *rsa.PublicKey:
		return key.N.BitLen()
	case *dsa.PublicKey:
		return key.P.BitLen()
	}
	claimed, _ := k.public.BitLength()
	return int(claimed)
}

// usable reports whether signatures can be checked with a key. Go refuses smaller RSA keys, and larger keys take too long.
func (k *component) usable() bool {
	if k.public == nil || !k.public.CanSign() {
		return false
	}
	switch key := k.public.PublicKey.(type) {
	case *rsa.PublicKey:
		return k.bits() >= 1024 && k.bits() <= 16384
	case *dsa.PublicKey:
		return k.bits() <= 4096 && key.Q.BitLen() <= 512
	}
	return true
}

func (k *component) weak() bool {
	family := familyName(k.family)
	return family == "DSA" || family == "RSA" && k.public != nil && k.bits() < 2048
}
