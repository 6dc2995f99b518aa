package view_test

import (
	"crypto/md5"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"debscope/internal/testkit"
	"debscope/wasm/view"
)

func gravest(h *view.Health) string {
	found := slices.DeleteFunc(slices.Clone(h.Findings), func(f view.Finding) bool { return f.Severity == "note" })
	return joined(found, func(f view.Finding) string { return fmt.Sprintf("%s %s@%d", f.Severity, f.Code, f.Line) })
}

func soundStanza(name string) string {
	return "Package: " + name + "\nVersion: 1\nArchitecture: amd64\nMaintainer: Team <team@example.org>\nDescription: x\n" +
		"Filename: ./" + name + ".deb\nSize: 1000\nSHA256: " + sha256Of(payload(name)) + "\n"
}

func payload(name string) string { return strings.Repeat(name, 1000) }

// The ways in which the tools get a repository right.
const (
	aptFetches  = "apt-get -qq update && apt-get -qq -d install a b && apt-get -qq download a b"
	aptHasBoth  = "apt-get -qq update && test $(apt-get -qq --print-uris install a | wc -l) = $(grep -c '^Package: a' repo/Packages)"
	dpkgAccepts = "mkdir -p p/DEBIAN && sed '/^$/,$d' repo/Packages > p/DEBIAN/control && dpkg-deb --build p p.deb"
	dated       = "Date: Sat, 01 Jun 2024 00:00:00 UTC\n"
)

// An error claims that apt or dpkg would refuse the file or get it wrong. Each script passes without the fault.
func TestErrorsAreWhatTheToolsRefuse(t *testing.T) {
	testkit.Need(t, "dpkg-deb")
	sound := soundStanza("a") + "\n" + soundStanza("b")
	edit := func(old, replacement string) string {
		return regexp.MustCompile(old).ReplaceAllString(soundStanza("a"), replacement) + "\n" + soundStanza("b")
	}
	const after = "Description: x\n"
	for i, c := range []struct{ want, index, release, script string }{
		{"", sound, "", aptFetches + " && " + aptHasBoth + " && " + dpkgAccepts},
		{"", edit(after, "${0}MD5sum:\n"), "", aptFetches},
		{"no-colon@6", edit(after, "${0}oops\n"), "", aptFetches},
		{"bad-field-name@6", edit(after, "${0}see also: x\n"), "", dpkgAccepts},
		{"repeated-field@6", edit(after, "${0}Version: 2\n"), "", dpkgAccepts},
		{"missing-separator@9", soundStanza("a") + soundStanza("b"), "", aptFetches},
		{"no-package@10", edit(`SHA256.*\n`, "$0\nSection: x\n"), "", aptFetches},
		{"stray-continuation@10", edit(`SHA256.*\n`, "$0\n more\nSection: x\n"), "", aptFetches},
		{"bad-version@2", edit("Version: 1", "Version: v1"), "", dpkgAccepts},
		{"missing-field@1", edit("Version: 1\n", ""), "", aptFetches},
		{"missing-field@1", edit("Architecture.*\n", ""), "", dpkgAccepts},
		{"bad-relation@6", edit(after, "${0}Depends: b (>= 1\n"), "", aptFetches},
		{"bad-relation@6", edit(after, "${0}Depends: b [amd64]\n"), "", dpkgAccepts},
		{"bad-relation@6", edit(after, "${0}Conflicts: c | d\n"), "", dpkgAccepts},
		{"bad-size@7", edit("Size: 1000", "Size: 1,000"), "", aptFetches},
		{"bad-hash@8", edit("SHA256: .", "SHA256: "), "", aptFetches},
		{"bad-hash@8", strings.Replace(sound, sha256Of(payload("a")), strings.ToUpper(sha256Of(payload("a"))), 1), "", aptFetches},
		{"bad-hash@2", sound, strings.Replace(testkit.FlatRelease(dated, sound), sha256Of(sound), strings.ToUpper(sha256Of(sound)), 1), aptFetches},
		{"bad-value@1", edit("Package: a", "Package: a/b"), "", dpkgAccepts},
		{"bad-value@6", edit(after, "${0}Multi-Arch: yes\n"), "", dpkgAccepts},
		{"bad-value@6", edit(after, "${0}Essential: true\n"), "", dpkgAccepts},
		{"byte-order-mark@1", "\ufeff" + sound, "", aptFetches},
		{"file-mismatch@1", edit("SHA256: .*", "SHA256: "+sha256Of("another")), "", aptFetches},
		{"missing-filename@1", edit("Filename.*\n", ""), "", aptFetches},
		{"missing-size@1", edit("Size.*\n", ""), "", aptFetches},
		{"weak-hashes@1", edit("SHA256.*", "MD5sum: cabe45dcc9ae5b66ba86600cca6b8ba8"), "", aptFetches},
		{"hash-conflict@19", sound + "\n" + strings.Replace(soundStanza("b"), "Package: b", "Package: a", 1), "", aptHasBoth},
		{"index-mismatch@0", sound, testkit.FlatRelease(dated, strings.ToUpper(sound)), aptFetches},
		{"release-expired@2", sound, testkit.FlatRelease(dated+"Valid-Until: Sun, 02 Jun 2024 00:00:00 UTC\n", sound), aptFetches},
		{"release-in-future@1", sound, testkit.FlatRelease("Date: Sun, 01 Jun 2200 00:00:00 UTC\n", sound), aptFetches},
	} {
		t.Run(fmt.Sprint(i, c.want), func(t *testing.T) {
			t.Parallel()
			if c.release == "" {
				c.release = testkit.FlatRelease(dated, c.index)
			}
			got := gravest(answer[view.Health](t, drop(nil, "repo/Packages", c.index, "repo/Release", c.release, "repo/a.deb", payload("a")), "/health?installability=0"))
			if c.want == "" && got != "" || c.want != "" && !slices.Contains(strings.Split(got, "; "), "error "+c.want) {
				t.Errorf("got %q", got)
			}
			root := testkit.NewAptRoot(t)
			for name, content := range map[string]string{"Packages": c.index, "Release": c.release, "a.deb": payload("a"), "b.deb": payload("b")} {
				root.Write("repo/"+name, content)
			}
			if output, ok := root.Run(c.script); ok != (c.want == "") {
				t.Errorf("the tools disagree:\n%s", output)
			}
		})
	}
}

func TestSignedReleasesThatAptRefuses(t *testing.T) {
	testkit.Need(t, "gpg")
	root := testkit.NewAptRoot(t)
	index := soundStanza("a")
	root.Write("repo/Packages", index)
	root.Write("etc/apt/sources.list", "deb [signed-by="+root.Dir+"/key.gpg] file:"+root.Dir+"/repo ./\n")
	const gpg, then = "gpg --homedir keys --batch --quiet --yes --passphrase '' ", "--faked-system-time 20240601T000000 "
	keys := "mkdir -m 700 keys && " + gpg + then + "--quick-generate-key current@example.org ed25519 sign never && " +
		gpg + then + "--quick-generate-key expired@example.org ed25519 sign 30d && " + gpg + "--quick-generate-key soon@example.org rsa2048 sign 30d"
	if output, ok := root.Run(keys + " && " + gpg + "--export > key.gpg"); !ok {
		t.Fatal(output)
	}
	t.Cleanup(func() { root.Run("gpgconf --homedir keys --kill all") })
	sound, weak := testkit.FlatRelease(dated, index), fmt.Sprintf("MD5Sum:\n %x %d Packages\n", md5.Sum([]byte(index)), len(index))
	until := func(date string) string { return "Valid-Until: " + date + "\n" + sound }
	const current, later = "-u current@", "--faked-system-time 20240602T000000 "
	for _, c := range []struct{ want, release, options, edit string }{
		{"", sound, current, ""},
		{"warning key-expiring@0", sound, "-u soon@", ""},
		{"error weak-release@4", dated + weak, current, ""},
		{"error weak-release@0", dated + weak + "SHA256:\n " + sha256Sum + " 1 Sources\n", current, ""},
		{"error bad-signature@0; warning key-expiring@0", sound, "-u soon@ --digest-algo SHA1", ""},
		{"error bad-signature@0", sound, current, "s/00:00:00/00:00:01/"},
		{"error bad-signature@0", sound, current, "$d"},
		{"error bad-signature@0", sound, later + "-u expired@", ""},
		{"error bad-signature@0", sound, later + current + " --default-sig-expire 1d", ""},
		{"warning spare-signature@0", sound, later + "-u expired@ " + current, ""},
		{"error bad-signature@0; warning unsigned-text@0", sound, current, "$a more"},
		{"error byte-order-mark@1", sound, current, `1s/^/\xef\xbb\xbf/`},
		{"warning bad-date@4", testkit.FlatRelease("Suite: x\n", index), current, ""},
		{"warning bad-date@4", testkit.FlatRelease("Date: Sat, 01 Jun 2024 00:00:00 +0200\n", index), current, ""},
		{"", until("Sun, 1 Jun 2200 0:0:0 -00"), current, ""},
		{"", until("Sun Jun  1 00:00:00 2200"), current, ""},
		{"error bad-valid-until@4", until("Sun, 01 Jun 2200 00:00:00 +0200"), current, ""},
		{"error bad-valid-until@4", until("Sun, 01 Jun 2200 00:00:00 CEST"), current, ""},
		{"error bad-valid-until@4", until("01 Jun 2200 00:00:00 UTC"), current, ""},
	} {
		root.Write("Release", c.release)
		output, _ := root.Run(gpg + c.options + " --clearsign -o repo/InRelease Release && sed -i '" + c.edit + "' repo/InRelease && " +
			"rm -f var/lib/apt/lists/*_* && apt-get -qq update && apt-cache show a")
		expect(t, "apt accepts: "+c.release+output, strings.Contains(output, "Package: a"), !strings.Contains(c.want, "error"))
		w := drop(nil, "InRelease", testkit.File(t, root.Dir+"/repo/InRelease"), "Packages", index, "key", testkit.File(t, root.Dir+"/key.gpg"))
		expect(t, c.release+c.options+c.edit, gravest(answer[view.Health](t, w, "/health")), c.want)
	}
}

func TestSourcePackagesThatDpkgMisreads(t *testing.T) {
	testkit.Need(t, "dpkg-source")
	const head, files = "Format: 3.0 (native)\nSource: a\nVersion: 1\n", "Files:\n MD5 SIZE a_1.tar.gz\n"
	for want, text := range map[string]string{
		"":               head + files,
		"bad-file-line":  head + "Files:\n MD5 a_1.tar.gz\n",
		"lists-disagree": head + files + "Checksums-Sha256:\n " + sha256Sum + " 1 a_1.tar.gz\n",
		"extra-stanza":   head + "Files:\n\n" + files,
	} {
		root := testkit.NewAptRoot(t)
		root.Write("a/debian/changelog", "a (1) sid; urgency=low\n")
		root.Write("in.dsc", text)
		output, ok := root.Run(`tar -czf a_1.tar.gz a && sed "s/MD5/$(md5sum < a_1.tar.gz | cut -c-32)/; s/SIZE/$(wc -c < a_1.tar.gz)/" in.dsc > a.dsc && dpkg-source -x a.dsc out`)
		expect(t, "dpkg accepts: "+output, ok, want == "")
		found := gravest(answer[view.Health](t, drop(nil, "a.dsc", testkit.File(t, root.Dir+"/a.dsc")), "/health"))
		expect(t, found, strings.Contains(found, "error "+want), want != "")
	}
}

func TestFloodsAreCappedAndCounted(t *testing.T) {
	h := answer[view.Health](t, drop(nil, "Packages", strings.Repeat(soundStanza("a")+"\n", 1501)), "/health?limit=5000&code=repeated-stanza")
	expect(t, "flood", fmt.Sprint(h.Groups[0].Count, len(h.Findings), h.Findings[0].Context[2]), "1500 1000 {10 Package: a true}")
}

func TestOrdinaryFilesAreHealthy(t *testing.T) {
	_, upload := folder(t, "upload/good-rsa")
	_, archive := folder(t, "repo/good")
	w := withKeyring(t, slices.Concat(upload, archive, []string{"sample", testkit.File(t, "../../testdata/samples/toolkit-12.0-arm64.changes")})...)
	expect(t, "findings", gravest(answer[view.Health](t, w, "/health")), "")
}
