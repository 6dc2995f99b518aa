package install

import (
	"fmt"
	"slices"
	"strings"

	"debscope/inspect/catalog"
	"debscope/inspect/solve"
)

// Commands carry a plan out with apt.
type Commands struct {
	// Line is an apt-get command. It is empty if a name or version could mean something else to apt.
	Line string
	// Preferences is a file for /etc/apt/preferences.d that holds the versions of a pinned plan.
	Preferences string
}

// CommandsFor names the targets, the user's choices and, if the plan is pinned, each package that has other versions.
func CommandsFor(cat *catalog.Catalog, req solve.Request, steps []solve.Step) Commands {
	line := []string{"apt-get", "install"}
	if !req.Recommends {
		line = append(line, "--no-install-recommends")
	}
	var preferences strings.Builder
	options := len(line)
	for _, step := range steps {
		e := cat.Row(step.Row)
		first, end := cat.Named(e.Name)
		pinned := req.Pin && (step.Via < 0 || end-first > 1)
		versioned := pinned || !step.IsCandidate || slices.Contains(req.Targets, solve.Target{Name: e.Name, Version: e.Version})
		if !versioned && step.Via >= 0 && !slices.Contains(req.Prefer, e.Name) {
			continue
		}
		if !isPlain(e.Name, "+-._") || !isPlain(e.Version, "+-.:~") {
			return Commands{}
		}
		if versioned {
			line = append(line, quote(e.Name+"="+e.Version))
		} else {
			line = append(line, quote(e.Name))
		}
		if pinned {
			fmt.Fprintf(&preferences, "Package: %s\nPin: version %s\nPin-Priority: 1001\n\n", e.Name, e.Version)
		}
	}
	if len(line) == options {
		return Commands{}
	}
	for _, name := range req.Without {
		if first, end := cat.Named(name); first < end && isPlain(name, "+-._") {
			line = append(line, quote(name+"-"))
		}
	}
	return Commands{strings.Join(line, " "), strings.TrimSuffix(preferences.String(), "\n")}
}

// isPlain reports whether apt takes a text literally: not as an option, a pattern or a path.
func isPlain(text, punctuation string) bool {
	for i, c := range text {
		alphanumeric := c >= '0' && c <= '9' || c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z'
		if !alphanumeric && (i == 0 || !strings.ContainsRune(punctuation, c)) {
			return false
		}
	}
	return text != ""
}

// quote is for text that isPlain, which has no quotation mark.
func quote(text string) string { return "'" + text + "'" }
