package view

import (
	"fmt"
	"strings"
)

// dot writes the graph as it is drawn. Edges point from the package that asks to the one that it asks for.
func (v *Graph) dot() []byte {
	quote := func(text string) string {
		return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", " ", "&", "&amp;").Replace(text) + `"`
	}
	text := fmt.Appendf(nil, "digraph %s {\n  rankdir=LR;\n  node [shape=box];\n", quote(v.Subject.Name))
	shapes := map[string]string{"virtual": ", shape=ellipse", "missing": ", style=dashed", "section": ", shape=folder", "more": ", shape=folder"}
	for _, node := range v.Nodes {
		label := node.Label
		if node.Hidden > 0 && node.Name != "" {
			label += fmt.Sprintf(" (+%d)", node.Hidden)
		}
		text = fmt.Appendf(text, "  %s [label=%s%s];\n", quote(node.ID), quote(label), shapes[node.Shape])
	}
	styles := map[string]string{"pre-depends": ", style=bold", "recommends": ", style=dashed", "suggests": ", style=dotted", "provides": ", arrowhead=odot"}
	for _, edge := range v.Edges {
		from, to, style := edge.From, edge.To, styles[edge.Kind]
		if v.Reverse {
			from, to = to, from
		}
		if edge.Alternative {
			style += ", arrowhead=odiamond"
		}
		if !edge.Hidden {
			text = fmt.Appendf(text, "  %s -> %s [tooltip=%s%s];\n", quote(from), quote(to), quote(edge.Clause), style)
		}
	}
	return append(text, "}\n"...)
}
