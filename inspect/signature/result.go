package signature

import "time"

// A Grade says how far a signature or a key can be relied on, leaving aside whether the user accepts the key.
type Grade int

// The grades, from worst to best.
const (
	Failed     Grade = iota // There is evidence that something is wrong.
	Unverified              // The origin cannot be established.
	Warning                 // Sound, with something to know.
	Good
)

func (g Grade) String() string { return [...]string{"failed", "unverified", "warning", "good"}[g] }

// An Input is a text or file with its signatures.
type Input struct {
	// Data is what is covered: clearsign.Message.Hashed, or a file's exact bytes.
	Data []byte
	// Signatures are armoured, in one block or several, or binary.
	Signatures []byte
	Cleartext  bool
	// Hashes are the names in a cleartext's Hash headers.
	Hashes []string
}

// A Result is the judgement of one signature.
type Result struct {
	Grade Grade
	// Reasons are sentences, the gravest first. A Good result has none.
	Reasons []string
	// Broken is set if the signature could not be read.
	Broken bool
	// Checked is set if the arithmetic was done, and Matches if it came out right.
	Checked, Matches bool
	// Issuer is the fingerprint or key id that the signature names.
	Issuer string
	// SignerID is who the signature claims to be from. Anyone can write anything there.
	SignerID  string
	Created   time.Time
	Algorithm string
	// Key is nil unless the issuer is loaded.
	Key *Key
	// Then and Now are the state of the signing key at Created and at the time of the check.
	Then, Now string
	// Expires is when the signing key or its primary key expires, whichever is first; zero for never.
	Expires time.Time
	// Lapsed is set if by now the signature has expired, or its key has expired or been retired.
	Lapsed bool
	// WeakHash is set if the signature was made with MD5, SHA-1 or RIPEMD-160.
	WeakHash bool
	// WeakBinding is set if the signing key rests on a self-signature made with SHA-1.
	WeakBinding bool
}

// A Key describes a primary key, with all its copies merged.
type Key struct {
	Fingerprint string
	// Rings are the indexes of the rings that hold the key.
	Rings []int
	// Identities are the user ids that are validly self-signed and not revoked, the primary one first.
	Identities       []string
	Algorithm        string
	Created, Expires time.Time
	// State is a few words, such as "valid" or "expired 2024-09-01".
	State string
	// Grade is that of the key alone, for a signature made while it was valid.
	Grade Grade
	// Weaknesses are sentences.
	Weaknesses []string
	Subkeys    []Subkey
}

// A Subkey describes a key that a primary key has bound to itself.
type Subkey struct {
	Fingerprint, Algorithm, Usage, State string
	Created, Expires                     time.Time
}
