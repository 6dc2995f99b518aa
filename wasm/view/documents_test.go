package view_test

import (
	"fmt"
	"strings"
	"testing"

	"debscope/internal/testkit"
	"debscope/wasm/view"
	"debscope/wasm/workspace"
)

var (
	md5Sum    = strings.Repeat("1a", 16)
	sha256Sum = strings.Repeat("2b", 32)
)

func mixedFiles() *workspace.Workspace {
	return drop(nil,
		"Packages", testkit.Index("alder; Source: trees; Description: short; Description-md5: "+md5Sum+"; Filename: pool/alder_1_amd64.deb; SHA256: "+sha256Sum, "saw"),
		"de", "Package: alder\nDescription-md5: "+md5Sum+"\nDescription-de: kurz\n",
		"en", "Package: alder\nDescription-md5: "+md5Sum+"\nDescription-en: short\n Grows by rivers.\n",
		"status", testkit.Index("alder; Status: hold ok installed", "oak; Status: deinstall ok config-files"),
		"Sources", "Package: trees\nBinary: alder, oak\nVersion: 1\nBuild-Depends: saw [linux-any] <!nocheck>\nFiles:\n "+md5Sum+" 7 trees_1.dsc\n",
		"upload", "Source: trees\nVersion: 1\nArchitecture: amd64\nDistribution: sid\nCloses: 12\nChanges:\n trees (1) sid; urgency=low\n .\n   * Fix (Closes: #12, #34)\n"+
			"Checksums-Sha256:\n "+sha256Sum+" 9 alder_1_amd64.deb\n")
}

func TestTranslationsAndStatesJoinTheCatalog(t *testing.T) {
	w := mixedFiles()
	expect(t, "long description", answer[view.Table](t, w, "/packages?q=rivers+state=installed").Total, 1)
	alder := answer[view.Package](t, w, "/package/alder")
	expect(t, "package", fmt.Sprint(alder.Remarks[0].Text, " ", alder.Description[0].Spans[0].Text, " ", alder.SourceRoute), "dpkg's state of this version: installed. Grows by rivers. /source/trees?version=1")
}

func TestSourcesLinkToBinariesAndBack(t *testing.T) {
	w := mixedFiles()
	source := answer[view.Source](t, w, "/source/trees")
	expect(t, "binaries", joined(source.Binaries, func(b view.Binary) string { return b.Route }), "/package/alder; /package/oak")
	saw := source.Relations[0].Clauses[0][0]
	expect(t, "build dependency", saw.State+saw.Restriction, "found [linux-any] <!nocheck>")
	needing := answer[view.Package](t, w, "/package/saw").Dependents[0]
	expect(t, needing.Route, answer[view.Table](t, w, needing.Route).Total, needing.Count)
}

func TestHashesAndFileNamesAreFoundEverywhere(t *testing.T) {
	w := mixedFiles()
	for q, want := range map[string]string{
		strings.ToUpper(sha256Sum): "1 upload lists alder_1_amd64.deb",
		"alder_1_amd64.deb":        "1 upload lists alder_1_amd64.deb",
		"trees_1.dsc":              "0 1 source package has it",
		idOf(w, "status"):          "0 status is this file",
	} {
		table := answer[view.Table](t, w, "/packages?q="+q)
		expect(t, q, fmt.Sprint(table.Total, " ", joined(table.Mentions, func(m view.Mention) string { return m.Where + " " + m.What })), want)
	}
}

func TestUploadLinksItsBugs(t *testing.T) {
	w := mixedFiles()
	review := answer[view.Review](t, w, "/review/"+idOf(w, "upload"))
	urls := joined(review.Changelog[0].Items[0].Spans, func(s view.Span) string { return s.URL })
	expect(t, "links", urls, "; https://bugs.debian.org/12; ; https://bugs.debian.org/34; ")
	expect(t, "about", review.About, "For amd64, to sid.")
}

func TestLanding(t *testing.T) {
	w := mixedFiles()
	for want, keys := range map[string][]int{"/packages": {0, 4}, "/sources": {4}, "/review/" + idOf(w, "upload"): {0, 5}} {
		expect(t, "landing", view.Landing(w.Snapshot(workspace.Hashed), keys), want)
	}
}
