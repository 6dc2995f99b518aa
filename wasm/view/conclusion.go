package view

import (
	"slices"

	"debscope/inspect/catalog"
	"debscope/inspect/install"
	"debscope/inspect/solve"
	"debscope/inspect/words"
)

// conclude writes the answer and what goes with it.
func (p *planning) conclude(view *Install) {
	cat := p.scope.Catalog
	targets := words.List(each(p.req.Targets, func(t solve.Target) string { return t.Name + words.Prefixed(" ", t.Version) }))
	sizes := words.Count(view.Count, "package") + ": " + words.Size(view.DownloadSize) + " to download, " + words.Size(view.InstalledSize) + " installed"
	if p.strict.Outcome != solve.Undecided {
		view.Installable = new(p.strict.Outcome == solve.Installable)
	}
	var vital []string
	for _, row := range p.plan.Removed {
		if solve.IsVital(cat.Row(row)) {
			vital = append(vital, cat.Row(row).Name)
		}
	}
	switch {
	case p.strict.Outcome == solve.Undecided:
		view.Tone, view.Sentence = "warning", "Undecided: the search for a way to install "+targets+" reached its limit of "+words.Count(solve.StepLimit, "step")+"."
	case p.plan.Outcome == solve.Uninstallable:
		view.Tone, view.Sentence = "error", "From the open files, "+targets+" cannot be installed."
		view.Obstacle = new(p.obstacle(cat, p.plan.Reason))
	case len(vital) > 0:
		view.Tone, view.Sentence = "error", "Installing "+targets+" would remove "+words.List(vital)+", which the system cannot do without. apt refuses that unless it is forced."
	case len(view.Elsewhere) > 0:
		view.Tone, view.Sentence = "warning", "From the open files, installing "+targets+" takes "+sizes+". It needs more from elsewhere."
	case view.Count == 0:
		view.Tone, view.Sentence = "good", "Nothing to do: the status file has "+targets+" installed."
	default:
		view.Tone, view.Sentence = "good", "Installing "+targets+" takes "+sizes+"."
	}
	if p.excerpt == nil {
		in := p.input
		// A plan that needs nothing from the base system is whole without it.
		in.lacksBase = in.lacksBase && p.strict.Outcome == solve.Uninstallable
		view.Caveats = in.remarks()
	}
	twins, doubts := p.strandedTwins(), p.doubts()
	view.Remarks = slices.Concat(doubts, p.remarks(view), p.foreignRemarks(twins), p.providerRemarks(view.Subject))
	if view.Tone == "good" && len(twins)+len(doubts) > 0 {
		view.Tone = "warning"
	}
}

// doubts are faults of the input, for which apt may not carry out a sound plan.
func (p *planning) doubts() []Remark {
	cat := p.scope.Catalog
	var unmet, ambiguous []string
	for _, need := range p.plan.StillUnmet {
		if !slices.ContainsFunc(need.Clause, func(link catalog.Link) bool { return p.machine.HasForeign(cat.Relations().Name(link.Name)) }) {
			unmet = append(unmet, cat.Row(need.From).Name+" lacks "+cat.Relations().Describe(need.Clause))
		}
	}
	for _, step := range p.plan.Steps {
		if e := cat.Row(step.Row); cat.HashesDiffer(step.Row) {
			ambiguous = append(ambiguous, e.Name+" "+e.Version)
		}
	}
	var remarks []Remark
	if len(unmet) > 0 {
		remarks = append(remarks, Remark{Tone: "warning", Text: "apt installs nothing until apt-get --fix-broken install has mended this system: " + words.List(unmet) + "."})
	}
	if len(ambiguous) > 0 {
		remarks = append(remarks, Remark{Tone: "warning", Text: "The indexes list different files for " + words.List(ambiguous) + ". This plan takes the first, and apt may take another."})
	}
	return remarks
}

func (p *planning) remarks(view *Install) []Remark {
	cat := p.scope.Catalog
	var remarks []Remark
	if len(p.drifts) > 0 {
		drifts := each(p.drifts, func(d install.Drift) string {
			return cat.Row(d.Taken).Name + " " + cat.Row(d.Taken).Version + " rather than " + cat.Row(d.Pinned).Version
		})
		remarks = append(remarks, Remark{Tone: "warning", Text: "Versions drift: the dependencies allow newer ones, so apt takes " + words.List(drifts) + ". Switch on Pin to hold them back."})
	}
	if p.req.Pin && view.Count > 0 {
		remarks = append(remarks, Remark{Tone: "note", Text: "Pinned: among the packages of the target's own index, this takes the oldest versions that satisfy."})
	}
	for _, index := range p.input.indexes {
		if p.req.Priority[index.File] < install.Priority(nil) {
			remarks = append(remarks, Remark{Tone: "note", Text: index.Name + " is marked NotAutomatic, so its versions are taken only where no other will do."})
		}
	}
	if held := p.plan.Held; len(held) > 0 {
		remarks = append(remarks, Remark{Tone: "note", Text: "On hold, and so left alone unless you add " + words.Agree(len(held), "it|them") + " to the plan: " + words.List(held) + "."})
	}
	for _, step := range p.plan.Steps {
		// Within a name, a later row is an older version.
		if step.Replaces >= 0 && step.Replaces < step.Row {
			remarks = append(remarks, Remark{Tone: "warning", Text: "It downgrades " + cat.Row(step.Row).Name + ", which apt does only when told to."})
		}
	}
	if len(view.Removed) > 0 {
		remarks = append(remarks, Remark{Tone: "warning", Text: "It removes " + words.Count(len(view.Removed), "installed package") + "."})
	}
	return remarks
}

// providerRemarks say which provider stands for a virtual target, where apt would have asked.
func (p *planning) providerRemarks(subject Subject) []Remark {
	providers := p.providers()
	if subject.State != "virtual" || len(providers) < 2 || len(p.plan.Steps) == 0 {
		return nil
	}
	return []Remark{{Tone: "warning", Text: words.Count(len(providers), "package") + " provide " + subject.Name +
		", and apt would ask you to name one. This plan takes " + p.scope.Row(p.plan.Steps[0].Row).Name + "."}}
}
