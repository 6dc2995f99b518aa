package workspace_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"slices"
	"testing"

	"debscope/inspect/catalog"
	"debscope/internal/testkit"
	"debscope/wasm/workspace"
)

func input(key int, text string) []workspace.Input {
	return []workspace.Input{{Key: key, Name: "file", Content: workspace.Bytes([]byte(text))}}
}

func longIndex() string {
	lines := make([]string, 20_000)
	for i := range lines {
		lines[i] = fmt.Sprint("p", i)
	}
	return testkit.Index(lines...)
}

func TestCutFileLeavesNoRows(t *testing.T) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write([]byte(longIndex()))
	_ = packer.Close()

	previewed := false
	w := workspace.New(func(workspace.Status) {})
	after := w.Open(input(1, packed.String()[:packed.Len()-100]), func(s *workspace.Snapshot) { previewed = s.Loading && s.Files[0].Index != nil })
	if file := after.Files[0]; !previewed || file.Err == nil || file.Index != nil || after.Loading {
		t.Errorf("previewed: %v; then %+v", previewed, file)
	}
}

func TestCancelKeepsWhatWasOpen(t *testing.T) {
	w := workspace.New(func(workspace.Status) {})
	w.Open(input(1, testkit.Index("kept")), nil)
	slow := input(2, longIndex())
	slow[0].Content = onRead{slow[0].Content, w.Cancel}
	if files := w.Open(slow, nil).Files; len(files) != 1 || files[0].Key != 1 {
		t.Errorf("got %+v", files)
	}
}

type onRead struct {
	workspace.Content
	do func()
}

func (c onRead) ReadAt(p []byte, offset int64) (int, error) {
	c.do()
	return c.Content.ReadAt(p, offset)
}

func TestCopyTakesOverWhenTheFirstCloses(t *testing.T) {
	w := workspace.New(func(workspace.Status) {})
	w.Open(input(1, "Package: a\n"), nil)
	files := w.Open(input(2, "Package: a\n"), nil).Files
	// From sha256sum.
	if files[1].ID() != "fa07db62b48a0f9848538c43" || files[0].Index == nil || files[1].Index != nil {
		t.Errorf("got %+v", files[1])
	}
	w.Close(1)
	if files = w.Snapshot(workspace.Hashed).Files; len(files) != 1 || files[0].Index == nil {
		t.Errorf("got %+v", files)
	}
}

func TestIndexesGetLabelsThatTellThemApart(t *testing.T) {
	var inputs []workspace.Input
	for i, name := range []string{"lists/a.org_debian_dists_sid_main_binary-arm64_Packages.lz4", "dists/sid/main/source/Sources", "Packages", "Packages", "Packages", "status"} {
		text := testkit.Index(fmt.Sprintf("p%d; Filename: pool/%s/p/p/p.deb", i, map[bool]string{true: "main", false: "contrib"}[i < 4]))
		inputs = append(inputs, workspace.Input{Key: i, Name: name, Content: workspace.Bytes([]byte(text))})
	}
	var labels []string
	for _, file := range workspace.New(func(workspace.Status) {}).Open(inputs, nil).Files {
		labels = append(labels, file.Label())
	}
	want := []string{"sid main arm64", "sid main source", "Packages (main, amd64)", "Packages (main, amd64, no. 2)", "Packages (contrib, amd64)", "status"}
	if !slices.Equal(labels, want) {
		t.Errorf("got %q", labels)
	}
}

func TestAScopeForEachArchitectureIsKept(t *testing.T) {
	s := workspace.New(func(workspace.Status) {}).Open(input(0, testkit.Index("a")), nil)
	files := []*catalog.File{s.Files[0].Index}
	first := s.Scope(files, "")
	for i := range 12 {
		s.Scope(files, fmt.Sprint("arch", i))
	}
	if s.Scope(files, "") != first {
		t.Error("the first scope was built again")
	}
}
