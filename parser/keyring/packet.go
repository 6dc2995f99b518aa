package keyring

import (
	"bytes"
	"crypto/sha1"
	"crypto/sha256"
	"encoding/binary"
	"iter"
	"math/bits"
	"time"
)

// A Tag is the type of a packet (RFC 9580, section 5).
type Tag byte

// The tags that a key is made of.
const (
	TagSignature    Tag = 2
	tagSecretKey    Tag = 5
	TagKey          Tag = 6
	tagSecretSubkey Tag = 7
	TagUserID       Tag = 13
	TagSubkey       Tag = 14
	TagAttribute    Tag = 17
)

func (t Tag) secret() bool { return t == tagSecretKey || t == tagSecretSubkey }

// ignorable is true of markers, GnuPG's trust and comment packets, padding, and what the standard calls non-critical.
func (t Tag) ignorable() bool { return t == 10 || t == 12 || t == 16 || t == 21 || t >= 40 }

// A Packet points into the bytes that it was found in.
type Packet struct {
	Tag Tag
	// Whole is the header and the Body.
	Whole, Body []byte
}

// header reads the start of a packet. Partial and indeterminate lengths are for message data only, so they are refused.
func header(data []byte) (tag Tag, size int, length uint32, ok bool) {
	if len(data) < 2 || data[0]&0x80 == 0 {
		return 0, 0, 0, false
	}
	if data[0]&0x40 != 0 {
		size, length, ok = newLength(data[1:])
		return Tag(data[0] & 0x3f), 1 + size, length, ok && (data[1] < 224 || data[1] == 255)
	}
	size = 1 + 1<<(data[0]&3)
	if size > 5 || size > len(data) {
		return 0, 0, 0, false
	}
	return Tag(data[0] >> 2 & 0xf), size, number(data[1:size]), true
}

// newLength reads a length of one, two or five bytes.
func newLength(data []byte) (size int, length uint32, ok bool) {
	switch {
	case data[0] < 192:
		return 1, uint32(data[0]), true
	case data[0] < 255 && len(data) >= 2:
		return 2, number(data[:2]) - 192<<8 + 192, true
	case data[0] == 255 && len(data) >= 5:
		return 5, number(data[1:5]), true
	}
	return 0, 0, false
}

// number reads up to four bytes, the most significant first.
func number(data []byte) (n uint32) {
	for _, b := range data {
		n = n<<8 | uint32(b)
	}
	return n
}

// first is the packet that data starts with, if all of it is there.
func first(data []byte) (Packet, bool) {
	tag, size, length, ok := header(data)
	if !ok || int64(length) > int64(len(data)-size) {
		return Packet{}, false
	}
	end := size + int(length)
	return Packet{tag, data[:end:end], data[size:end:end]}, true
}

// Packets goes through the key's packets, the primary key first.
func (k *Key) Packets() iter.Seq[Packet] {
	return func(yield func(Packet) bool) {
		for rest := k.data; ; {
			p, ok := first(rest)
			if !ok || !yield(p) {
				return
			}
			rest = rest[len(p.Whole):]
		}
	}
}

// An ID is a fingerprint, or a key id of eight bytes.
type ID []byte

const (
	keyIDSize         = 8
	v4FingerprintSize = sha1.Size
	v6FingerprintSize = sha256.Size
)

// String is the ID in upper-case hexadecimal.
func (id ID) String() string {
	const digits = "0123456789ABCDEF"
	text := make([]byte, 0, 2*v6FingerprintSize)
	for _, b := range id {
		text = append(text, digits[b>>4], digits[b&0xf])
	}
	return string(text)
}

// Names reports whether id is the fingerprint or its key id.
func (id ID) Names(fingerprint ID) bool {
	switch {
	case len(id) == keyIDSize && len(fingerprint) == v4FingerprintSize:
		return bytes.HasSuffix(fingerprint, id)
	case len(id) == keyIDSize:
		return bytes.HasPrefix(fingerprint, id)
	}
	return len(id) > 0 && bytes.Equal(id, fingerprint)
}

// Fingerprint is that of a key or subkey packet, or nil if its version is neither 4 nor 6.
func (p Packet) Fingerprint() ID {
	switch size := len(p.Body); {
	case size < 6 || size > 0xffff:
	case p.Body[0] == 4:
		digest := sha1.New()
		digest.Write(binary.BigEndian.AppendUint16([]byte{0x99}, uint16(size)))
		digest.Write(p.Body)
		return digest.Sum(nil)
	case p.Body[0] == 6:
		digest := sha256.New()
		digest.Write(binary.BigEndian.AppendUint32([]byte{0x9b}, uint32(size)))
		digest.Write(p.Body)
		return digest.Sum(nil)
	}
	return nil
}

// openingSize is enough of a packet to recognise it.
const openingSize = 24

// opening tells what data holds if it starts like a key or a signature. Random data does so less than once in a million.
func opening(data []byte) (Content, Tag) {
	tag, size, length, ok := header(data)
	if !ok || len(data) < openingSize || length < openingSize || length > 0xffff {
		return None, 0
	}
	body := data[size:]
	switch {
	case (tag == TagKey || tag.secret()) && opensKey(body, length, tag != TagKey):
		return Keys, tag
	case tag != TagSignature:
		return None, 0
	}
	var kind, algorithm, hash byte
	switch version := body[0]; {
	case version == 3 && body[1] == 5:
		kind, algorithm, hash = body[2], body[15], body[16]
	case version >= 4 && version <= 6 && number(body[4:6]) < length:
		kind, algorithm, hash = body[1], body[2], body[3]
	}
	switch {
	case hash < 1 || hash > 14 || algorithm != 1 && algorithm != 3 && (algorithm < 17 || algorithm > 34):
	case kind == TypeBinary || kind == TypeText:
		return Signatures, tag
	case kind == TypeKeyRevocation || kind == TypeSubkeyRevocation:
		return Keys, tag
	}
	return None, 0
}

func opensKey(body []byte, length uint32, secret bool) bool {
	algorithm, material := body[5], body[6:]
	switch body[0] {
	case 2, 3:
		if algorithm, material = body[7], body[8:]; algorithm > 3 {
			return false
		}
	case 4:
	case 5, 6:
		return algorithm >= 1 && algorithm <= 36 && number(material[:4]) <= length-10
	default:
		return false
	}
	switch algorithm {
	case 1, 2, 3, 16, 17, 20: // A number: its count of bits, then those bits.
		count := number(material[:2])
		return count >= 256 && count/8 < length && bits.Len8(material[2]) == int(count-1)%8+1
	case 18, 19, 22: // The object identifier of a curve.
		return material[0] >= 3 && material[0] <= 10 && (material[1] == 0x2a || material[1] == 0x2b)
	case 25, 27: // A point of 32 bytes, and perhaps its secret.
		return length == 6+32 || secret && length > 6+2*32 && length < 192
	case 26, 28:
		return length == 6+57 || secret && length > 6+2*57 && length < 256
	}
	return false
}

// KeyHeader is the date and the algorithm of a packet that has a Fingerprint.
func (p Packet) KeyHeader() (created time.Time, algorithm byte) {
	return moment(p.Body[1:5]), p.Body[5]
}
