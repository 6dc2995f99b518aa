package parser

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"debscope/parser/clearsign"
	"debscope/parser/deb"
	"debscope/parser/deb822"
	"debscope/parser/diag"
	"debscope/parser/keyring"
	"debscope/parser/repair"
	"debscope/parser/unpack"
)

// headSize is how much unpacked text decides what a file is.
const headSize = 4096

// Options adjust [Read]. The zero value is fine.
type Options struct {
	Unpack unpack.Options
	// UsedBytes and UsedStanzas are what other documents already take of the limits.
	UsedBytes, UsedStanzas int
	// Progress is called between batches of stanzas with the document so far. An error from it stops the reading.
	Progress func(partial *Document, fraction float64) error
}

// Read unpacks and parses a file. Its start decides whether it is read to its end: a tarball comes back at once with
// [KindOther], and a file of no use here gives a [*NotMetadataError].
func Read(src io.ReaderAt, size int64, opts Options) (*Document, error) {
	if opts.Progress == nil {
		opts.Progress = func(*Document, float64) error { return nil }
	}
	unpacked, err := unpack.Open(src, size, opts.Unpack)
	if err != nil {
		return nil, err
	}
	defer unpacked.Close()

	text := bufio.NewReaderSize(transform.NewReader(unpacked, unicode.BOMOverride(transform.Nop)), headSize)
	head, err := text.Peek(headSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	doc, err := read(src, size, head, text, unpacked, opts)
	if err != nil {
		return nil, err
	}
	doc.Packing = unpacked.Format()
	return doc, nil
}

func read(src io.ReaderAt, size int64, head []byte, text io.Reader, unpacked *unpack.Reader, opts Options) (*Document, error) {
	if len(head) < headSize && len(bytes.TrimSpace(head)) == 0 {
		if unpacked.Format() == unpack.Plain {
			return nil, errEmpty
		}
		// Somebody meant to pack it: it is the index of a component that has no packages.
		return &Document{Kind: KindPackages, File: &deb822.File{}}, nil
	}
	kind, err := sniff(head)
	if errors.Is(err, errNoFields) && len(head) == headSize {
		kind = kindText
		text, err = lookFurther(text)
	}
	switch {
	case err != nil:
		return nil, err
	case kind == KindDeb && unpacked.Format() == unpack.Plain:
		return readDeb(src, size, opts)
	case kind == KindKeyring || kind == KindSignature:
		return readOpenPGP(kind, text, unpacked.Size())
	case kind != kindText:
		return &Document{Kind: KindOther, File: &deb822.File{}}, nil
	case unpacked.Size() > int64(MaxBytes-opts.UsedBytes):
		return nil, ErrTooLarge
	}
	guarded := &guard{Reader: text, unpacked: unpacked, src: src, size: size, room: int64(MaxBytes - opts.UsedBytes)}
	guarded.waited = func() error {
		return opts.Progress(&Document{Kind: KindOther, File: &deb822.File{}}, unpacked.Progress())
	}
	doc, err := readStanzas(guarded, opts, unpacked.Progress)
	if err == nil && holdsSecretKey(doc.File) {
		return nil, keyring.ErrSecretKey
	}
	if err == nil && (repair.Needed(doc.File) || mayBeSigned(doc.File)) {
		doc, err = reread(doc, opts)
	}
	if err == nil && doc.Kind == KindOther {
		err = errNoFields
	}
	return doc, err
}

func readDeb(src io.ReaderAt, size int64, opts Options) (*Document, error) {
	control, err := deb.Control(src, size)
	if err != nil {
		return nil, err
	}
	doc, err := readText(control, opts)
	if err != nil {
		return nil, err
	}
	if len(doc.Packages) != 1 {
		return nil, fmt.Errorf("%w: its control file does not describe one package", deb.ErrMalformed)
	}
	doc.Kind, doc.Packages[0].Size = KindDeb, size
	return doc, nil
}

// UnsignedText is reported for a clearsigned file that has more than its signed block.
var UnsignedText = &diag.Rule{
	Code: "unsigned-text", Severity: diag.Warning, Title: "Text outside the signed block",
	Hint: "No signature covers it, and apt refuses such an InRelease. Remove it.",
}

// mayBeSigned is true of every clearsigned text, whose first marker has no colon.
func mayBeSigned(file *deb822.File) bool {
	return file.Diagnostics.Count(deb822.NoColon) > 0 && file.Contains("-----BEGIN PGP SIGNED MESSAGE-----")
}

// reread parses a text again after repair, and without the frame of its signature. Valid, unsigned files never get here.
func reread(first *Document, opts Options) (*Document, error) {
	mended, err := repair.Text(first.Text())
	if err != nil {
		return nil, err
	}
	signed, body := clearsign.Parse(mended.Text), mended.Text
	if signed == nil && len(mended.Changes) == 0 {
		return first, nil
	}
	if signed != nil {
		body = strings.Repeat("\n", max(0, signed.Line-1)) + signed.Text
	}
	doc, err := readText(body, opts)
	if err != nil {
		return nil, err
	}
	if signed != nil {
		doc.Signed = signed
		if signed.Before+signed.After != "" {
			doc.Diagnostics.Add(UnsignedText, 0, "There is text outside the signed block. It is not read.")
		}
		if doc.whole, err = deb822.Parse(mended.Text); err != nil {
			return nil, err
		}
	}
	if len(mended.Changes) > 0 {
		doc.Repair = &Repair{mended, first.File}
	}
	return doc, nil
}

func readText(text string, opts Options) (*Document, error) {
	return readStanzas(strings.NewReader(text), opts, func() float64 { return 1 })
}

func readStanzas(text io.Reader, opts Options, progress func() float64) (*Document, error) {
	stanzas := deb822.NewReader(text)
	doc := &Document{Kind: KindOther, File: stanzas.File()}
	for {
		batch, err := stanzas.Next()
		switch {
		case errors.Is(err, io.EOF):
			doc.finish()
			return doc, nil
		case err != nil:
			return nil, err
		case opts.UsedStanzas+len(doc.Stanzas) > MaxStanzas:
			return nil, ErrTooManyStanzas
		case opts.UsedBytes+doc.Size() > MaxBytes:
			return nil, ErrTooLarge
		}
		doc.addStanzas(batch)
		if err := opts.Progress(doc, progress()); err != nil {
			return nil, err
		}
	}
}

// ReadBytes is [Read] for a file in memory.
func ReadBytes(data []byte) (*Document, error) {
	return Read(bytes.NewReader(data), int64(len(data)), Options{})
}
