// Package parcel packs what a link says about local files into the value of its with= parameter.
//
// The value is a version, a dot and a body. In version 1 the body is unpadded base64url of a zlib stream, whose
// checksum shows a cut or a change. The stream holds a line of JSON, which is a [Parcel], and then the excerpt and each
// document as raw bytes, in the lengths that the JSON gives.
//
// People keep links, so every later release must read version 1 as this one does.
package parcel

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"strings"
)

const version = 1

// The limits on what is read. What is written is far smaller.
const (
	maxLength   = 100_000
	MaxUnpacked = 1 << 20
)

// The reasons why a link cannot be read.
var (
	ErrDamaged  = errors.New("this link was cut short or altered on its way; ask for it again, and copy all of it")
	ErrTooLarge = errors.New("this link is too large: it is over the limit of 100,000 characters, or 1 MiB unpacked")
	ErrNewer    = errors.New("this link was made by a newer debscope; reload the page, or get the current release")
)

// A Parcel names the files behind a view, and carries as much of them as fits.
type Parcel struct {
	Files   []File   `json:"f,omitempty"`
	Excerpt *Excerpt `json:"e,omitempty"`
}

// A File is one of the sender's files.
type File struct {
	Name string `json:"n"`
	ID   string `json:"i"`
	// Optional is set if the view makes sense without it.
	Optional bool `json:"o,omitempty"`
	// Data is the whole file, if it travels along.
	Data   []byte `json:"-"`
	Length int    `json:"l,omitempty"`
}

// An Excerpt is some stanzas.
type Excerpt struct {
	// Route is the view that they were cut for.
	Route string `json:"r"`
	// Omitted names the fields that were left out to make it fit.
	Omitted []string `json:"o,omitempty"`
	// Lists share the stanzas out among the sender's files, in order. Without any they are one index.
	Lists  []List `json:"s,omitempty"`
	Text   []byte `json:"-"`
	Length int    `json:"l"`
}

// A List is the run of an excerpt's stanzas that came from one file.
type List struct {
	Name    string `json:"n"`
	Kind    string `json:"k"`
	Stanzas int    `json:"c"`
}

// A part is a run of raw bytes after the JSON.
type part struct {
	data   *[]byte
	length *int
}

func (p *Parcel) parts() []part {
	var parts []part
	if p.Excerpt != nil {
		parts = append(parts, part{&p.Excerpt.Text, &p.Excerpt.Length})
	}
	for i := range p.Files {
		parts = append(parts, part{&p.Files[i].Data, &p.Files[i].Length})
	}
	return parts
}

// Encode returns text that needs no escaping in a URL.
func (p *Parcel) Encode() string {
	var raw []byte
	for _, part := range p.parts() {
		raw, *part.length = append(raw, *part.data...), len(*part.data)
	}
	// None of these can fail: the level is valid, and the writes go to memory.
	var packed bytes.Buffer
	packer, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression)
	_ = json.NewEncoder(packer).Encode(p)
	_, _ = packer.Write(raw)
	_ = packer.Close()
	return strconv.Itoa(version) + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// Decode reads what [Parcel.Encode] wrote.
func Decode(text string) (*Parcel, error) {
	if len(text) > maxLength {
		return nil, ErrTooLarge
	}
	// The full stop or bracket of the sentence around a link often sticks to it.
	number, body, _ := strings.Cut(strings.TrimRight(text, ".,;:!?)>"), ".")
	if n, err := strconv.Atoi(number); err == nil && n > version {
		return nil, ErrNewer
	} else if n != version {
		return nil, ErrDamaged
	}
	unpacked, err := unpack(body)
	if err != nil {
		return nil, err
	}
	head, raw, _ := bytes.Cut(unpacked, []byte("\n"))
	var p Parcel
	if json.Unmarshal(head, &p) != nil {
		return nil, ErrDamaged
	}
	for _, part := range p.parts() {
		if *part.length < 0 || *part.length > len(raw) {
			return nil, ErrDamaged
		}
		*part.data, raw = raw[:*part.length], raw[*part.length:]
	}
	return &p, nil
}

func unpack(body string) ([]byte, error) {
	packed, err := base64.RawURLEncoding.Strict().DecodeString(body)
	if err != nil {
		return nil, ErrDamaged
	}
	src := bytes.NewReader(packed)
	unpacker, err := zlib.NewReader(src)
	if err != nil {
		return nil, ErrDamaged
	}
	unpacked, err := io.ReadAll(io.LimitReader(unpacker, MaxUnpacked+1))
	switch {
	case len(unpacked) > MaxUnpacked:
		return nil, ErrTooLarge
	case err != nil || src.Len() > 0:
		return nil, ErrDamaged
	}
	return unpacked, nil
}
