package testkit

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// An AptRoot is a place where apt runs with one flat repository, and nothing of the machine's own.
type AptRoot struct {
	t   testing.TB
	Dir string
}

// NewAptRoot makes a root that has not fetched anything. Its repository is the folder "repo". It skips the test without apt.
func NewAptRoot(t testing.TB) *AptRoot {
	t.Helper()
	Need(t, "apt-get")
	root := &AptRoot{t, t.TempDir()}
	root.Write("etc/apt/sources.list", "deb [trusted=yes] file:"+root.Dir+"/repo ./\n")
	root.Write("apt.conf", `Dir "`+root.Dir+`/"; APT::Architecture "amd64"; APT::Architectures "amd64"; APT::Sandbox::User "";`)
	for _, name := range []string{"var/lib/dpkg/status", "var/lib/apt/lists/partial/.keep", "var/cache/apt/archives/partial/.keep", "etc/apt/preferences.d/none", "etc/apt/apt.conf.d/none"} {
		root.Write(name, "")
	}
	return root
}

// Write puts a file below the root.
func (root *AptRoot) Write(name, content string) {
	root.t.Helper()
	path := filepath.Join(root.Dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		root.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		root.t.Fatal(err)
	}
}

// AddRepository adds a flat repository in a folder, whose Release has some further fields.
func (root *AptRoot) AddRepository(folder, index, fields string) {
	root.t.Helper()
	root.Write("etc/apt/sources.list.d/"+folder+".list", "deb [trusted=yes] file:"+root.Dir+"/"+folder+" ./\n")
	root.Write(folder+"/Packages", index)
	root.Write(folder+"/Release", FlatRelease(fields, index))
}

// FlatRelease is the Release of a flat repository: some fields, and the hash of its one index.
func FlatRelease(fields, index string) string {
	return fmt.Sprintf("%sSHA256:\n %x %d Packages\n", fields, sha256.Sum256([]byte(index)), len(index))
}

// Run runs a shell command in the root, and returns all that it printed and whether it succeeded.
func (root *AptRoot) Run(script string) (output string, ok bool) {
	command := exec.Command("sh", "-c", script)
	command.Dir, command.Env = root.Dir, append(os.Environ(), "APT_CONFIG="+root.Dir+"/apt.conf", "LC_ALL=C")
	out, err := command.CombinedOutput()
	return string(out), err == nil
}
