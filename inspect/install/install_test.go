package install_test

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"debscope/inspect/catalog"
	"debscope/inspect/install"
	"debscope/inspect/solve"
	"debscope/internal/testkit"
)

func plan(cat *catalog.Catalog, req solve.Request) []solve.Step {
	return solve.New(cat).Plan(req).Steps
}

func want(name string) solve.Request { return solve.Request{Targets: []solve.Target{{Name: name}}} }

func TestCostsAreWhatGoesAway(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		needs, lines := make([][]int, 10), make([]string, 10)
		for i := range needs {
			needs[i] = random.Perm(len(needs))[:1+random.IntN(3)]
			lines[i] = fmt.Sprintf("p%d; Size: %d; Depends: p%s", i, 1<<i, strings.ReplaceAll(strings.Trim(fmt.Sprint(needs[i]), "[]"), " ", ", p"))
		}
		// Each size is one bit, so a sum of sizes is a set of packages.
		reached := func(without int) (set int64) {
			for todo := []int{0}; len(todo) > 0; todo = todo[1:] {
				if i := todo[0]; i != without && set&(1<<i) == 0 {
					set, todo = set|1<<i, append(todo, needs[i]...)
				}
			}
			return set
		}
		cat := testkit.Catalog(t, testkit.Index(lines...))
		steps := plan(cat, want("p0"))
		for i, cost := range install.Costs(cat, steps, false) {
			if gone := reached(-1) &^ reached(int(steps[i].Row)); cost.Size != gone {
				t.Fatalf("seed %d: p%d takes %b with it, not %b", seed, steps[i].Row, gone, cost.Size)
			}
		}
	}
}

func TestPinningWithRealApt(t *testing.T) {
	index := testkit.Read(t, testkit.File(t, "../../testdata/samples/cudnn-index-one-line.txt")).Text()
	cat, root := testkit.Catalog(t, index), testkit.NewAptRoot(t)
	root.Write("repo/Packages", index)
	aptTakes := func(command string) string {
		output, _ := root.Run("apt-get -qq update && " + command + " --simulate")
		taken := regexp.MustCompile(`(?m)^Inst \S+ \(\S+`).FindAllString(output, -1)
		slices.Sort(taken)
		return strings.NewReplacer("Inst ", "", " (", "=").Replace(strings.Join(taken, " "))
	}
	const (
		pinned  = "cudnn-cross-aarch64=9.6.0-1 cudnn9-cross-aarch64=9.6.0-1 libcudnn9-cross-aarch64-cuda-12=9.6.0.74-1"
		drifted = "cudnn-cross-aarch64=9.6.0-1 cudnn9-cross-aarch64=9.10.2-1 libcudnn9-cross-aarch64-cuda-12=9.10.2.21-1"
	)
	req := solve.Request{Targets: []solve.Target{{Name: "cudnn-cross-aarch64", Version: "9.6.0-1"}}}
	loose := plan(cat, req)
	if got := aptTakes(install.CommandsFor(cat, req, loose).Line); got != drifted {
		t.Errorf("unpinned, apt takes %s", got)
	}
	req.Pin = true
	commands := install.CommandsFor(cat, req, plan(cat, req))
	if got := aptTakes(commands.Line); got != pinned {
		t.Errorf("with %s, apt takes %s", commands.Line, got)
	}
	root.Write("etc/apt/preferences.d/pins", commands.Preferences)
	if got := aptTakes("apt-get install cudnn-cross-aarch64"); got != pinned {
		t.Errorf("with the preferences, apt takes %s", got)
	}
	if drifts := install.Drifts(cat, loose, plan(cat, req)); len(drifts) != 2 || !install.MayDrift(cat, loose) {
		t.Errorf("got the drifts %v", drifts)
	}
}

func TestNoCommandForWhatAptWouldInterpret(t *testing.T) {
	for _, line := range []string{"-o", "a*", "a';id", "?essential", "a 1*"} {
		cat := testkit.Catalog(t, testkit.Index(line))
		req := want(cat.Row(0).Name)
		if commands := install.CommandsFor(cat, req, plan(cat, req)); commands != (install.Commands{}) {
			t.Errorf("%s gives %+v", line, commands)
		}
	}
}

func TestSha256sumReadsTheCarryInList(t *testing.T) {
	root := testkit.NewAptRoot(t)
	cat := testkit.Catalog(t, testkit.Index(
		fmt.Sprintf("a; Depends: b; Size: 4; Filename: pool/a 1.deb; SHA256: %x", sha256.Sum256([]byte("good"))), "b; Filename: ../b.deb"))
	root.Write("list", install.CarryIn(cat, plan(cat, want("a"))))
	root.Write("a 1.deb", "good")
	root.Write("b.deb", "has no hash")
	if output, ok := root.Run("sha256sum --strict -c list 2>/dev/null"); ok || output != "a 1.deb: OK\nb.deb: FAILED\n" {
		t.Errorf("got %q", output)
	}
}

func TestHasBaseSystem(t *testing.T) {
	for index, want := range map[string]bool{
		testkit.Index("app"): false,
		testkit.Index("shell; Essential: yes; Depends: libc6", "libc6", "app; Depends: gone"): true,
		testkit.Index("perl-base; Essential: yes; Pre-Depends: libcrypt1"):                    false,
		testkit.Index("vendor-keyring; Essential: yes", "app; Depends: libc6"):                false,
	} {
		if install.HasBaseSystem(testkit.Catalog(t, index)) != want {
			t.Errorf("want %v for\n%s", want, index)
		}
	}
}

func TestCarriedFilesOfOneNameStayApart(t *testing.T) {
	cat := testkit.Catalog(t, testkit.Index("a 1:2; Depends: b; Filename: a/latest.deb", "b; Filename: b/latest.deb"))
	if list := install.CarryIn(cat, plan(cat, want("a"))); !strings.Contains(list, "  a_2_amd64.deb\n") || !strings.Contains(list, "  b_1_amd64.deb\n") {
		t.Errorf("got %s", list)
	}
}

func TestAptFollowsTheCommandIntoBackports(t *testing.T) {
	const file = "; Filename: x.deb; Size: 1"
	regular, backports := testkit.Index("app 1"+file, "lib 1"+file), testkit.Index("app 2; Depends: lib (>= 2)"+file, "lib 2"+file)
	cat, root := testkit.Catalog(t, regular, backports), testkit.NewAptRoot(t)
	root.Write("repo/Packages", regular)
	root.AddRepository("backports", backports, "NotAutomatic: yes\n")
	req := solve.Request{Targets: []solve.Target{{Name: "app", Version: "2"}}, Priority: map[*catalog.File]int{cat.Files[1]: 1}}
	line := install.CommandsFor(cat, req, plan(cat, req)).Line
	if output, _ := root.Run("apt-get -qq update && " + line + " --simulate"); !strings.Contains(output, "Inst lib (2") {
		t.Errorf("%s: %s", line, output)
	}
}
