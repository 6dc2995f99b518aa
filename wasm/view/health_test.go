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

func flatRelease(fields, index string) string {
	return fmt.Sprintf("%sSHA256:\n %s %d Packages\n", fields, sha256Of(index), len(index))
}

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
		{"missing-filename@1", edit("Filename.*\n", ""), "", aptFetches},
		{"missing-size@1", edit("Size.*\n", ""), "", aptFetches},
		{"weak-hashes@1", edit("SHA256.*", "MD5sum: cabe45dcc9ae5b66ba86600cca6b8ba8"), "", aptFetches},
		{"hash-conflict@19", sound + "\n" + strings.Replace(soundStanza("b"), "Package: b", "Package: a", 1), "", aptHasBoth},
		{"index-mismatch@0", sound, flatRelease(dated, strings.ToUpper(sound)), aptFetches},
		{"release-expired@2", sound, flatRelease(dated+"Valid-Until: Sun, 02 Jun 2024 00:00:00 UTC\n", sound), aptFetches},
		{"release-in-future@1", sound, flatRelease("Date: Sun, 01 Jun 2200 00:00:00 UTC\n", sound), aptFetches},
	} {
		t.Run(fmt.Sprint(i, c.want), func(t *testing.T) {
			t.Parallel()
			if c.release == "" {
				c.release = flatRelease(dated, c.index)
			}
			got := gravest(answer[view.Health](t, drop(nil, "repo/Packages", c.index, "repo/Release", c.release), "/health?installability=0"))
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
	const gpg = "gpg --homedir keys --batch --quiet --yes --passphrase '' "
	if output, ok := root.Run("mkdir -m 700 keys && " + gpg + "--quick-generate-key test@example.org rsa2048 sign 30d && " + gpg + "--export > key.gpg"); !ok {
		t.Fatal(output)
	}
	t.Cleanup(func() { root.Run("gpgconf --homedir keys --kill all") })
	weak := fmt.Sprintf("%sMD5Sum:\n %x %d Packages\n", dated, md5.Sum([]byte(index)), len(index))
	for _, c := range []struct{ want, release, options, then string }{
		{"", flatRelease(dated, index), "", "true"},
		{"error weak-release@4; ", weak, "", "true"},
		{"error bad-signature@0; ", flatRelease(dated, index), "--digest-algo SHA1", "true"},
		{"error bad-signature@0; ", flatRelease(dated, index), "", "sed -i 's/00:00:00/00:00:01/' repo/InRelease"},
	} {
		root.Write("Release", c.release)
		output, ok := root.Run(gpg + c.options + " --clearsign -o repo/InRelease Release && " + c.then + " && rm -f var/lib/apt/lists/*_* && apt-get -qq update")
		expect(t, "apt accepts: "+output, ok, c.want == "")
		w := drop(nil, "InRelease", testkit.File(t, root.Dir+"/repo/InRelease"), "key", testkit.File(t, root.Dir+"/key.gpg"))
		expect(t, "findings", gravest(answer[view.Health](t, w, "/health")), c.want+"warning key-expiring@0")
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
	_, repository := folder(t, "repo/good")
	w := withKeyring(t, slices.Concat(upload, repository, []string{"sample", testkit.File(t, "../../testdata/samples/toolkit-12.0-arm64.changes")})...)
	expect(t, "findings", gravest(answer[view.Health](t, w, "/health")), "")
}
