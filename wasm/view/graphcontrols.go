package view

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"debscope/parser/relation"
)

func (g graphing) addControls(view *Graph) {
	for _, direction := range [][2]string{{"Dependencies", ""}, {"Dependents", "1"}} {
		params := g.unfolded("reverse", direction[1])
		params.Del("depth")
		view.Directions = append(view.Directions, Tab{direction[0], routeOfParams("graph", g.subject, params), g.query.Reverse == (direction[1] != "")})
	}
	for kind := relation.PreDepends; kind <= relation.Suggests; kind++ {
		kinds := slices.DeleteFunc(slices.Clone(g.query.Kinds), func(other relation.Kind) bool { return other == kind })
		on := len(kinds) < len(g.query.Kinds)
		if !on {
			kinds = append(kinds, kind)
		}
		list := strings.ToLower(strings.Join(each(kinds, relation.Kind.String), ","))
		if list == "" {
			list = "none"
		}
		view.Switches = append(view.Switches, Tab{kind.String(), routeOfParams("graph", g.subject, g.with("kinds", list)), on})
	}
	implied := Tab{"Implied edges", routeOfParams("graph", g.subject, g.with("implied", "1")), g.flag("implied", false)}
	if implied.Current {
		implied.Route = routeOfParams("graph", g.subject, g.with("implied", ""))
	}
	plan := g.flag("plan", false)
	view.Switches = append(view.Switches, implied)
	if len(g.indexFiles()) > 0 {
		view.Switches = append(view.Switches, Tab{"Only the install plan", routeOfParams("graph", g.subject, g.unfolded("plan", map[bool]string{false: "1"}[plan])), plan})
	}

	atDepth := func(depth int) string {
		return routeOfParams("graph", g.subject, g.unfolded("depth", strconv.Itoa(depth)))
	}
	if g.Depth > 1 {
		view.Shallower = atDepth(g.Depth - 1)
	}
	if g.Depth < g.Fits {
		view.Deeper = atDepth(g.Depth + 1)
	}
	if g.params.Has("depth") || g.params.Has("open") || g.params.Has("fold") {
		view.Reset = routeOfParams("graph", g.subject, g.unfolded("depth", ""))
	}
}

// with copies the request's parameters, and changes one.
func (g graphing) with(name, value string) url.Values {
	params := maps.Clone(g.params)
	params.Set(name, value)
	return params
}

// unfolded is [graphing.with] for a change after which the folds and the selection would make no sense.
func (g graphing) unfolded(name, value string) url.Values {
	params := g.with(name, value)
	params.Del("open")
	params.Del("fold")
	params.Del("select")
	return params
}

// withSteps is the route that opens a node so many steps, or folds it.
func (g graphing) withSteps(id string, steps int) string {
	params := maps.Clone(g.params)
	for _, name := range []string{"open", "fold"} {
		params[name] = slices.DeleteFunc(slices.Clone(params[name]), func(other string) bool { return other == id })
	}
	params["open"] = append(params["open"], slices.Repeat([]string{id}, steps)...)
	if steps == 0 {
		params.Add("fold", id)
	}
	return routeOfParams("graph", g.subject, params)
}
