package view

import (
	"path"

	"debscope/inspect/trust"
	"debscope/inspect/words"
	"debscope/wasm/workspace"
)

// A ChainNode is one link in the chain from a key to the files. Parents come before their children.
type ChainNode struct {
	Label  string `json:"label"`
	Detail string `json:"detail"`
	Tone   string `json:"tone"`
	Route  string `json:"route,omitempty"`
	// Depth is 0 for a key, 1 for the document, and more for what it lists.
	Depth int `json:"depth"`
	// Parents are the indexes of the nodes that vouch for this one.
	Parents []int `json:"parents"`
}

func chain(desk *workspace.Desk, file *workspace.File, review *trust.Review) []ChainNode {
	var nodes []ChainNode
	var keys []int
	for i, s := range review.Signing.Signatures {
		detail := map[bool]string{true: "signature matches", false: "signature does not match"}[s.Matches]
		switch {
		case s.Key == nil:
			detail = "key not loaded"
		case !s.Checked:
			detail = "not checked"
		case s.Matches && s.Acceptance == trust.NotAccepted:
			detail = "key not accepted"
		}
		nodes, keys = append(nodes, ChainNode{Label: nameIn(s.Signer()), Detail: detail, Tone: toneOf(s.Verdict)}), append(keys, i)
	}
	if len(nodes) == 0 {
		nodes, keys = []ChainNode{{Label: "No key", Detail: "no signature", Tone: "warning"}}, []int{0}
	}
	signing := review.Signing.Verdict()
	nodes = append(nodes, ChainNode{Label: path.Base(file.Name), Detail: "signature " + signing.String(), Tone: toneOf(signing), Depth: 1, Parents: keys})
	c := chainer{desk, nodes, review.Signing.Doc.Release != nil}
	c.add(review.Artifacts, len(nodes)-1)
	return c.nodes
}

type chainer struct {
	desk  *workspace.Desk
	nodes []ChainNode
	// absenceIsNormal is set for a Release, of whose files only a few are ever open.
	absenceIsNormal bool
}

// mostAlike is how many files of one status the picture shows below a document before it counts them instead.
const mostAlike = 6

func (c *chainer) add(artifacts []trust.Artifact, parent int) {
	total := map[trust.Status]int{}
	for _, a := range artifacts {
		if len(a.Below) == 0 {
			total[a.Status]++
		}
	}
	folds := func(status trust.Status) bool {
		return total[status] > mostAlike || status == trust.Missing && c.absenceIsNormal
	}
	for _, a := range artifacts {
		if len(a.Below) > 0 || !folds(a.Status) {
			c.addNode(a.Name, a.Status, routeOf(c.desk, a), parent)
			c.add(a.Below, len(c.nodes)-1)
		}
	}
	for status := trust.Mismatch; status <= trust.Match; status++ {
		if total[status] > 0 && folds(status) {
			c.addNode(words.Count(total[status], "file"), status, "", parent)
		}
	}
}

func (c *chainer) addNode(label string, status trust.Status, route string, parent int) {
	node := ChainNode{Label: label, Detail: status.String(), Route: route, Depth: c.nodes[parent].Depth + 1, Parents: []int{parent}}
	optional := c.absenceIsNormal || node.Depth > 2
	if node.Tone = statusTone(status, optional); status == trust.Missing && optional {
		node.Detail = "not open"
	}
	c.nodes = append(c.nodes, node)
}

// statusTone is calm about a missing file that need not be here.
func statusTone(status trust.Status, optional bool) string {
	if status == trust.Missing && optional {
		return "note"
	}
	return map[trust.Status]string{trust.Mismatch: "error", trust.Pending: "note", trust.Missing: "warning", trust.Match: "good"}[status]
}

// routeOf leads to the view of the open file that stands for an artifact, if it has one.
func routeOf(desk *workspace.Desk, a trust.Artifact) string {
	if len(a.Files) == 0 || a.Files[0].Doc == nil {
		return ""
	}
	return ownRoute(desk.Opened(a.Files[0]))
}
