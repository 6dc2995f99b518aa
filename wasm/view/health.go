package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"debscope/inspect/catalog"
	"debscope/inspect/health"
	"debscope/inspect/words"
	"debscope/parser"
	"debscope/parser/deb822"
	"debscope/parser/diag"
	"debscope/wasm/workspace"
)

// Health is what is wrong with the open files.
type Health struct {
	Sentence string `json:"sentence"`
	Tone     string `json:"tone"`
	// Groups count the findings by code, gravest first, including those past the cap.
	Groups   []FindingGroup `json:"groups"`
	Total    int            `json:"total"`
	Findings []Finding      `json:"findings"`
}

// A FindingGroup is all the findings of one code.
type FindingGroup struct {
	Code     string        `json:"code"`
	Severity diag.Severity `json:"severity"`
	Title    string        `json:"title"`
	Hint     string        `json:"hint"`
	Count    int           `json:"count"`
}

// A Finding is one thing that is wrong.
type Finding struct {
	Diagnostic
	File string `json:"file"`
	// Label is the file's short name.
	Label string `json:"label" csv:"-"`
	// Context is the text around the line.
	Context []Line `json:"context"`
	Route   string `json:"route,omitempty"`
}

// A located is a diagnostic, and the text that its line is in.
type located struct {
	diag.Diagnostic
	file *workspace.File
	// unrepaired is set if the line is one of a damaged copy as it came.
	unrepaired bool
	// arch is the architecture that was checked, where there are several.
	arch string
}

type findings struct {
	list   []located
	counts map[*diag.Rule]int
	said   map[string]bool
}

func (f *findings) add(file *workspace.File, list *diag.List) {
	for d := range list.All() {
		f.list = append(f.list, located{Diagnostic: d, file: file})
	}
	for rule, n := range list.Counts() {
		f.counts[rule] += n
	}
}

func healthView(r *request) (*Health, error) {
	found := &findings{counts: map[*diag.Rule]int{}, said: map[string]bool{}}
	for _, file := range r.chosenFiles() {
		if !file.Loading {
			r.checkPlace(found, file)
		}
	}
	for _, file := range distinct(r.chosenFiles(), func(f *workspace.File) bool { return f.Doc != nil }) {
		r.checkText(found, file)
	}
	for _, scope := range []*workspace.Scope{r.allIndexes(), r.sources()} {
		twins := workspace.Memo(scope, "twins", nil, func() map[*catalog.File]*diag.List { return health.Twins(scope.Catalog) })
		for _, file := range scope.Files {
			if twins[file] != nil {
				found.add(r.Owner(file), twins[file])
			}
		}
	}
	if err := r.checkInstallability(found); err != nil {
		return nil, err
	}

	gravity := func(a, b *diag.Rule) int {
		order := []diag.Severity{diag.Error, diag.Warning, diag.Note}
		return cmp.Or(slices.Index(order, a.Severity)-slices.Index(order, b.Severity), strings.Compare(a.Code, b.Code))
	}
	slices.SortStableFunc(found.list, func(a, b located) int { return gravity(a.Rule, b.Rule) })
	view, shown, most := &Health{}, map[*diag.Rule]int{}, r.number("each", len(found.list))
	listed := slices.DeleteFunc(found.list, func(d located) bool {
		if len(view.Groups) == 0 || view.Groups[len(view.Groups)-1].Code != d.Code {
			view.Groups = append(view.Groups, FindingGroup{d.Code, d.Severity, d.Title, d.Hint, found.counts[d.Rule]})
		}
		if r.text("code") != "" && r.text("code") != d.Code || r.text("q") != "" && !r.wants(d.file.Name+" "+d.Message, nil) {
			return true
		}
		shown[d.Rule]++
		return shown[d.Rule] > most
	})
	view.Total, view.Findings = len(listed), page(r, listed, finding)
	view.conclude()
	return view, nil
}

// checkPlace holds a file against the others. Its copies and packings are each checked, but say the same thing only once.
func (r *request) checkPlace(found *findings, file *workspace.File) {
	desk, report := r.Desk(), &diag.List{}
	switch kind := file.Kind(); {
	case r.isRefused(file):
		report.Add(health.Unreadable, 0, "%s", words.Sentence(file.Err.Error()))
	case kind == parser.KindPackages || kind == parser.KindSources || kind == parser.KindTranslation:
		health.Index(desk.Desk, desk.Judged(file), report)
	case kind == parser.KindRelease:
		health.Release(desk.Desk, desk.Judged(file), report)
	case kind.ListsFiles():
		health.Upload(desk.Desk, desk.Judged(file), report)
	}
	r.used[file] = r.used[file] || file.IsMetadata()
	if said := fmt.Sprint(file.Text, slices.Collect(report.All())); !found.said[said] {
		found.said[said] = true
		found.add(file, report)
	}
}

func (r *request) checkText(found *findings, file *workspace.File) {
	found.add(file, workspace.Memo(file, "health", nil, func() *diag.List { return health.Document(file.Doc) }))
	// What the repair mended is still wrong with the file.
	if file.Doc.Repair != nil && file.Doc.Signed == nil {
		for d := range file.Doc.Repair.Original.Diagnostics.All() {
			if slices.Contains([]*diag.Rule{deb822.NoColon, deb822.MissingSeparator, deb822.StrayContinuation, deb822.RepeatedField}, d.Rule) {
				found.list = append(found.list, located{Diagnostic: d, file: file, unrepaired: true})
				found.counts[d.Rule]++
			}
		}
	}
}

// checkedArchs bounds the work, as each architecture costs a pass over all the packages.
const checkedArchs = 12

// checkInstallability checks each architecture of the indexes by itself, or only the one that is asked for.
func (r *request) checkInstallability(found *findings) error {
	all := r.allIndexes()
	if all.Len() == 0 || !r.flag("installability", true) {
		return nil
	}
	archs := all.Archs
	if len(archs) == 0 || r.text("arch") != "" {
		archs = []string{r.indexes().Native}
	}
	if len(archs) > checkedArchs {
		report := &diag.List{}
		report.Add(health.PartialInput, 0, "Installability was checked only for the %d commonest architectures.", checkedArchs)
		found.add(r.Owner(all.Files[0]), report)
	}
	for _, arch := range archs[:min(len(archs), checkedArchs)] {
		scope, prefix := r.narrow(r.indexFiles(), arch), ""
		if len(archs) > 1 {
			prefix = "For " + arch + ": "
		}
		c, err := r.checkAll(scope)
		if err != nil {
			return err
		}
		in, reports := r.inputOf(scope), map[*catalog.File]*diag.List{}
		for _, file := range scope.Files {
			reports[file] = &diag.List{}
		}
		in.mixedSuites = nil
		for _, remark := range in.remarks() {
			reports[scope.Files[0]].Add(health.PartialInput, 0, "%s", prefix+remark.Text)
		}
		for _, b := range c.broken {
			if e := scope.Row(b.Row); !in.lacksBase || !isAbsence(b.Cause) {
				reports[e.File].Add(health.Uninstallable, e.Line(), "%s %s: %s", e.Name, e.Version, prefix+c.causes[int32(b.Row)])
			}
		}
		first := len(found.list)
		for _, file := range scope.Files {
			found.add(r.Owner(file), reports[file])
		}
		for i := first; i < len(found.list) && len(archs) > 1; i++ {
			found.list[i].arch = arch
		}
	}
	return nil
}

const (
	contextLines = 2
	contextWidth = 200
)

func finding(d located) Finding {
	f := Finding{Diagnostic: diagnostic(d.Diagnostic), File: d.file.Name, Label: d.file.Label(), Route: ownRoute(d.file)}
	first := max(1, d.Line-contextLines)
	switch {
	case d.Line == 0:
	case d.unrepaired:
		f.Context = excerpt(d.file.Doc.Repair.Original.Lines(first), d.Line+contextLines+1-first, d.Line, contextWidth)
	default:
		f.Context = excerpt(d.file.Doc.Lines(first), d.Line+contextLines+1-first, d.Line, contextWidth)
		f.Route = link("text", d.file.ID(), "line", strconv.Itoa(d.Line))
	}
	if d.Rule == health.Uninstallable {
		name, _, _ := strings.Cut(d.Message, " ")
		f.Route = link("installability", "", "q", name, "arch", d.arch)
	}
	return f
}

func (v *Health) conclude() {
	counts := map[diag.Severity]int{}
	for _, group := range v.Groups {
		counts[group.Severity] += group.Count
	}
	lesser := words.Count(counts[diag.Warning], "warning") + " and " + words.Count(counts[diag.Note], "note") + "."
	switch {
	case counts[diag.Error] > 0:
		v.Tone, v.Sentence = "error", words.Count(counts[diag.Error], "error")+" that apt or dpkg would refuse or get wrong, "+lesser
	case counts[diag.Warning] > 0:
		v.Tone, v.Sentence = "warning", "No errors; "+lesser
	default:
		v.Tone, v.Sentence = "good", "No errors and no warnings."
	}
}

func (v *Health) listed() any { return v.Findings }
