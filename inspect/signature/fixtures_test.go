package signature_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"debscope/inspect/signature"
	"debscope/parser/clearsign"
	"debscope/parser/keyring"
)

const fixtures = "../../testdata/signed/"

var later = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

func file(name string) []byte { return must(os.ReadFile(fixtures + name)) }

func cleartext(text []byte) signature.Input {
	m := clearsign.Parse(string(text))
	if m == nil {
		return signature.Input{}
	}
	return signature.Input{Data: []byte(m.Hashed()), Signatures: []byte(m.Armour), Cleartext: true, Hashes: m.Hashes}
}

func input(name string) signature.Input {
	if strings.HasSuffix(name, "/Release") {
		return signature.Input{Data: file(name), Signatures: file(name + ".gpg")}
	}
	return cleartext(file(name))
}

func upload(name string) string { return "upload/" + name + "/hello-fixture_1.0-1_amd64.changes" }

func ExampleCheck() {
	keys, _ := keyring.Read(file("keys/keyring.gpg"))
	m := clearsign.Parse(string(file("sig/retired-after.changes")))
	in := signature.Input{Data: []byte(m.Hashed()), Signatures: []byte(m.Armour), Cleartext: true, Hashes: m.Hashes}
	for _, result := range signature.Check(in, []*keyring.Keyring{keys}, later) {
		fmt.Println(result.Grade, result.Key.Fingerprint, result.Reasons)
	}
	// Output: warning CBEA627B0D92F99CFE5D1043F9F8B7AE97AA3C0D [The key was retired on 2024-08-01, after this signature was made.]
}

func TestFixtures(t *testing.T) {
	for name, c := range map[string]struct {
		grade  signature.Grade
		reason string
	}{
		upload("good-rsa"):                     {good, ""},
		upload("crlf"):                         {good, ""},
		upload("body-edited"):                  {failed, "does not match"},
		upload("key-expired-after"):            {warning, "2024-09-01"},
		upload("key-expired-before"):           {unverified, "2024-03-01"},
		upload("key-revoked"):                  {failed, "compromised on 2024-08-01"},
		upload("sha1-digest"):                  {unverified, "SHA-1"},
		upload("unknown-key"):                  {unverified, "not loaded"},
		"sig/all-lines-trailing-space.changes": {good, ""},
		"sig/crc-missing.changes":              {good, ""},
		"sig/crc-wrong.changes":                {unverified, "checksum"},
		"sig/dash-escaped.changes":             {good, ""},
		"sig/dsa.changes":                      {unverified, "DSA"},
		"sig/hash-header-missing.changes":      {unverified, "Hash header"},
		"sig/hash-header-wrong.changes":        {unverified, "Hash header"},
		"sig/marker-trailing-space.changes":    {good, ""},
		"sig/md5-digest.changes":               {unverified, "MD5"},
		"sig/no-final-newline.changes":         {good, ""},
		"sig/renewed.changes":                  {good, ""},
		"sig/sha1-selfsig.changes":             {warning, "SHA-1 self-signature"},
		"sig/sig-expired.changes":              {unverified, "2024-07-01"},
		"sig/sig-future.changes":               {unverified, "2090"},
		"sig/subkey-expired.changes":           {unverified, "2024-03-01"},
		"sig/trailing-nbsp.changes":            {failed, "does not match"},
		"sig/truncated.changes":                {unverified, "cannot be read"},
	} {
		for _, keys := range []string{"keyring.gpg", "keyring.asc", "keyring.kbx"} {
			t.Run(name+"/"+keys, func(t *testing.T) {
				expect(t, signature.Check(input(name), rings(file("keys/"+keys)), later), c.grade, c.reason)
			})
		}
	}
}

func TestEverySignatureHasAResult(t *testing.T) {
	for _, c := range [][3]string{
		{"repo/good/dists/stable/InRelease", "keys/keyring.gpg", "[good good]"},
		{"repo/good/dists/stable/Release", "keys/keyring.gpg", "[good good]"},
		{"repo/release-crlf/dists/stable/Release", "keys/keyring.gpg", "[failed failed]"},
		{"repo/two-armor-blocks/dists/stable/Release", "keys/keyring.gpg", "[unverified good]"},
		{"repo/two-armoured-blocks/InRelease", "repo/two-armoured-blocks/keys.asc", "[good]"},
		{"repo/ed25519/InRelease", "repo/ed25519/key.gpg", "[good]"},
		{upload("key-revoked"), "keys/stale-copy-first.gpg", "[failed]"},
		{upload("key-revoked"), "keys/revoked-before-revocation.gpg", "[good]"},
		{"../samples/cudnn-frontend-restored.changes", "../samples/cudnn-frontend-signer.gpg", "[unverified]"},
	} {
		var grades []signature.Grade
		for _, result := range signature.Check(input(c[0]), rings(file(c[1])), later) {
			grades = append(grades, result.Grade)
		}
		if got := fmt.Sprint(grades); got != c[2] {
			t.Errorf("%s with %s: got %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestArchiveKeysAreSound(t *testing.T) {
	ring, version := signature.ArchiveKeys()
	if ring.Len() == 0 || len(ring.Unreadable) > 0 || version == "" {
		t.Fatalf("%d keys of version %q; %q", ring.Len(), version, ring.Unreadable)
	}
	for _, fingerprint := range ring.Fingerprints() {
		key := signature.Describe(fingerprint, []*keyring.Keyring{ring}, time.Now())
		if key.Grade < warning || len(key.Weaknesses) > 0 || !strings.HasPrefix(key.Identities[0], "Debian ") {
			t.Errorf("%+v", key)
		}
	}
}

// FuzzCheck holds that nothing but the text that was signed is ever vouched for by its signer.
func FuzzCheck(f *testing.F) {
	genuine, keys := input("repo/ed25519/InRelease"), file("repo/ed25519/key.gpg")
	signer := rings(keys)[0].Fingerprints()[0]
	f.Add(genuine.Data, genuine.Signatures, keys)
	f.Add(genuine.Data, keyring.ReadSignatures(genuine.Signatures)[0].Whole, keys)
	for name, key := range map[string]string{"sig/subkey-expired.changes": "subkey-expired", upload("key-revoked"): "revoked"} {
		var binary []byte
		for p := range rings(file("keys/" + key + ".asc"))[0].Keys[0].Packets() {
			binary = append(binary, p.Whole...)
		}
		f.Add(input(name).Data, keyring.ReadSignatures(input(name).Signatures)[0].Whole, binary)
	}
	f.Fuzz(func(t *testing.T, data, sig, keys []byte) {
		ring, err := keyring.Read(keys)
		if err != nil {
			ring = &keyring.Keyring{}
		}
		in := signature.Input{Data: data, Signatures: sig, Cleartext: true, Hashes: genuine.Hashes}
		results := signature.Check(in, []*keyring.Keyring{ring}, later)
		if len(results) == 0 {
			t.Fatal("no result")
		}
		for _, r := range results {
			forged := r.Grade > unverified && (!r.Matches || r.Key.Fingerprint == signer && string(data) != string(genuine.Data))
			if forged || (r.Grade == good) != (len(r.Reasons) == 0) {
				t.Fatalf("%+v", r)
			}
		}
	})
}

func BenchmarkDebianKeyring(b *testing.B) {
	data, err := os.ReadFile("/usr/share/keyrings/debian-keyring.gpg")
	if err != nil {
		b.Skip("needs debian-keyring")
	}
	in := input("../samples/cudnn-frontend-restored.changes")
	for b.Loop() {
		signature.Check(in, rings(data), later)
	}
}
