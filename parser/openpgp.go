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

// ErrKeyWithDocument is returned for one text that holds both. Read as a keyring it would lose the document, and its key
// would pass for one that came alone.
var ErrKeyWithDocument = errors.New("this text holds both an OpenPGP block and a document; open each by itself")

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
	if start := data.Bytes()[:min(data.Len(), headSize)]; bytes.Contains(start, []byte("-----BEGIN PGP")) && holdsDocument(data.Bytes()) {
		if _, err := keyring.Read(data.Bytes()); errors.Is(err, keyring.ErrSecretKey) {
			return nil, err
		}
		return nil, ErrKeyWithDocument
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

func holdsDocument(data []byte) bool {
	for _, sign := range []string{"-----BEGIN PGP SIGNED MESSAGE-----", "Checksums-Sha256:", "\nFiles:", "\nPackage: ", "\nSHA256:"} {
		if bytes.Contains(data, []byte(sign)) {
			return true
		}
	}
	return false
}
