package view_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"slices"
	"strings"
	"testing"

	"debscope/internal/testkit"
	"debscope/wasm/view"
	"debscope/wasm/workspace"
)

// repository lists files, given as pairs of a path and a content, in a folder's Packages and unsigned Release.
func repository(folder string, files ...string) []string {
	var index string
	for i := 0; i < len(files); i += 2 {
		index += testkit.Index(fmt.Sprintf("tool %d; Filename: %s; Size: %d; SHA256: %s", i+1, files[i], len(files[i+1]), sha256Of(files[i+1])))
	}
	return []string{folder + "Release", testkit.FlatRelease(dated, index), folder + "Packages", index}
}

func TestPackagesAreFoundWhereAptFetchesThem(t *testing.T) {
	odd, twoFolders := repository("", "./Tool-linux.deb", "one"), repository("r/", "x86/tool.deb", "one", "arm/tool.deb", "two")
	twoSuites := slices.Concat(repository("r/old/", "./tool.deb", "one"), repository("r/new/", "./tool.deb", "two"))
	nested := slices.Concat(repository("", "./tool.deb", "one"), repository("new/", "./tool.deb", "two"))
	mirrors := slices.Concat(repository("a/", "./tool.deb", "one"), repository("b/", "./tool.deb", "one"))
	secretKey := strings.ReplaceAll(testkit.File(t, signed+"keys/rsa.asc"), "PUBLIC", "PRIVATE")
	pooled := repository("r/dists/stable/", "pool/main/tool_1_amd64.deb", "one")
	for name, c := range map[string]struct {
		repository, files []string
		want              string
	}{
		"any name":                     {odd, []string{"Tool-linux.deb", "one"}, "sound"},
		"any name, replaced":           {odd, []string{"Tool-linux.deb", "<html>"}, "failed"},
		"any name, in apt's cache":     {odd, []string{"tool_1_amd64.deb", "two"}, "failed"},
		"a flat repository in pool/":   {odd, []string{"pool/Tool-linux.deb", "two"}, "failed"},
		"two folders":                  {twoFolders, []string{"r/x86/tool.deb", "one", "r/arm/tool.deb", "two"}, "sound"},
		"two folders, swapped":         {twoFolders, []string{"r/x86/tool.deb", "two"}, "failed"},
		"two folders, another root":    {twoFolders, []string{"copy/x86/tool.deb", "two"}, "failed"},
		"two folders, one loose":       {twoFolders, []string{"tool.deb", "two"}, "sound"},
		"two folders, neither":         {twoFolders, []string{"tool.deb", "six"}, "failed"},
		"two suites":                   {twoSuites, []string{"r/old/tool.deb", "one", "r/new/tool.deb", "two"}, "sound"},
		"two suites, swapped":          {twoSuites, []string{"r/old/tool.deb", "two"}, "failed"},
		"a spare build":                {odd, []string{"old/Tool-linux.deb", "two", "Tool-linux.deb", "one"}, "named"},
		"a secret key in its place":    {odd, []string{"Tool-linux.deb", secretKey}, "named"},
		"a nested suite's build":       {nested, []string{"tool.deb", "two", "new/tool.deb", "two"}, "failed"},
		"the second of two mirrors":    {mirrors, []string{"a/tool.deb", "one", "b/tool.deb", "two"}, "failed"},
		"a pool, altered":              {pooled, []string{"r/pool/main/tool_1_amd64.deb", "two"}, "failed"},
		"a namesake elsewhere in pool": {pooled, []string{"r/pool/sid/tool_1_amd64.deb", "two"}, "named"},
	} {
		review := reviewOf(t, drop(nil, slices.Concat(c.repository, c.files)...), c.repository[0])
		got := "sound"
		if review.Verdict == "failed" {
			got = "failed"
		} else if strings.Contains(review.Sentence, c.files[0]) {
			got = "named"
		}
		expect(t, name, got, c.want)
	}
}

func TestEveryCopyOfAnUploadIsJudged(t *testing.T) {
	_, files := folder(t, "upload/good-rsa")
	var both []string
	for i := 0; i < len(files); i += 2 {
		both = append(both, "a/"+files[i], files[i+1], "b/"+files[i], files[i+1])
	}
	expect(t, "alike", reviewOf(t, withKeyring(t, both...), "a/"+changes).Verdict, "verified")
	both[slices.Index(both, "b/"+debName)+1] = "altered"
	w := withKeyring(t, both...)
	expect(t, "altered", strings.Contains(reviewOf(t, w, "a/"+changes).Sentence, "Do not trust this: "+debName+" is not the file that is listed: opened as b/"), true)
	expect(t, "health", strings.Contains(gravest(answer[view.Health](t, w, "/health")), "review-failed"), true)
}

func TestPackingsOfAnIndex(t *testing.T) {
	fresh, stale := repository("", "tool.deb", "new")[3], repository("", "tool.deb", "old")[3]
	open := func(packed string) *workspace.Workspace {
		release := testkit.FlatRelease(dated, fresh) + fmt.Sprintf(" %s %d Packages.gz\n", sha256Of(packed), len(packed))
		return drop(nil, "r/Release", release, "r/Packages", fresh, "r/Packages.gz", packed, "r/tool.deb", "new")
	}
	expect(t, "one is stale", reviewOf(t, open(gzipped(stale)), "r/Release").Verdict, "failed")

	fresh += "Package: faulty\nVersion: v1\nArchitecture: all\nFilename: f.deb\nSize: 1\nSHA256: " + sha256Sum + "\n"
	w := open(gzipped(fresh))
	expect(t, "findings", gravest(answer[view.Health](t, w, "/health?code=bad-version")), "error bad-version@9")
	expect(t, "stanzas", len(answer[view.Package](t, w, "/package/tool").Stanzas), 1)
	expect(t, "the second by itself", answer[view.Table](t, w, "/packages?in="+idOf(w, "r/Packages.gz")).Total, 2)
}

func TestAnOpenPackageIsHeldAgainstItsStanza(t *testing.T) {
	const inPool = "pool/main/h/hello-fixture/" + debName
	index, deb := testkit.File(t, signed+"repo/good/dists/stable/main/binary-amd64/Packages"), testkit.File(t, signed+"repo/good/"+inPool)
	w := drop(nil, "Packages", index, inPool, flipped(deb))
	_, rows := differences(t, w, "")
	expect(t, "compared", rows, "hello-fixture published, but another file")
	expect(t, "its view", answer[view.Package](t, w, "/package/hello-fixture").Remarks[1].Tone, "error")
	w = drop(nil, "Packages", index, "pool/main/hello/"+debName, deb)
	_, rows = differences(t, w, "")
	expect(t, "compared", rows, "hello-fixture published as built")
	expect(t, "moved", gravest(answer[view.Health](t, w, "/health")), "warning file-astray@1")
}

func gzipped(text string) string {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write([]byte(text))
	_ = packer.Close()
	return packed.String()
}

func TestTheWorstMirrorCountsInAnyOrder(t *testing.T) {
	read := func(name string) string { return testkit.File(t, signed+"repo/good/dists/stable/"+name) }
	whole, bare := []string{"a/Release", read("Release"), "a/Release.gpg", read("Release.gpg")}, []string{"b/Release", read("Release")}
	for _, files := range [][]string{slices.Concat(whole, bare), slices.Concat(bare, whole)} {
		review := reviewOf(t, withKeyring(t, files...), "a/Release")
		expect(t, files[0], review.Verdict+": "+review.Findings[1].Text, "unverified: Several copies of it are open, and this is the verdict on the worst, b/Release.")
	}
}

func TestTheSecondMirrorIsSeenEverywhere(t *testing.T) {
	w := drop(nil, slices.Concat(repository("a/", "tool.deb", "one"), repository("b/", "tool.deb", "one"),
		[]string{"a/tool.deb", "one", "b/tool.deb", "two", "spare.deb", testkit.File(t, signed+"upload/good-rsa/"+debName)})...)
	expect(t, "the package", answer[view.Package](t, w, "/package/tool").Remarks[1].Tone, "error")
	expect(t, "a link to Health", gravest(answer[view.Health](t, w, shared(t, w, "/health"))), "error file-mismatch@1")
}

func TestAnotherUploadsFileFailsNothing(t *testing.T) {
	dsc := func(content string) string {
		return "Format: 3.0 (quilt)\nSource: a\nVersion: 1-1\nChecksums-Sha256:\n " + sha256Of(content) + " 3 a_1.orig.tar.gz\n"
	}
	w := drop(nil, "old/a.dsc", dsc("one"), "old/a_1.orig.tar.gz", "one", "new/a.dsc", dsc("two"))
	expect(t, "status", reviewOf(t, w, "new/a.dsc").Artifacts[0].Status, "missing")
}

func TestARepositoryFromAddresses(t *testing.T) {
	const host, indexPath = "https://example.org/", "main/binary-amd64/Packages.gz"
	index := testkit.Index("a")
	w, packed := drop(nil), gzipped(index)
	head := release("SHA256:", "main", index) + fmt.Sprintf(" %s %d %s\n", sha256Of(packed), len(packed), indexPath)
	// The browser has undone a Content-Encoding.
	for key, file := range [][2]string{{"Release", head}, {indexPath, index}} {
		w.Open([]workspace.Input{{Key: key, Name: "example.org/" + file[0], URL: host + file[0], Content: workspace.Bytes([]byte(file[1]))}}, nil)
	}
	expect(t, "the index", reviewOf(t, w, "example.org/Release").Artifacts[0].Status, "match")
	expect(t, "addresses in a link", strings.Count(shared(t, w, "/package/a"), "src="), 2)
	expect(t, "an id from before", answer[view.Table](t, w, "/packages?in=0123&src="+host+indexPath).Total, 1)
}
