package keyring

import (
	"bytes"
	"encoding/base64"
	"errors"
	"iter"
)

const (
	begin  = "-----BEGIN PGP "
	end    = "-----END PGP "
	dashes = "-----"
	blanks = " \t\r\n"

	labelSignature = "SIGNATURE"
	labelCleartext = "SIGNED MESSAGE"
)

var (
	errCutShort = errors.New("its END line is missing, so it may be cut short")
	errBase64   = errors.New("characters in it were lost or changed")
	errChecksum = errors.New("its checksum does not match, so it was damaged in copying")
	errLayout   = errors.New("its lines are not laid out as armour requires")
)

// A block is one piece of armour (RFC 9580, section 6.2).
type block struct {
	label string
	// before reaches back to the last block, inside is between the markers, and after is the rest of the text.
	before, inside, after []byte
	closed                bool
}

// blocks finds markers wherever they stand in a line.
func blocks(text []byte) iter.Seq[block] {
	const longestLabel = 40
	return func(yield func(block) bool) {
		for {
			before, rest, found := bytes.Cut(text, []byte(begin))
			if !found {
				return
			}
			label, _, found := bytes.Cut(rest[:min(len(rest), longestLabel)], []byte(dashes))
			b := block{before: before}
			if found {
				b.label, rest = string(label), rest[len(label)+len(dashes):]
			}
			b.inside, _, _ = bytes.Cut(rest, []byte(begin))
			closing := end + b.label + dashes
			b.inside, _, b.closed = bytes.Cut(b.inside, []byte(closing))
			text = rest[len(b.inside):]
			if b.closed {
				text = text[len(closing):]
			}
			if b.after = text; !yield(b) {
				return
			}
		}
	}
}

func (b block) secret() bool { return b.label == "PRIVATE KEY BLOCK" || b.label == "SECRET KEY BLOCK" }

// strict decodes a signature whose markers, headers and empty line are all in place.
func (b block) strict() ([]byte, error) {
	if b.label != labelSignature {
		return nil, errNotPackets
	}
	if !b.closed {
		return nil, errCutShort
	}
	afterEnd, _, _ := bytes.Cut(b.after, []byte("\n"))
	afterBegin, rest, _ := bytes.Cut(b.inside, []byte("\n"))
	if len(b.before) > 0 && b.before[len(b.before)-1] != '\n' || !blank(afterBegin) || !blank(afterEnd) ||
		!bytes.HasSuffix(rest, []byte("\n")) {
		return nil, errLayout
	}
	for {
		var line []byte
		if line, rest, _ = bytes.Cut(rest, []byte("\n")); blank(line) {
			return decode(without(rest, blanks))
		}
		if !bytes.Contains(line, []byte(": ")) && !bytes.HasSuffix(bytes.TrimRight(line, blanks), []byte(":")) {
			return nil, errLayout
		}
	}
}

// loose is the block's base64, whatever has become of its lines.
func (b block) loose() []byte {
	// Indentation, quoting, the dot for a control file's empty line, dash escapes, and the bytes of a no-break space.
	const noise, longestHeader = blanks + ">.-\xc2\xa0", 256
	colon := bytes.LastIndexByte(b.inside, ':')
	if colon < 0 {
		return without(b.inside, noise)
	}
	_, below, _ := bytes.Cut(b.inside[colon:], []byte("\n"))
	if text := without(below, noise); encodedOpening(text) != None {
		return text
	}
	// The line break after the last header is lost, so only the data itself shows where it starts.
	text := without(b.inside[colon:], noise)
	for i := range min(len(text), longestHeader) {
		if encodedOpening(text[i:]) != None {
			return text[i:]
		}
	}
	return without(below, noise)
}

func encodedOpening(text []byte) Content {
	var data [openingSize]byte
	n, _ := base64.StdEncoding.Decode(data[:], text[:min(len(text), openingSize/3*4)])
	content, _ := opening(data[:n])
	return content
}

func blank(text []byte) bool { return len(bytes.TrimLeft(text, blanks)) == 0 }

func without(text []byte, unwanted string) []byte {
	var drop [256]bool
	for i := range len(unwanted) {
		drop[unwanted[i]] = true
	}
	kept := make([]byte, 0, len(text))
	for _, c := range text {
		if !drop[c] {
			kept = append(kept, c)
		}
	}
	return kept
}

// decode reads base64 with its optional checksum. With an error it still returns what it could read.
func decode(text []byte) ([]byte, error) {
	var checksum []byte
	if at := len(text) - len("=AAAA"); at >= 0 && text[at] == '=' {
		text, checksum = text[:at], text[at+1:]
	}
	data, err := base64.StdEncoding.AppendDecode(nil, text)
	if err != nil {
		return data, errBase64
	}
	if checksum != nil && string(checksum) != base64.StdEncoding.EncodeToString(crc24(data)) {
		return data, errChecksum
	}
	return data, nil
}

// crc24 is here because go-crypto neither checks nor exports it.
func crc24(data []byte) []byte {
	const initial, generator = 0xb704ce, 0x1864cfb
	var table [256]uint32
	for i := range table {
		entry := uint32(i) << 16
		for range 8 {
			entry = entry<<1 ^ entry>>23*generator
		}
		table[i] = entry
	}
	sum := uint32(initial)
	for _, b := range data {
		sum = sum<<8 ^ table[byte(sum>>16)^b]
	}
	return []byte{byte(sum >> 16), byte(sum >> 8), byte(sum)}
}
