package parser

import (
	"crypto"
	_ "crypto/md5" // Each import registers its hash.
	_ "crypto/sha1"
	_ "crypto/sha256"
	_ "crypto/sha512"
	"encoding/hex"
	"io"
)

// An Algorithm is a hash that Debian's files list.
type Algorithm string

// The algorithms.
const (
	MD5    Algorithm = "MD5"
	SHA1   Algorithm = "SHA-1"
	SHA256 Algorithm = "SHA-256"
	SHA512 Algorithm = "SHA-512"
)

func (a Algorithm) hash() crypto.Hash {
	switch a {
	case MD5:
		return crypto.MD5
	case SHA1:
		return crypto.SHA1
	case SHA256:
		return crypto.SHA256
	}
	return crypto.SHA512
}

// Sum hashes a stream, and returns lower-case hex.
func (a Algorithm) Sum(src io.Reader) (string, error) {
	hash := a.hash().New()
	_, err := io.Copy(hash, src)
	return hex.EncodeToString(hash.Sum(nil)), err
}
