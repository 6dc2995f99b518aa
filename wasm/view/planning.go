package view

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"debscope/inspect/catalog"
	"debscope/inspect/install"
	"debscope/inspect/solve"
	"debscope/inspect/words"
	"debscope/parser"
	"debscope/wasm/workspace"
)

// A planning is a request for a plan, and its answer.
type planning struct {
	*request
	*solved
	scope *workspace.Scope
	req   solve.Request
	input input
	// machine is empty unless the plan is on top of a status file.
	machine install.Machine
}

type solved struct {
	// strict is the solver's answer from the open files alone. plan differs from it if it counts on other files too.
	strict, plan *solve.Plan
	costs        []install.Cost
	drifts       []install.Drift
	stepOf       map[catalog.RowID]int
}

// input says how whole the indexes of a scope are.
type input struct {
	indexes     []install.Index
	lacksBase   bool
	unloaded    []string
	mixedSuites []string
}

func (in input) isPartial() bool { return in.lacksBase || len(in.unloaded) > 0 }

func (r *request) inputOf(scope *workspace.Scope) input {
	in := input{lacksBase: !hasBaseSystem(scope)}
	desk := r.Desk()
	for _, file := range scope.Files {
		index := install.Index{File: file}
		if release := desk.Voucher(desk.Judged(r.Owner(file))).Release; release != nil {
			index.Release, r.used[desk.Opened(release)] = release.Doc.Release, true
		}
		in.indexes = append(in.indexes, index)
	}
	for _, file := range r.Files {
		if file.Kind() == parser.KindRelease {
			for _, component := range install.MissingComponents(file.Doc.Release, desk.Artifacts(desk.Judged(file)), scope.Native) {
				if name := component + " of " + file.Doc.Release.Name(); !slices.Contains(in.unloaded, name) {
					in.unloaded = append(in.unloaded, name)
				}
			}
		}
	}
	in.mixedSuites = install.MixedSuites(scope.Catalog, in.indexes)
	return in
}

// remarks say what the input lacks, which must come before any talk of breakage.
func (in input) remarks() []Remark {
	var remarks []Remark
	if in.lacksBase {
		remarks = append(remarks, Remark{Tone: "warning", Text: "The base system is not among the open files, so what seems missing may only be elsewhere. Open the distribution's main index too."})
	}
	if len(in.unloaded) > 0 {
		remarks = append(remarks, Remark{Tone: "note", Text: "Not open, although a Release lists " + words.Agree(len(in.unloaded), "it|them") + ": " + words.List(in.unloaded) + "."})
	}
	if len(in.mixedSuites) > 0 {
		remarks = append(remarks, Remark{Tone: "warning", Text: "The open files mix suites: " + words.List(in.mixedSuites) + ". As with apt, the newest version wins."})
	}
	return remarks
}

func hasBaseSystem(scope *workspace.Scope) bool {
	return workspace.Memo(scope, "base", nil, func() bool { return install.HasBaseSystem(scope.Catalog) })
}

func solverOf(scope *workspace.Scope) *solve.Solver {
	return workspace.Memo(scope, "solver", nil, func() *solve.Solver { return solve.New(scope.Catalog) })
}

// chooseScope takes the indexes, and the status file that status= names. That file then decides the architecture.
func (p *planning) chooseScope() error {
	if p.scope = p.indexes(); p.scope.Len() == 0 && p.text("status") == "" {
		return errors.New("a plan needs a Packages index" + words.Prefixed(" for ", p.text("arch")) + ", and none is open")
	}
	if p.text("status") == "" {
		return nil
	}
	status, err := p.document(p.text("status"))
	if err != nil || status.Kind() != parser.KindStatus {
		return errors.New("the status parameter must be the id of an open dpkg status file")
	}
	p.machine = install.MachineOf(status.Index)
	indexes, arch := p.indexFiles(), cmp.Or(p.machine.Arch, p.scope.Native)
	if asked := p.text("arch"); asked != "" && asked != "all" && asked != arch {
		return fmt.Errorf("the status file is for %s, so no plan for %s can go on top of it", arch, asked)
	}
	if archs := p.allIndexes().Archs; len(archs) > 0 && !slices.Contains(archs, arch) {
		return fmt.Errorf("the status file is for %s, but the open indexes are for %s", arch, words.List(archs))
	}
	p.scope = p.narrow(append(indexes, status.Index), arch)
	return nil
}

// planned solves the request. Its subject may name several packages between commas, and each may be name=version.
func (r *request) planned() (*planning, error) {
	names := strings.FieldsFunc(r.subject, func(c rune) bool { return c == ',' || c == ' ' })
	if len(names) > 0 {
		var version string
		if r.subject, version, _ = strings.Cut(names[0], "="); version != "" {
			r.params.Set("version", version)
		}
		r.params["also"] = append(names[1:], r.params["also"]...)
	}
	p := &planning{request: r}
	if err := p.chooseScope(); err != nil {
		return nil, err
	}
	p.input = r.inputOf(p.scope)
	p.req = solve.Request{
		Targets:    []solve.Target{{Name: r.subject, Version: r.version()}},
		Recommends: r.flag("recommends", true), Pin: r.flag("pin", false), Prefer: r.list("prefer"), Without: r.list("without"),
		UpgradeBySource: true, Priority: map[*catalog.File]int{},
	}
	for _, also := range r.list("also") {
		name, version, _ := strings.Cut(also, "=")
		p.req.Targets = append(p.req.Targets, solve.Target{Name: name, Version: version})
	}
	key := fmt.Sprint(p.req, p.input.isPartial())
	for _, index := range p.input.indexes {
		p.req.Priority[index.File] = install.Priority(index.Release)
		key += fmt.Sprint(" ", p.req.Priority[index.File])
	}
	p.solved = workspace.Memo(p.scope, "plan", key, p.solve)
	return p, nil
}

func (p *planning) solve() *solved {
	solver, req, cat := solverOf(p.scope), p.req, p.scope.Catalog
	s := &solved{strict: solver.Plan(req), stepOf: map[catalog.RowID]int{}}
	s.plan = s.strict
	if s.strict.Outcome == solve.Uninstallable && p.input.isPartial() {
		req.AssumeElsewhere = true
		if hopeful := solver.Plan(req); hopeful.Outcome == solve.Installable {
			s.plan = hopeful
		}
	}
	if !req.Pin && install.MayDrift(cat, s.plan.Steps) {
		req.Pin = true
		s.drifts = install.Drifts(cat, s.plan.Steps, solver.Plan(req).Steps)
	}
	s.costs = install.Costs(cat, s.plan.Steps, req.Recommends)
	for i, step := range s.plan.Steps {
		s.stepOf[step.Row] = i
	}
	return s
}
