package view_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"debscope/internal/testkit"
)

// repository lists files, given as pairs of a path and a content, in a folder's Packages and unsigned Release.
func repository(folder string, files ...string) []string {
	var index string
	for i := 0; i < len(files); i += 2 {
		index += testkit.Index(fmt.Sprintf("tool %d; Filename: %s; Size: %d; SHA256: %s", i+1, files[i], len(files[i+1]), sha256Of(files[i+1])))
	}
	return []string{folder + "Release", flatRelease(dated, index), folder + "Packages", index}
}

func TestPackagesAreFoundWhereAptFetchesThem(t *testing.T) {
	odd, twoFolders := repository("", "./Tool-linux.deb", "one"), repository("r/", "x86/tool.deb", "one", "arm/tool.deb", "two")
	twoSuites := slices.Concat(repository("r/old/", "./tool.deb", "one"), repository("r/new/", "./tool.deb", "two"))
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
