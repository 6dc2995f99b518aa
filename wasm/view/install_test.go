package view_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"debscope/internal/testkit"
	"debscope/wasm/view"
	"debscope/wasm/workspace"
)

func baseIndex() string {
	return testkit.Index("base-files 12; Essential: yes", "app; Depends: lib, mta; Recommends: extra; Size: 1", "lib 2; Size: 10", "extra; Size: 100",
		"big; Provides: mta; Priority: standard; Size: 1000", "small; Provides: mta; Priority: optional", "broken; Depends: gone", "suite; Depends: broken")
}

func planned(t *testing.T, w *workspace.Workspace, route string) (*view.Install, string) {
	t.Helper()
	plan := answer[view.Install](t, w, route)
	return plan, joined(plan.Packages, func(p view.PlannedPackage) string { return strings.TrimSuffix(p.Name+" "+p.Version+"<"+p.Via, "<") })
}

func release(fields string, indexes ...string) string {
	for i := 0; i < len(indexes); i += 2 {
		fields += fmt.Sprintf("\n %s %d %s/binary-amd64/Packages", sha256Of(indexes[i+1]), len(indexes[i+1]), indexes[i])
	}
	return "Origin: X\nDate: Sat, 01 Jun 2024 00:00:00 UTC\n" + fields + "\n"
}

func TestPlansFollowTheirParameters(t *testing.T) {
	w := drop(nil, "Packages", baseIndex(), "status", testkit.Index("small; Provides: mta; Status: install ok installed", "lib 1; Status: deinstall ok config-files"))
	for route, want := range map[string]string{
		"app":                             "app 1; big 1<app; extra 1<app; lib 2<app",
		"app?recommends=0&prefer=small":   "app 1; lib 2<app; small 1<app",
		"app?without=extra,big":           "app 1; lib 2<app; small 1<app",
		"lib,extra":                       "extra 1; lib 2",
		"app?status=" + idOf(w, "status"): "app 1; extra 1<app; lib 2<app",
	} {
		_, got := planned(t, w, "/install/"+route)
		expect(t, route, got, want)
	}
	plan, _ := planned(t, w, "/install/app?why=big")
	expect(t, "download", plan.DownloadSize, 1111)
	_, other := planned(t, w, plan.Why.Alternatives[1].Route)
	expect(t, "the other provider", other, "app 1; extra 1<app; lib 2<app; small 1<app")
	expect(t, "graph", joined(answer[view.Graph](t, w, plan.GraphRoute).Nodes, func(n view.GraphNode) string { return n.Name }), "app; lib; mta; extra; big")
	plan, _ = planned(t, w, "/install/app?without=lib")
	expect(t, "left out", fmt.Sprint(*plan.Installable, plan.Obstacle.Cause), "falseIt needs lib, which you left out.")
}

func TestReleasesShapeThePlan(t *testing.T) {
	backports := testkit.Index("lib 3")
	w := drop(nil, "a", baseIndex(), "b", backports,
		"one", release("Codename: one\nComponents: main contrib\nSHA256:", "main", baseIndex(), "contrib", "absent"),
		"two", release("Codename: one-backports\nNotAutomatic: yes\nButAutomaticUpgrades: yes\nSHA256:", "main", backports))
	plan, got := planned(t, w, "/install/lib")
	expect(t, "NotAutomatic", got, "lib 2")
	expect(t, "caveats", joined(plan.Caveats, func(r view.Remark) string { return r.Text }), "Not open, although a Release lists it: contrib of X one.")
	plan, _ = planned(t, drop(nil, "old", baseIndex(), "new", testkit.Index("base-files 13")), "/install/lib")
	expect(t, "mixed", strings.Contains(plan.Caveats[0].Text, "mix suites"), true)
}

func TestPartialInputStillGetsAPlan(t *testing.T) {
	w := drop(nil, "Packages", testkit.Index("driver; Depends: firmware, libc6 (>= 2)", "firmware"))
	plan, got := planned(t, w, "/install/driver")
	expect(t, "plan", fmt.Sprint(got, plan.Elsewhere, plan.Partial, *plan.Installable, len(plan.Caveats)), "driver 1; firmware 1<driver[{libc6 (>= 2) driver}] true false 1")
	expect(t, "installability", answer[view.Installability](t, w, "/installability").Partial, true)
}

func TestInstallabilityGroupsByCause(t *testing.T) {
	w := drop(nil, "Packages", baseIndex()+testkit.Index("a; Depends: lib (>= 5)"))
	rows := answer[view.Installability](t, w, "/installability").Rows
	expect(t, "rows", joined(rows, func(r view.Uninstallable) string { return fmt.Sprint(r.Name, len(r.Chains[0]), " ", r.Cause) }),
		"broken1 No open index has gone for amd64.; suite2 No open index has gone for amd64.; a1 Nothing meets lib (>= 5); there is lib 2.")
}

func TestAPinnedPlanTravelsInALink(t *testing.T) {
	sender := drop(nil, "pasted", testkit.File(t, "../../testdata/samples/cudnn-index-one-line.txt"))
	for _, route := range []string{"/install/cudnn-cross-aarch64?version=9.6.0-1&pin=1", "/install/cudnn-cross-aarch64?version=9.6.0-1"} {
		own, want := planned(t, sender, route)
		received, got := planned(t, drop(nil), shared(t, sender, route))
		expect(t, route, fmt.Sprint(got, received.Remarks), fmt.Sprint(want, own.Remarks))
	}
}

func remarksOf(plan *view.Install) string {
	return plan.Tone + ": " + joined(plan.Remarks, func(r view.Remark) string { return r.Text })
}

func TestAStatusFileDecidesTheArchitecture(t *testing.T) {
	const installed = "; Status: install ok installed; Architecture: arm64"
	amd, status := testkit.Index("a 2; Depends: b", "b 2", "c"), testkit.Index("dpkg"+installed, "b 3"+installed)
	w := drop(nil, "amd", amd, "arm", testkit.Index("a 1; Depends: b; Architecture: arm64", "b 3; Architecture: arm64"), "status", status)
	plan, got := planned(t, w, "/install/a?status="+idOf(w, "status"))
	expect(t, "plan", got+" "+plan.Packages[0].Arch, "a 1 arm64")
	_, err := view.Answer(drop(nil, "amd", amd, "status", status), "/install/a?status="+idOf(w, "status"), false)
	expect(t, "no index for it", fmt.Sprint(err), "the status file is for arm64, but the open indexes are for amd64")
}

func TestAPlanSaysWhereAptWouldDoOtherwise(t *testing.T) {
	const installed = "; Status: install ok installed"
	w := drop(nil,
		"amd", testkit.Index("dpkg; Essential: yes", "z 2; Multi-Arch: same", "app; Depends: z (>= 2)", "evil; Conflicts: dpkg", "p; Provides: v", "q; Provides: v", "wine; Depends: wine32"),
		"i386", testkit.Index("wine32; Architecture: i386; Multi-Arch: foreign"),
		"status", testkit.Index("dpkg; Essential: yes"+installed, "z 1; Multi-Arch: same"+installed, "z 1; Multi-Arch: same; Architecture: i386"+installed))
	for route, want := range map[string]string{
		"evil?status=" + idOf(w, "status"): "error: It removes 1 installed package",
		"app?status=" + idOf(w, "status"):  "warning: apt will also have to upgrade or remove z:i386",
		"v":                                "good: 2 packages provide v",
		"wine":                             "error: wine32 is open for i386",
	} {
		plan, _ := planned(t, w, "/install/"+route)
		expect(t, remarksOf(plan), strings.HasPrefix(remarksOf(plan), want), true)
	}
}

func TestEveryTabOfAPackageHasAnAnswer(t *testing.T) {
	w := drop(nil, "amd", testkit.Index("a 2", "b 2"), "arm", testkit.Index("a 3; Architecture: arm64"),
		"status", testkit.Index("a 1; Status: install ok installed", "local; Status: install ok installed"))
	for _, route := range []string{"a?version=1", "a?version=2", "a?version=3", "local"} {
		for _, tab := range answer[view.Package](t, w, "/package/"+route).Subject.Tabs {
			if _, err := view.Answer(w, tab.Route, false); err != nil {
				t.Errorf("%s: %v", tab.Route, err)
			}
		}
	}
	_, got := planned(t, w, "/install/a=3")
	expect(t, "name=version", got, "a 3")
}

func TestHealthChecksEveryArchitecture(t *testing.T) {
	w := drop(nil, "amd", testkit.Index("dpkg; Essential: yes", "a", "b"), "arm", testkit.Index("dpkg; Essential: yes; Architecture: arm64", "a; Depends: b; Architecture: arm64"))
	found := answer[view.Health](t, w, "/health?code=uninstallable").Findings
	expect(t, "findings", joined(found, func(f view.Finding) string { return f.Route }), "/installability?q=a&arch=arm64")
	expect(t, "its view", answer[view.Installability](t, w, found[0].Route).Total, 1)
}

func TestAReceiverCanGoBackToTheSharedPlan(t *testing.T) {
	link := shared(t, drop(nil, "Packages", baseIndex()), "/install/app?recommends=0")
	_, err := view.Answer(drop(nil), strings.Replace(link, "recommends=0", "recommends=1", 1), false)
	var failure *view.Failure
	if !errors.As(err, &failure) || failure.Instead == nil {
		t.Fatalf("no way back from: %v", err)
	}
	_, got := planned(t, drop(nil), failure.Instead.Route)
	expect(t, "the shared plan", got, "app 1; big 1<app; lib 2<app")
}

func TestAPlanDoubtsFaultyInput(t *testing.T) {
	const installed = "; Status: install ok installed"
	w := drop(nil, "Packages", testkit.Index("a", "gone", "twice; SHA256: aa", "twice; SHA256: bb"), "status", testkit.Index(
		"dpkg"+installed, "needy; Depends: gone, tool"+installed, "tool; Architecture: i386; Multi-Arch: foreign"+installed))
	for route, want := range map[string]string{
		"a?status=" + idOf(w, "status"):    "warning: apt installs nothing until apt-get --fix-broken install has mended this system: needy lacks gone.",
		"gone?status=" + idOf(w, "status"): "good: ",
		"twice":                            "warning: The indexes list different files for twice 1.",
	} {
		plan, _ := planned(t, w, "/install/"+route)
		expect(t, remarksOf(plan), strings.HasPrefix(remarksOf(plan), want), true)
	}
}
