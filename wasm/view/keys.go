package view

import (
	"slices"
	"time"

	"debscope/inspect/pace"
	"debscope/inspect/signature"
	"debscope/inspect/trust"
	"debscope/inspect/words"
	"debscope/parser/keyring"
)

// Keys lists the open keys, and the built-in ones after them.
type Keys struct {
	Total int   `json:"total"`
	Rows  []Key `json:"rows"`
}

// A Key is a primary key, with all its copies merged.
type Key struct {
	Fingerprint string   `json:"fingerprint"`
	Identities  []string `json:"identities"`
	Algorithm   string   `json:"algorithm"`
	Life        string   `json:"life"`
	State       string   `json:"state"`
	Tone        string   `json:"tone"`
	Weaknesses  []string `json:"weaknesses"`
	Subkeys     []Subkey `json:"subkeys"`
	From        string   `json:"from"`
	// Acceptance is "", "confirmed", "added" or "built-in", and Accepted says it in words.
	Acceptance trust.Acceptance `json:"acceptance"`
	Accepted   string           `json:"accepted"`
}

// A Subkey is a key that a primary key has bound to itself.
type Subkey struct {
	Fingerprint string `json:"fingerprint"`
	About       string `json:"about"`
}

func keys(r *request) (*Keys, error) {
	desk := r.Desk()
	all := desk.Keys(true)
	searched := all.Rings
	if len(r.list("in")) > 0 {
		searched = slices.DeleteFunc(slices.Clone(all.Rings), func(ring *keyring.Keyring) bool {
			for _, file := range r.chosenFiles() {
				if file.Doc != nil && file.Doc.Keyring == ring {
					return false
				}
			}
			return true
		})
	}
	found := signature.Find(r.text("q"), searched)
	return &Keys{len(found), page(r, found, func(fingerprint string) Key {
		pace.Yield()
		key := signature.Describe(fingerprint, all.Rings, desk.Now)
		if key == nil {
			return Key{Fingerprint: fingerprint, State: "cannot be read", Tone: "error"}
		}
		acceptance, origins := all.Standing(key)
		return Key{
			Fingerprint: fingerprint, Identities: key.Identities, Algorithm: key.Algorithm, Life: life(key.Created, key.Expires),
			State: key.State, Tone: toneOf(trust.VerdictOf(key.Grade)), Weaknesses: key.Weaknesses,
			From: words.List(origins), Acceptance: acceptance, Accepted: acceptanceText(acceptance),
			Subkeys: each(key.Subkeys, func(s signature.Subkey) Subkey {
				return Subkey{s.Fingerprint, s.Algorithm + words.Prefixed(", ", s.Usage) + ", " + life(s.Created, s.Expires) + ": " + s.State}
			}),
		}
	})}, nil
}

func life(created, expires time.Time) string {
	return "made " + words.Day(created) + words.Prefixed(", until ", words.Day(expires))
}
