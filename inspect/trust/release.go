package trust

import (
	"regexp"
	"slices"
	"sync"

	"debscope/inspect/words"
	"debscope/parser"
)

func (d *Desk) reviewRelease(r *Review) {
	d.judgeDates(&r.Findings, r.Signing.Doc.Release)
	r.judgeArtifacts(r.Artifacts)
	var strangers []*File
	drawn := map[string]bool{}
	for i := range r.Artifacts {
		a := &r.Artifacts[i]
		// Each packing and each copy of an index is followed, as one may be stale or lie in another mirror.
		for _, index := range those(a.Matching, func(f *File) bool { return f.is(parser.KindPackages, parser.KindSources) }) {
			below := d.Pool(index)
			r.judgeArtifacts(below)
			strangers = append(strangers, d.pool().namesakes[index]...)
			if name := parser.UnpackedName(a.Name); !drawn[name] || slices.ContainsFunc(below, func(a Artifact) bool { return a.Status == Mismatch }) {
				a.Below, drawn[name] = below, true
			}
		}
	}
	var names []string
	for _, file := range d.Files {
		own := func(a Artifact) bool { return slices.Contains(a.Files, file) }
		if slices.Contains(strangers, file) || file.Unreadable && file.isNamedAsPackage() ||
			file.posesAsIndex() && !slices.ContainsFunc(r.Artifacts, own) && d.Voucher(file).Verdict < Warning {
			r.Unvouched, names = append(r.Unvouched, file), append(names, file.Name)
		}
	}
	if len(names) > 0 {
		r.add(Warning, "No open Release vouches for %s, which may have been altered or may come from elsewhere.", words.List(names))
	}
}

// indexName matches the name of an index, also as apt stores it or a browser numbers it.
var indexName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(^|[/_])(Packages|Sources|Translation-[^/.]+)( ?\(\d+\))?$`)
})

// posesAsIndex includes what may have been an index before it was altered.
func (f *File) posesAsIndex() bool {
	return f.isIndex() || f.Corrupt || indexName().MatchString(parser.UnpackedName(f.Name))
}

func (d *Desk) judgeDates(findings *Findings, release *parser.Release) {
	if release.Get(parser.FieldValidUntil) != "" && release.ValidUntil.IsZero() {
		findings.add(Unverified, "Its Valid-Until cannot be read, so it may have expired.")
	}
	if release.HasExpired(d.Now) {
		findings.add(Failed, "It expired on %s; an old Release can hide newer fixes.", words.Day(release.ValidUntil))
	}
	if release.IsFromTheFuture(d.Now) {
		findings.add(Warning, "It is dated %s, which is in the future, so apt refuses it for now.", words.Day(release.Date))
	}
}

// A Vouching is what the open Releases say about one index.
type Vouching struct {
	// Release is nil if none lists the index.
	Release *File
	// Entry is its line for the index.
	Entry Artifact
	Findings
	Verdict Verdict
}

// Voucher finds the Release that speaks best for an index. One that lists another hash for its path outweighs all.
func (d *Desk) Voucher(index *File) Vouching {
	best := Vouching{Verdict: Unverified}
	for _, release := range d.Files {
		if !release.is(parser.KindRelease) || release.Unreadable {
			continue
		}
		for _, a := range d.listings[release]() {
			if !slices.Contains(a.Files, index) {
				continue
			}
			signing := d.Signing(release)
			r := Review{Findings: slices.Clone(signing.Findings)}
			r.judgeText(signing, release.Name)
			d.judgeDates(&r.Findings, signing.Doc.Release)
			if slices.Contains(a.Matching, index) {
				a.Status = Match
			}
			r.judgeArtifacts([]Artifact{a})
			found := Vouching{release, a, r.Findings, r.Verdict()}
			if a.Status == Mismatch {
				return found
			}
			if best.Release == nil || found.Verdict > best.Verdict {
				best = found
			}
		}
	}
	return best
}
