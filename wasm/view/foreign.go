package view

import (
	"debscope/inspect/solve"
	"debscope/inspect/words"
)

// foreignRemarks say where other architectures, which a plan does not see, may change what apt does.
func (p *planning) foreignRemarks(twins []string) []Remark {
	var remarks []Remark
	if len(twins) > 0 {
		remarks = append(remarks, Remark{Tone: "warning", Text: "apt will also have to upgrade or remove " + words.List(twins) +
			", since a package has one version in all architectures. This plan leaves that out."})
	} else if n := len(p.machine.Foreign); n > 0 {
		remarks = append(remarks, Remark{Tone: "note", Text: words.Count(n, "installed package") + " of other architectures " + words.Agree(n, "is|are") + " not considered."})
	}
	if reason := p.strict.Reason; p.strict.Outcome == solve.Uninstallable && isAbsence(reason.Cause) {
		all := p.allIndexes()
		for _, link := range reason.Cause.Clause {
			name := p.scope.Relations().Name(link.Name)
			_, native := p.scope.Find(name, "", "")
			if row, found := all.Find(name, "", ""); found && !native {
				remarks = append(remarks, Remark{Tone: "note", Text: name + " is open for " + all.Row(row).Arch + ". A plan is for one architecture, but apt may take it on a machine that has both."})
			}
		}
	}
	return remarks
}

// strandedTwins are the installed foreign packages whose native twin the plan moves to another version.
func (p *planning) strandedTwins() []string {
	if len(p.machine.Foreign) == 0 {
		return nil
	}
	planned := map[string]string{}
	for _, step := range p.plan.Steps {
		planned[p.scope.Row(step.Row).Name] = p.scope.Row(step.Row).Version
	}
	var twins []string
	for _, twin := range p.machine.Foreign {
		if version, moves := planned[twin.Name]; moves && version != twin.Version {
			twins = append(twins, twin.Name+":"+twin.Arch)
		}
	}
	return twins
}
