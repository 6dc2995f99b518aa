package parser

import (
	"bytes"
	"errors"
	"io"

	"debscope/parser/deb822"
	"debscope/parser/diag"
	"debscope/parser/keyring"
)

// maxKeyringSize is four times the keyring of all Debian's developers.
const maxKeyringSize = 128 << 20

// ErrKeyringTooLarge is returned for keys or signatures past the limit.
var ErrKeyringTooLarge = errors.New("this is over the limit of 128 MiB for a file of keys or signatures")

// UnreadableKey is reported for each key of a keyring that had to be skipped.
var UnreadableKey = &diag.Rule{
	Code: "unreadable-key", Severity: diag.Warning, Title: "Key that cannot be read",
	Hint: "The other keys are loaded. Export this one again if you need it.",
}

// readOpenPGP reads keys or a detached signature. size is the length of src, or -1.
func readOpenPGP(kind Kind, src io.Reader, size int64) (*Document, error) {
	if size > maxKeyringSize {
		return nil, ErrKeyringTooLarge
	}
	data := bytes.NewBuffer(make([]byte, 0, size+2*bytes.MinRead))
	if n, err := data.ReadFrom(io.LimitReader(src, maxKeyringSize+1)); err != nil {
		return nil, err
	} else if n > maxKeyringSize {
		return nil, ErrKeyringTooLarge
	}
	doc := &Document{Kind: kind, File: &deb822.File{}}
	if kind == KindSignature {
		doc.Signatures = data.Bytes()
		return doc, nil
	}
	var err error
	if doc.Keyring, err = keyring.Read(data.Bytes()); err != nil {
		return nil, err
	}
	for _, sentence := range doc.Keyring.Unreadable {
		doc.Diagnostics.Add(UnreadableKey, 0, "%s", sentence)
	}
	return doc, nil
}
