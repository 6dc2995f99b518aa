package view

import (
	"cmp"
	"slices"

	"debscope/inspect/catalog"
	"debscope/inspect/solve"
	"debscope/inspect/words"
)

// Why is how one package came into a plan.
type Why struct {
	Name     string `json:"name"`
	Sentence string `json:"sentence"`
	Chain    []Hop  `json:"chain"`
	// Alternatives would meet the same clause.
	Alternatives []Tab  `json:"alternatives"`
	LeaveOut     string `json:"leaveOut,omitempty"`
}

// A Hop is a package, and its clause that leads to the next.
type Hop struct {
	Ref
	Clause string `json:"clause"`
	// Skipped counts the hops of a very long chain that are left out after this one.
	Skipped int `json:"skipped,omitzero"`
}

// An Obstacle is why a package cannot be installed.
type Obstacle struct {
	Cause string `json:"cause"`
	// Chains lead to a missing dependency, or to the two sides of a conflict.
	Chains [][]Hop `json:"chains"`
}

func clauseText(cat *catalog.Catalog, clause []catalog.Link) string {
	if len(clause) == 0 {
		return ""
	}
	return clause[0].Kind.String() + ": " + cat.Relations().Describe(clause)
}

// hopsAtEachEnd is how much of a very long chain is shown.
const hopsAtEachEnd = 15

func (r *request) hops(cat *catalog.Catalog, chain []solve.Hop) []Hop {
	skipped := max(0, len(chain)-2*hopsAtEachEnd)
	if skipped > 0 {
		chain = slices.Concat(chain[:hopsAtEachEnd], chain[len(chain)-hopsAtEachEnd:])
	}
	hops := each(chain, func(hop solve.Hop) Hop { return Hop{Ref: r.ref(cat, hop.Row), Clause: clauseText(cat, hop.Clause)} })
	if skipped > 0 {
		hops[hopsAtEachEnd-1].Skipped = skipped
	}
	return hops
}

func (p *planning) why() *Why {
	cat, name := p.scope.Catalog, p.text("why")
	if name == "" {
		return nil
	}
	i := slices.IndexFunc(p.plan.Steps, func(step solve.Step) bool { return cat.Row(step.Row).Name == name })
	if i < 0 {
		return &Why{Name: name, Sentence: "It is not in this plan."}
	}
	step, cost := p.plan.Steps[i], p.costs[i]
	chain := []solve.Hop{{Row: step.Row}}
	for at, planned := i, true; planned && p.plan.Steps[at].Via >= 0; {
		link := p.plan.Steps[at]
		chain = append(chain, solve.Hop{Row: link.Via, Clause: link.Clause})
		at, planned = p.stepOf[link.Via]
	}
	slices.Reverse(chain)
	why := &Why{Name: name, Sentence: "You asked for it.", Chain: p.hops(cat, chain)}
	if step.Via >= 0 {
		why.Sentence = "It takes " + words.Size(cost.InstalledSize)
		if cost.Packages > 1 {
			why.Sentence += ", with the " + words.Count(cost.Packages-1, "package") + " that only it needs"
		}
		why.Sentence += "."
		why.Alternatives, why.LeaveOut = p.alternatives(step.Row, step.Clause), p.with("install", "without", p.edited("without", name), "why", "")
	}
	return why
}

func (r *request) obstacle(cat *catalog.Catalog, reason *solve.Reason) Obstacle {
	return Obstacle{causeText(cat, reason.Cause), each(reason.Chains, func(chain []solve.Hop) []Hop { return r.hops(cat, chain) })}
}

// isAbsence reports whether a cause might go away with more indexes.
func isAbsence(cause solve.Cause) bool { return cause.Kind == solve.Missing }

// causeText names a root cause without the packages that suffer from it, so that they share it.
func causeText(cat *catalog.Catalog, cause solve.Cause) string {
	rels := cat.Relations()
	label := func(row catalog.RowID) string { return cat.Row(row).Name + " " + cat.Row(row).Version }
	switch cause.Kind {
	case solve.Missing:
		text := rels.Describe(cause.Clause)
		if cause.Clause[0].Malformed {
			return "A dependency on " + cmp.Or(text, "something") + " cannot be read."
		}
		if first, end := rels.Rows(cause.Clause[0].Name); first < end {
			return "Nothing meets " + text + "; there is " + label(first) + "."
		}
		if len(cause.Clause) == 1 && len(rels.Providers(cause.Clause[0].Name)) == 0 {
			return "No open index has " + rels.Name(cause.Clause[0].Name) + words.Prefixed(" for ", cat.Native) + "."
		}
		return "Nothing meets " + text + "."
	case solve.Conflict:
		return "The packages " + label(cause.Row) + " and " + label(cause.Other) + " exclude each other (" + clauseText(cat, cause.Clause) + ")."
	case solve.Versions:
		return "Both " + label(cause.Row) + " and " + label(cause.Other) + " are needed, and only one version can be installed."
	case solve.LeftOut:
		return "It needs " + cause.Name + ", which you left out."
	case solve.OnHold:
		return "It needs " + label(cause.Row) + ", but " + cause.Name + " is on hold."
	}
	return "No open index has " + cause.Name + " as it is asked for."
}
