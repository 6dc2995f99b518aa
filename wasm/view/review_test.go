package view_test

import (
	"bytes"
	"io/fs"
	"net/url"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"debscope/internal/testkit"
	"debscope/wasm/view"
	"debscope/wasm/workspace"
)

const (
	signed  = "../../testdata/signed/"
	changes = "hello-fixture_1.0-1_amd64.changes"
	debName = "hello-fixture_1.0-1_all.deb"
)

// folder gives the files below a folder of fixtures as pairs for drop: its keys, and the rest.
func folder(t *testing.T, dir string) (keys, others []string) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(signed+dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && strings.HasPrefix(name, "key") {
			keys = append(keys, name, testkit.File(t, signed+dir+"/"+name))
		} else if err == nil && !entry.IsDir() {
			others = append(others, name, testkit.File(t, signed+dir+"/"+name))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return keys, others
}

func withKeyring(t *testing.T, files ...string) *workspace.Workspace {
	t.Helper()
	return drop(drop(nil, files...), "keyring", testkit.File(t, signed+"keys/keyring.gpg"))
}

func reviewOf(t *testing.T, w *workspace.Workspace, name string) *view.Review {
	t.Helper()
	return answer[view.Review](t, w, "/review/"+idOf(w, name))
}

func TestVerdicts(t *testing.T) {
	for _, line := range strings.Split(strings.TrimSpace(testkit.File(t, signed+"verdicts.tsv")), "\n")[1:] {
		c := strings.Split(line, "\t")
		t.Run(c[0], func(t *testing.T) {
			parts := strings.SplitN(c[0], "/", 3)
			name := parts[len(parts)-1]
			keys, files := []string{}, []string{name, testkit.File(t, signed+c[0])}
			if len(parts) == 3 {
				keys, files = folder(t, path.Join(parts[:2]...))
			}
			if c[1] != "-" {
				keys = []string{"keys", testkit.File(t, signed+c[1])}
			}
			review := reviewOf(t, drop(drop(nil, files...), keys...), name)
			got := map[bool]string{true: review.Verdict, false: review.SignatureVerdict}[len(parts) == 3]
			if !slices.Contains(strings.Split(c[2], "|"), got) {
				t.Errorf("got %s, want %s: %+v", got, c[2], review.Findings)
			}
		})
	}
}

func TestKeysCountOnlyWhenAccepted(t *testing.T) {
	_, files := folder(t, "upload/good-rsa")
	w := drop(nil, append(files, "key", testkit.File(t, signed+"keys/rsa.asc"))...)
	review := reviewOf(t, w, changes)
	expect(t, "key with the documents", review.Verdict, "unverified")
	w.Confirm([]string{review.Signatures[0].Fingerprint})
	expect(t, "confirmed", reviewOf(t, w, changes).Sentence, "Signed by Fixture rsa <rsa@example.org>; all 5 files are here and match.")
	w.Close(slices.Index(files, debName) / 2)
	expect(t, "file closed", reviewOf(t, w, changes).Verdict, "incomplete")
	w.Close(len(files) / 2)
	expect(t, "key closed", reviewOf(t, w, changes).Verdict, "unverified")
}

func TestUploadsAsPeopleHaveThem(t *testing.T) {
	_, files := folder(t, "upload/good-rsa")
	at := slices.Index(files, changes) + 1
	edited := func(edit func(text string) string) []string {
		return slices.Replace(slices.Clone(files), at, at+1, edit(files[at]))
	}
	unindent := strings.NewReplacer("\n     ", "\n", "\n   ", "\n", "\n ", "\n", "\n\n", "\n").Replace
	for name, c := range map[string]struct {
		files []string
		want  string
	}{
		"renamed by the browser": {slices.Replace(slices.Clone(files), slices.Index(files, debName), slices.Index(files, debName)+1, "x (1).deb"), "verified"},
		"an altered twin":        {append(slices.Clone(files), debName, "altered"), "failed"},
		"mail headers":           {edited(func(s string) string { return "From: a@example.org\nSubject: Accepted\n\n" + s }), "warning"},
		"fields after":           {edited(func(s string) string { return s + "\nUrgency: high\n" }), "failed"},
		"unindented":             {edited(unindent), "warning"},
		"unindented and edited":  {edited(func(s string) string { return strings.Replace(unindent(s), "medium", "high", 1) }), "unverified"},
	} {
		expect(t, name, reviewOf(t, withKeyring(t, c.files...), changes).Verdict, c.want)
	}
}

func TestRepositoriesAsPeopleHaveThem(t *testing.T) {
	read := func(name string) string { return testkit.File(t, signed+"repo/"+name) }
	const list = "host_dists_stable_main_binary-amd64_Packages.gz"
	release := read("good/dists/stable/InRelease")
	index, altered := read("good/dists/stable/main/binary-amd64/Packages"), read("packages-mismatch/dists/stable/main/binary-amd64/Packages")
	unsigned := "Suite: other\nDate: Sat, 01 Jun 2024 00:00:00 UTC\nSHA256:\n " + sha256Of(altered) + " 534 Packages\n"
	for name, c := range map[string]struct {
		files []string
		want  string
	}{
		"apt's lists":                 {[]string{"host_dists_stable_InRelease", release, list, gzipped(index)}, "verified match"},
		"apt's lists, altered":        {[]string{"host_dists_stable_InRelease", release, list, gzipped(altered)}, "failed mismatch"},
		"no path":                     {[]string{"InRelease", release, "download", gzipped(index)}, "verified match"},
		"no path, altered":            {[]string{"InRelease", release, "download", altered}, "warning missing"},
		"the end of a path, altered":  {[]string{"InRelease", release, "x/main/binary-amd64/Packages", altered}, "failed mismatch"},
		"another suite's":             {[]string{"InRelease", release, "dists/sid/main/binary-amd64/Packages", altered}, "warning missing"},
		"vouched for by no signature": {[]string{"InRelease", release, "download", altered, "Release", unsigned}, "warning missing"},
		"an altered package":          {[]string{"InRelease", release, "Packages", index, debName, "altered"}, "failed match"},
	} {
		review := reviewOf(t, withKeyring(t, c.files...), c.files[0])
		expect(t, name, review.Verdict+" "+review.Artifacts[0].Status, c.want)
	}
}

func TestPackageViewSaysWhoVouches(t *testing.T) {
	for dir, want := range map[string]string{"good": "good", "packages-mismatch": "error", "expired": "error"} {
		_, files := folder(t, "repo/"+dir)
		expect(t, dir, answer[view.Package](t, withKeyring(t, files...), "/package/hello-fixture").Remarks[0].Tone, want)
	}
}

func TestReport(t *testing.T) {
	_, files := folder(t, "upload/artifact-missing")
	index := testkit.Index("old-name 1.1-1; Source: hello-fixture; Architecture: all")
	w := withKeyring(t, append(files, "Packages", index, "[a](b)|<c>", "stray")...)
	report := []byte(exported(t, w, "/review/"+idOf(w, changes), "md"))
	golden(t, "report.md", bytes.Replace(report, []byte("on "+reviewOf(t, w, changes).Day), []byte("on DAY"), 1))
}

// flipped alters a byte of a package's data, and leaves its control file readable.
func flipped(deb string) string { return deb[:len(deb)-30] + "?" + deb[len(deb)-29:] }

func TestNoAlteredFileSlipsPast(t *testing.T) {
	read := func(name string) string { return testkit.File(t, signed+"repo/good/"+name) }
	index, packed := read("dists/stable/main/binary-amd64/Packages"), read("dists/stable/main/binary-amd64/Packages.xz")
	deb := read("pool/main/h/hello-fixture/" + debName)
	for name, c := range map[string]struct {
		files []string
		want  string
	}{
		"a package under apt's name":    {[]string{"hello-fixture_0%3a1.0-1_all.deb", "cut"}, "failed"},
		"a package under any name":      {[]string{"download", flipped(deb)}, "failed"},
		"another suite's in the pool":   {[]string{"pool/other/" + debName, flipped(deb)}, "warning"},
		"an index that was emptied":     {[]string{"Packages (1)", ""}, "warning"},
		"an error page for an index":    {[]string{"Packages.gz", "<html>"}, "warning"},
		"an index by hash":              {[]string{"main/binary-amd64/by-hash/SHA256/" + sha256Of(packed), packed[:100]}, "failed"},
		"an index that does not unpack": {[]string{"download", packed + "junk"}, "warning"},
		"an index posing as a status":   {[]string{"download", "Package: x\nStatus: install ok installed\n\n" + index}, "warning"},
	} {
		w := withKeyring(t, append([]string{"InRelease", read("dists/stable/InRelease"), "Packages", index}, c.files...)...)
		expect(t, name, reviewOf(t, w, "InRelease").Verdict, c.want)
	}
}

func TestUnrelatedFilesFailNothing(t *testing.T) {
	keys, files := folder(t, "repo/ed25519")
	w := drop(drop(nil, append(files, "Packages.xz", testkit.File(t, signed+"repo/good/dists/stable/main/binary-amd64/Packages.xz"))...), keys...)
	expect(t, "another index beside a flat repository", reviewOf(t, w, "InRelease").Verdict, "warning")
	w = withKeyring(t, "Release", testkit.File(t, signed+"repo/good/dists/stable/Release"), "notes.asc", testkit.File(t, signed+"repo/expired/dists/stable/Release.gpg"))
	expect(t, "another file's signature", reviewOf(t, w, "Release").Verdict, "unverified")
}

func TestAKeyInOneTextWithADocumentIsNotAccepted(t *testing.T) {
	_, files := folder(t, "upload/good-rsa")
	w := drop(drop(nil, files...), "mail", testkit.File(t, signed+"keys/rsa.asc")+files[slices.Index(files, changes)+1])
	expect(t, "verdict", reviewOf(t, w, changes).Verdict, "unverified")
}

func TestALinkNeverCarriesAStaleKey(t *testing.T) {
	_, files := folder(t, "upload/key-revoked")
	w := withKeyring(t, append(files, "stale", testkit.File(t, signed+"keys/revoked-before-revocation.gpg"))...)
	for _, file := range answer[view.Received](t, drop(nil), "/received?route="+url.QueryEscape(shared(t, w, "/review/"+idOf(w, changes)))).Wanted {
		expect(t, "carried", file.Name == "stale", false)
	}
}

func TestReleasesAsScriptsWriteThem(t *testing.T) {
	sound := testkit.FlatRelease(dated, "")
	for name, c := range map[string]struct {
		release string
		failed  bool
	}{
		"a second Date":           {dated + sound, false},
		"itself, in two sizes":    {sound + " " + sha256Sum + " 9 Release\nSHA1:\n " + sha256Sum[:40] + " 5 Release\n", false},
		"a second list":           {sound + testkit.FlatRelease("", "x"), true},
		"expired, in short forms": {"Valid-Until: Sun, 2 Jun 2024 0:0:0 -00\n" + sound, true},
	} {
		expect(t, name, reviewOf(t, drop(nil, "Release", c.release), "Release").Verdict == "failed", c.failed)
	}
}
