package signature_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"debscope/inspect/signature"
	"debscope/internal/testkit"
	"debscope/parser/keyring"
)

// gpgv counts the signatures that it calls good, and that match whatever the state of their key.
func gpgv(t *testing.T, keys []byte, files ...[]byte) (goods, matches int) {
	t.Helper()
	home := t.TempDir()
	args := []string{"--homedir", home, "--status-fd", "1", "--keyring"}
	for i, content := range append([][]byte{keys}, files...) {
		args = append(args, filepath.Join(home, "file"+string(rune('0'+i))))
		succeed(os.WriteFile(args[len(args)-1], content, 0o600))
	}
	status, _ := exec.Command("gpgv", args...).Output() // Its exit code says nothing useful.
	return bytes.Count(status, []byte("] GOODSIG ")), bytes.Count(status, []byte("] VALIDSIG "))
}

func count(results []signature.Result, least signature.Grade) (n int) {
	for _, r := range results {
		if r.Grade >= least {
			n++
		}
	}
	return n
}

func TestFixturesAgainstGpgv(t *testing.T) {
	testkit.Need(t, "gpgv")
	keys := file("keys/keyring.gpg")
	for _, pattern := range []string{"upload/*/*.changes", "upload/*/*.dsc", "sig/*", "repo/*/dists/stable/*Release"} {
		for _, path := range must(filepath.Glob(fixtures + pattern)) {
			name := strings.TrimPrefix(path, fixtures)
			in, files := input(name), [][]byte{file(name)}
			if !in.Cleartext && in.Data != nil {
				files = [][]byte{in.Signatures, in.Data}
			}
			results := signature.Check(in, rings(keys), time.Now())
			goods, matches := gpgv(t, keys, files...)
			// This fault of framing is for the caller to report.
			framed := name != "sig/extra-header.changes"
			if framed && (count(results, good) > goods || count(results, warning) > matches) {
				t.Errorf("%s: gpgv finds %d good and %d matching, but got %+v", name, goods, matches, results)
			}
			mismatch := func(r signature.Result) bool { return r.Checked && !r.Matches }
			if matches == len(results) && name != "sig/not-dash-escaped.changes" && slices.ContainsFunc(results, mismatch) {
				t.Errorf("%s matches for gpgv, but got %+v", name, results)
			}
		}
	}
}

func TestNoChangedByteIsAcceptedUnlessByGpgv(t *testing.T) {
	testkit.Need(t, "gpgv")
	keys, text := file("repo/ed25519/key.gpg"), file("repo/ed25519/InRelease")
	release, all := input("repo/good/dists/stable/Release"), file("keys/keyring.gpg")
	mutate := func(name string, original, keys []byte, in func([]byte) signature.Input, beside ...[]byte) {
		loaded := rings(keys)
		if count(signature.Check(in(original), loaded, later), good) != 1 {
			t.Fatalf("%s is not good to begin with", name)
		}
		for at := range original {
			for _, b := range []byte{original[at] ^ 1, original[at] ^ 2, original[at] ^ 0x20, original[at] ^ 0x80, 0, ' ', '\n'} {
				changed := slices.Clone(original)
				if changed[at] = b; b == original[at] || count(signature.Check(in(changed), loaded, later), warning) == 0 {
					continue
				}
				if goods, _ := gpgv(t, keys, append([][]byte{changed}, beside...)...); goods == 0 {
					t.Errorf("%s: byte %d changed from %#x to %#x is accepted", name, at, original[at], b)
				}
			}
		}
	}
	mutate("cleartext", text, keys, cleartext)
	for _, found := range keyring.ReadSignatures(release.Signatures) {
		mutate("signature by "+found.Issuer.String(), found.Whole, all, func(sig []byte) signature.Input {
			return signature.Input{Data: release.Data, Signatures: sig}
		}, release.Data)
	}
}

func TestKeysAgainstGpg(t *testing.T) {
	testkit.Need(t, "gpg")
	listing := must(exec.Command("gpg", "--homedir", t.TempDir(), "--no-autostart", "--with-colons", "--show-keys",
		fixtures+"keys/keyring.gpg").Output())
	loaded := rings(file("keys/keyring.gpg"))
	var key []string
	seen := 0
	for line := range strings.Lines(string(listing)) {
		switch fields := strings.Split(line, ":"); {
		case fields[0] == "pub":
			key = fields
		case fields[0] == "fpr" && key != nil:
			got := signature.Describe(fields[9], loaded, time.Now())
			states := map[string]string{"-": "valid", "e": "expired", "r": "re"}
			if !strings.HasPrefix(got.State, states[key[1]]) || (key[6] == "") != got.Expires.IsZero() {
				t.Errorf("gpg lists %q, but got %+v", key, got)
			}
			key = nil
			seen++
		}
	}
	if seen != loaded[0].Len() {
		t.Errorf("gpg lists %d keys of %d", seen, loaded[0].Len())
	}
}
