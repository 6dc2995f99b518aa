package parser

import (
	"crypto"
	_ "crypto/md5" // Each import registers its hash.
	_ "crypto/sha1"
	_ "crypto/sha256"
	_ "crypto/sha512"
	"encoding/hex"
	"hash"
	"io"

	"debscope/parser/deb822"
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

// Sums hashes a stream in one pass, and returns lower-case hex for each algorithm.
func Sums(src io.Reader, algorithms []Algorithm) ([]string, error) {
	states := make([]io.Writer, len(algorithms))
	for i, algorithm := range algorithms {
		states[i] = algorithm.hash().New()
	}
	if _, err := io.Copy(io.MultiWriter(states...), src); err != nil {
		return nil, err
	}
	sums := make([]string, len(states))
	for i, state := range states {
		sums[i] = hex.EncodeToString(state.(hash.Hash).Sum(nil))
	}
	return sums, nil
}

// HexLength is the number of digits in a hash.
func (a Algorithm) HexLength() int { return 2 * a.hash().Size() }

// IsSum reports whether text is a hash of this algorithm, in hex.
func (a Algorithm) IsSum(text string) bool { return len(text) == a.HexLength() && IsHex(text) }

// IsLowerSum is [Algorithm.IsSum] as apt has it, which compares hashes as text.
func (a Algorithm) IsLowerSum(text string) bool { return len(text) == a.HexLength() && isHex(text, 0) }

// IsHex reports whether text has only hexadecimal digits.
func IsHex(text string) bool { return isHex(text, 'a'-'A') }

func isHex(text string, caseBit byte) bool {
	for i := range len(text) {
		if c := text[i]; c-'0' > 9 && (c|caseBit)-'a' > 5 {
			return false
		}
	}
	return true
}

// Algorithms lists the algorithms, strongest first.
func Algorithms() []Algorithm { return []Algorithm{SHA512, SHA256, SHA1, MD5} }

// IsStrong reports whether no two files with the same hash can be made.
func (a Algorithm) IsStrong() bool { return a == SHA256 || a == SHA512 }

// Field is the field that gives this hash in a Packages or Release file.
func (a Algorithm) Field() deb822.Key {
	switch a {
	case MD5:
		return FieldMD5
	case SHA1:
		return FieldSHA1
	case SHA256:
		return FieldSHA256
	}
	return FieldSHA512
}
