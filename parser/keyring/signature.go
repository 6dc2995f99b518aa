package keyring

import (
	"bytes"
	"errors"
	"time"
)

// The types of signature (RFC 9580, section 5.2.1).
const (
	TypeBinary             = 0x00
	TypeText               = 0x01
	TypeFirstCertification = 0x10
	TypeLastCertification  = 0x13
	TypeSubkeyBinding      = 0x18
	TypeDirect             = 0x1f
	TypeKeyRevocation      = 0x20
	TypeSubkeyRevocation   = 0x28
	TypeIdentityRevocation = 0x30
)

// A Signature is what a signature packet says of itself, whatever its algorithms. None of it has been verified.
type Signature struct {
	Packet
	Version, Type, Algorithm, Hash byte
	Created                        time.Time
	// Issuer is taken from the signed part if that names one, and is a fingerprint if there is one.
	Issuer ID
	// Contradictory is set if the packet names another issuer as well.
	Contradictory bool
	// SignerID is the user id that the signer claims.
	SignerID []byte
	// Revokers are the keys that a self-signature allows to revoke the key.
	Revokers []ID
}

// Signature reads a signature packet of version 3 to 6.
func (p Packet) Signature() (s Signature, ok bool) {
	body := p.Body
	if p.Tag != TagSignature || len(body) < 19 || body[0] < 3 || body[0] > 6 {
		return s, false
	}
	s.Packet, s.Version = p, body[0]
	if s.Version == 3 {
		s.Type, s.Created, s.Issuer, s.Algorithm, s.Hash = body[2], moment(body[3:7]), body[7:15], body[15], body[16]
		return s, true
	}
	s.Type, s.Algorithm, s.Hash = body[1], body[2], body[3]
	width := 2
	if s.Version == 6 {
		width = 4
	}
	rest := body[4:]
	for _, signed := range [...]bool{true, false} {
		if len(rest) < width || int64(number(rest[:width])) > int64(len(rest)-width) {
			return s, false
		}
		end := width + int(number(rest[:width]))
		if !s.subpackets(rest[width:end], signed) {
			return s, false
		}
		rest = rest[end:]
	}
	return s, true
}

func moment(seconds []byte) time.Time { return time.Unix(int64(number(seconds)), 0).UTC() }

func (s *Signature) subpackets(area []byte, signed bool) bool {
	const created, revoker, keyID, signer, fingerprint = 2, 12, 16, 28, 33
	for len(area) > 0 {
		size, length, ok := newLength(area)
		if !ok || length == 0 || int64(length) > int64(len(area)-size) {
			return false
		}
		kind, value := area[size]&0x7f, area[size+1:size+int(length)]
		area = area[size+int(length):]
		switch {
		case kind == keyID && len(value) == keyIDSize:
			s.issuer(value)
		case kind == fingerprint && (len(value) == 1+v4FingerprintSize || len(value) == 1+v6FingerprintSize):
			s.issuer(value[1:])
		case !signed:
		case kind == created && len(value) == 4:
			s.Created = moment(value)
		case kind == signer:
			s.SignerID = value
		case kind == revoker && len(value) == 2+v4FingerprintSize:
			s.Revokers = append(s.Revokers, value[2:])
		}
	}
	return true
}

func (s *Signature) issuer(id ID) {
	switch {
	case s.Issuer == nil || s.Issuer.Names(id):
		s.Issuer = id
	case !id.Names(s.Issuer):
		s.Contradictory = true
	}
}

// A Found is a signature, or the reason why there is none where one should be.
type Found struct {
	Signature
	Err error
}

// MaxSignatures is the most that ReadSignatures returns.
const MaxSignatures = 32

var (
	errEmpty      = errors.New("it is empty")
	errNotPackets = errors.New("it is damaged, cut short, or holds something other than signatures")
	errTooMany    = errors.New("it holds more than 32 signatures")
)

// ReadSignatures finds at least one thing in armoured or binary signatures. Past MaxSignatures it finds only an error,
// as the signatures left out might be the bad ones. Unlike that of keys, the armour must be intact.
func ReadSignatures(data []byte) []Found {
	var found []Found
	if content, _ := opening(data); content != None || !bytes.Contains(data, []byte(begin)) {
		found = appendSignatures(found, data)
	} else {
		for b := range blocks(data) {
			if packets, err := b.strict(); err != nil {
				found = append(found, Found{Err: err})
			} else {
				found = appendSignatures(found, packets)
			}
			if len(found) > MaxSignatures {
				break
			}
		}
	}
	if len(found) > MaxSignatures {
		return []Found{{Err: errTooMany}}
	}
	if len(found) == 0 {
		return []Found{{Err: errNotPackets}}
	}
	return found
}

func appendSignatures(found []Found, data []byte) []Found {
	before := len(found)
	for len(data) > 0 && len(found) <= MaxSignatures {
		p, ok := first(data)
		if !ok {
			return append(found, Found{Err: errNotPackets})
		}
		data = data[len(p.Whole):]
		if s, ok := p.Signature(); ok {
			found = append(found, Found{Signature: s})
		} else if p.Tag == TagSignature || !p.Tag.ignorable() {
			found = append(found, Found{Err: errNotPackets})
		}
	}
	if len(found) == before {
		return append(found, Found{Err: errEmpty})
	}
	return found
}
