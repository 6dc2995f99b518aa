package keyring_test

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ProtonMail/go-crypto/openpgp"
	"github.com/ProtonMail/go-crypto/openpgp/armor"
	"github.com/ProtonMail/go-crypto/openpgp/packet"

	"debscope/parser/keyring"
)

const (
	fixtures       = "../../testdata/signed/"
	rsaFingerprint = "CFD260FEB5E1625E4DFFE4F9D4E4A2D54AE6C562"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func keyFile(name string) string { return string(must(os.ReadFile(fixtures + "keys/" + name))) }

func read(text string) (*keyring.Keyring, error) { return keyring.Read([]byte(text)) }

func sniff(text string) keyring.Content { return keyring.Sniff([]byte(text[:min(len(text), 4096)])) }

func binary(name string) string {
	var data bytes.Buffer
	must(data.ReadFrom(must(armor.Decode(strings.NewReader(keyFile(name)))).Body))
	return data.String()
}

func armoured(label, data string) string {
	var text strings.Builder
	w := must(armor.Encode(&text, "PGP "+label, nil))
	must(w.Write([]byte(data)))
	must(0, w.Close())
	return text.String() + "\n"
}

func ExampleRead() {
	ring, err := keyring.Read([]byte("Here is my key:\n\n" + keyFile("rsa.asc")))
	fmt.Println(ring.Fingerprints(), err)
	// Output: [CFD260FEB5E1625E4DFFE4F9D4E4A2D54AE6C562] <nil>
}

func TestFingerprintsAreGnuPGs(t *testing.T) {
	for line := range strings.Lines(keyFile("KEYS.tsv")) {
		row := strings.Fields(line)
		ring := must(read(keyFile(row[0] + ".asc")))
		key := &ring.Keys[0]
		if !slices.Equal(ring.Fingerprints(), row[1:2]) || len(row) > 2 && key.Subkeys[0].String() != row[2] {
			t.Errorf("%v: got %v %v", row, ring.Fingerprints(), key.Subkeys)
		}
		for _, id := range append(key.Subkeys, key.Fingerprint) {
			if len(ring.Lookup(id)) != 1 || len(ring.Lookup(id[12:])) != 1 || len(ring.Lookup(id[16:])) != 0 {
				t.Errorf("%s: looking up %s goes wrong", row[0], id)
			}
		}
	}
	want := must(read(keyFile("keyring.gpg"))).Fingerprints()
	for _, name := range []string{"keyring.asc", "keyring.kbx"} {
		if ring := must(read(keyFile(name))); !slices.Equal(ring.Fingerprints(), want) || ring.Unreadable != nil {
			t.Errorf("%s: %v %q", name, ring.Fingerprints(), ring.Unreadable)
		}
	}
}

func TestKeysAsPeoplePasteThem(t *testing.T) {
	plain := keyFile("rsa.asc")
	for _, key := range []string{plain, strings.Replace(plain, "\n", "\nVersion: GnuPG v2\nComment: See https://example.org/my key\n", 1)} {
		lines := func(with string) string { return strings.ReplaceAll(key, "\n", with) }
		for _, text := range []string{
			key, "\ufeff" + key, lines("\r\n"), lines(" "), lines(""), lines("\n\n"), lines("\n\u00a0 "), "> > " + lines("\n> > "),
			"<html><pre>" + key + "</pre>", "pub rsa3072\nuid Uploader\n\n" + key, key + key, binary("rsa.asc") + "\n",
			"Types: deb\nSuites: stable\nSigned-By:\n " + strings.ReplaceAll(lines("\n "), "\n \n", "\n .\n"),
		} {
			ring, err := read(text)
			if err != nil || !slices.Equal(ring.Fingerprints(), []string{rsaFingerprint}) || ring.Unreadable != nil || sniff(text) != keyring.Keys {
				t.Errorf("%.150q: %v", text, err)
			}
		}
	}
}

func TestOneBadKeyCostsNoOther(t *testing.T) {
	good, bad := keyFile("rsa.asc"), keyFile("subkey.asc")
	goodData, badData := binary("rsa.asc"), binary("subkey.asc")
	for name, text := range map[string]string{
		"no END line":       bad[:len(bad)/2] + "\n" + good,
		"line lost":         strings.Join(slices.Delete(strings.Split(bad, "\n"), 4, 5), "\n") + good,
		"not base64":        good + bad[:200] + "!" + bad[201:],
		"cut short":         goodData + badData[:len(badData)-9],
		"cut in its key":    goodData + badData[:40],
		"cut in the middle": badData[:len(badData)-9] + goodData,
		"like a secret key": badData + "\x00\xc5" + goodData[2:40] + goodData,
		"first byte lost":   badData[1:] + goodData,
		"unknown version":   goodData + badData[:2] + "\x09" + badData[3:],
	} {
		ring, err := read(text)
		if err != nil || !slices.Equal(ring.Fingerprints(), []string{rsaFingerprint}) || len(ring.Unreadable) != 1 {
			t.Errorf("%s: %v, %+v", name, err, ring)
		}
	}
}

func TestRefusals(t *testing.T) {
	var secret strings.Builder
	must(0, must(openpgp.NewEntity("Uploader", "", "", &packet.Config{Algorithm: packet.PubKeyAlgoEdDSA})).SerializePrivate(&secret, nil))
	data, block := secret.String(), armoured("PRIVATE KEY BLOCK", secret.String())
	for i, text := range []string{
		data, block, block[:200], armoured("PUBLIC KEY BLOCK", data),
		keyFile("rsa.asc") + block, keyFile("rsa.asc") + data, binary("rsa.asc") + data, binary("rsa.asc") + block,
		binary("rsa.asc")[:500] + data, binary("rsa.asc") + data[:80], keyFile("keyring.kbx") + data,
	} {
		if ring, err := read(text); ring != nil || !errors.Is(err, keyring.ErrSecretKey) || sniff(text) != keyring.Keys {
			t.Errorf("secret %d: %v", i, err)
		}
	}
	for _, text := range []string{"", "hello", keyFile("rsa.asc")[:300], keyFile("keyring.kbx")[:32], keyFile("../repo/good/dists/stable/Release.gpg")} {
		if _, err := read(text); !errors.Is(err, keyring.ErrNoKey) {
			t.Errorf("%.40q: %v", text, err)
		}
	}
	if _, err := read(binary("rsa.asc") + strings.Repeat("\xb4\x01x", keyring.MaxEntries)); !errors.Is(err, keyring.ErrTooLarge) {
		t.Error(err)
	}
}

func TestLoneRevocation(t *testing.T) {
	data := string(must(read(keyFile("revoked.asc"))).Revocations[0].Whole)
	for _, text := range []string{data, armoured("PUBLIC KEY BLOCK", data), "To revoke:\n\n:" + armoured("SIGNATURE", data)} {
		if ring := must(read(text)); ring.Len() != 0 || len(ring.Revocations) != 1 || sniff(text) != keyring.Keys {
			t.Errorf("%.40q: %+v", text, ring)
		}
	}
}

func TestRevocationAppendedInAnotherForm(t *testing.T) {
	data := string(must(read(keyFile("revoked.asc"))).Revocations[0].Whole)
	for i, text := range []string{keyFile("rsa.asc") + data, binary("rsa.asc") + binary("p256.asc") + armoured("PUBLIC KEY BLOCK", data)} {
		if ring := must(read(text)); ring.Len() != 1 || len(ring.Revocations) != 1 {
			t.Errorf("%d: %+v", i, ring)
		}
	}
}

func TestSniff(t *testing.T) {
	must(0, filepath.WalkDir(fixtures, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		want := keyring.None
		if entry.Name() == "Release.gpg" {
			want = keyring.Signatures
		} else if slices.Contains([]string{".asc", ".gpg", ".kbx"}, filepath.Ext(path)) {
			want = keyring.Keys
		}
		if got := sniff(string(must(os.ReadFile(path)))); got != want {
			t.Errorf("%s: got %d, want %d", path, got, want)
		}
		return nil
	}))
	if got := keyring.Sniff(keyring.ReadSignatures([]byte(keyFile("../repo/good/dists/stable/Release.gpg")))[0].Whole); got != keyring.Signatures {
		t.Errorf("a binary signature is %d", got)
	}
	for _, text := range []string{
		"Description: reads\n -----BEGIN PGP PUBLIC KEY BLOCK-----\n and the like\n", "Package: keys\nDescription: x\n " + keyFile("rsa.asc"),
		"ƒ is a letter, and so is ŵ, in a text of some length",
	} {
		if sniff(text) != keyring.None {
			t.Errorf("%.60q is recognised", text)
		}
	}
	noise := make([]byte, 200_000)
	must(rand.NewChaCha8([32]byte{}).Read(noise))
	for at := range len(noise) - 64 {
		if keyring.Sniff(noise[at:at+64]) != keyring.None {
			t.Errorf("%x is recognised", noise[at:at+64])
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range []string{keyFile("p256.asc"), binary("subkey-revoked.asc"), keyFile("keyring.kbx")[:1200]} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		keyring.Sniff(data)
		if len(keyring.ReadSignatures(data)) == 0 {
			t.Fatal("neither a signature nor an error")
		}
		ring, err := keyring.Read(data)
		if err != nil {
			return
		}
		for _, key := range ring.Keys {
			var again []byte
			for p := range key.Packets() {
				again = append(again, p.Whole...)
			}
			if alone, err := keyring.Read(again); err == nil && !slices.Equal(alone.Fingerprints(), []string{key.Fingerprint.String()}) {
				t.Fatalf("%s alone reads as %v", key.Fingerprint, alone.Fingerprints())
			}
		}
	})
}
