package view

import (
	"cmp"
	"slices"
	"strings"

	"debscope/inspect/catalog"
	"debscope/inspect/install"
	"debscope/inspect/words"
)

// Install is what installing some packages brings.
type Install struct {
	Subject Subject `json:"subject"`
	// Installable is absent if the solver could not decide. It is false while anything is needed from Elsewhere.
	Installable *bool  `json:"installable,omitempty"`
	Sentence    string `json:"sentence"`
	Tone        string `json:"tone"`
	// Caveats come before the answer, and Remarks after it.
	Caveats []Remark `json:"caveats"`
	Remarks []Remark `json:"remarks"`
	Partial bool     `json:"partial"`

	// Packages are those of the plan's Count that match the search, Total of them.
	Packages      []PlannedPackage `json:"packages"`
	Total         int              `json:"total"`
	Count         int              `json:"count"`
	DownloadSize  int64            `json:"downloadSize"`
	InstalledSize int64            `json:"installedSize"`
	Removed       []Ref            `json:"removed"`
	Elsewhere     []Need           `json:"elsewhere"`
	// Files are the indexes that the plan drew on.
	Files []string `json:"files"`

	Obstacle *Obstacle  `json:"obstacle,omitempty"`
	Why      *Why       `json:"why,omitempty"`
	Costs    []CostNode `json:"costs"`

	Command     string `json:"command"`
	Preferences string `json:"preferences"`
	GraphRoute  string `json:"graphRoute"`
	// Choices are the ways to change the plan, and Undo takes back each change that was made.
	Choices []Choice `json:"choices"`
	Undo    []Tab    `json:"undo"`

	planning *planning
}

// A PlannedPackage is one package of a plan.
type PlannedPackage struct {
	Ref
	// Via is the package that brought it in, through Clause.
	Via    string `json:"via"`
	Clause string `json:"clause"`
	// Upgrades is the installed version, if there is one.
	Upgrades      string `json:"upgrades"`
	Size          int64  `json:"size"`
	InstalledSize int64  `json:"installedSize"`
	// Frees is the installed size that would go with it, in FreedPackages packages.
	Frees         int64  `json:"frees"`
	FreedPackages int    `json:"freedPackages"`
	WhyRoute      string `json:"whyRoute"`
}

// A Need is a clause that nothing open meets, and the packages that have it.
type Need struct {
	Clause string `json:"clause"`
	By     string `json:"by"`
}

func installView(r *request) (*Install, error) {
	p, err := r.planned()
	if err != nil {
		return nil, err
	}
	cat, steps := p.scope.Catalog, p.plan.Steps
	subject, _, err := r.findSubject(cat)
	if err != nil {
		return nil, err
	}
	if len(steps) > 0 && cat.Row(steps[0].Row).Name == subject.Name {
		subject.Version = cat.Row(steps[0].Row).Version
	}
	commands := install.CommandsFor(cat, p.req, steps)
	view := &Install{
		Subject: subject, Partial: p.input.lacksBase, Count: len(steps), Command: commands.Line, Preferences: commands.Preferences,
		Removed: each(p.plan.Removed, func(row catalog.RowID) Ref { return r.ref(cat, row) }), Elsewhere: p.elsewhere(),
		Why: p.why(), Costs: p.costTree(), Choices: p.choices(), Undo: p.undo(), GraphRoute: p.graphRoute(), planning: p,
	}
	for _, step := range steps {
		e := cat.Row(step.Row)
		view.DownloadSize += max(0, e.Size)
		view.InstalledSize += max(0, e.InstalledSize)
		if !slices.Contains(view.Files, e.File.Name) {
			view.Files = append(view.Files, e.File.Name)
		}
	}
	listed := p.listed()
	view.Total, view.Packages = len(listed), page(r, listed, p.packageAt)
	p.conclude(view)
	return view, nil
}

// listed gives the steps that match the search, in the order that is asked for.
func (p *planning) listed() []int {
	cat, steps := p.scope.Catalog, p.plan.Steps
	var listed []int
	for i, step := range steps {
		if p.text("q") == "" || p.wants(cat.Row(step.Row).Name, nil) {
			listed = append(listed, i)
		}
	}
	by, descending := strings.CutPrefix(p.text("sort"), "-")
	keys := make([]int64, len(steps))
	for i, step := range steps {
		switch keys[i] = int64(step.Row); by {
		case "size":
			keys[i] = cat.Row(step.Row).Size
		case "installed-size":
			keys[i] = cat.Row(step.Row).InstalledSize
		case "frees":
			keys[i] = p.costs[i].InstalledSize
		}
		if by == "" && cat.Row(step.Row).Name == strings.TrimSpace(p.text("q")) {
			keys[i] = -1
		}
		if descending {
			keys[i] = -keys[i]
		}
	}
	slices.SortFunc(listed, func(a, b int) int { return cmp.Or(cmp.Compare(keys[a], keys[b]), a-b) })
	return listed
}

func (p *planning) packageAt(i int) PlannedPackage {
	cat, step := p.scope.Catalog, p.plan.Steps[i]
	e := cat.Row(step.Row)
	row := PlannedPackage{
		Ref: p.ref(cat, step.Row), Size: max(0, e.Size), InstalledSize: max(0, e.InstalledSize),
		Frees: p.costs[i].InstalledSize, FreedPackages: p.costs[i].Packages, WhyRoute: p.with("install", "why", e.Name),
	}
	if step.Via >= 0 {
		row.Via, row.Clause = cat.Row(step.Via).Name, cmp.Or(clauseText(cat, step.Clause), "built from the same source")
	}
	if step.Replaces >= 0 {
		row.Upgrades = cat.Row(step.Replaces).Version
	}
	return row
}

const listedNeeds = 200

func (p *planning) elsewhere() []Need {
	cat := p.scope.Catalog
	by := map[string][]string{}
	var clauses []string
	for _, need := range p.plan.Elsewhere {
		clause := cat.Relations().Describe(need.Clause)
		if by[clause] == nil {
			clauses = append(clauses, clause)
		}
		by[clause] = append(by[clause], cat.Row(need.From).Name)
	}
	slices.Sort(clauses)
	needs := each(clauses[:min(len(clauses), listedNeeds)], func(clause string) Need { return Need{clause, words.List(by[clause])} })
	if len(clauses) > listedNeeds {
		needs = append(needs, Need{Clause: "and " + words.Number(len(clauses)-listedNeeds) + " more"})
	}
	return needs
}

func (v *Install) listed() any { return v.Packages }
