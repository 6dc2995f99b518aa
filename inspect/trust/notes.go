package trust

import (
	"fmt"
	"slices"
	"strings"

	"debscope/inspect/catalog"
	"debscope/inspect/words"
	"debscope/parser"
	"debscope/parser/version"
)

// A Note is something that a reviewer checks. It leaves the verdict alone.
type Note struct {
	// Look is set if it is often a mistake.
	Look bool
	Text string
}

type notes []Note

func (n *notes) add(look bool, format string, args ...any) {
	*n = append(*n, Note{look, fmt.Sprintf(format, args...)})
}

// Notes describes an upload as a sponsor would want it. Other documents have none.
func (r *Review) Notes() []Note {
	doc := r.Signing.Doc
	if doc.Changes == nil {
		return nil
	}
	var n notes
	if best := r.Signing.Best(); best != nil && best.Matches {
		n.signer(best, doc)
	}
	n.distribution(doc)

	hasSource := slices.Contains(doc.Build.Architectures, "source")
	switch {
	case doc.Changes.BinaryOnly:
		n.add(false, "This is a binNMU: a rebuild of source version %s with no change to it.", doc.Build.SourceVersion)
	case hasSource && !slices.ContainsFunc(r.Artifacts, func(a Artifact) bool { return parser.ParseFileName(a.Name).IsBinary }):
		n.add(false, "This is a source-only upload.")
	case hasSource:
		n.add(false, "This upload has both source and binaries.")
	default:
		n.add(false, "This is a binary-only upload.")
	}
	if hasSource {
		n.upstreamTarball(r)
	}
	return n
}

// address is the mail address in "Name <address>".
func address(contact string) string {
	return strings.ToLower(strings.Trim(contact[strings.LastIndexByte(contact, '<')+1:], "> "))
}

func (n *notes) signer(s *Signature, doc *parser.Document) {
	is := func(contact string) bool {
		return contact != "" && slices.ContainsFunc(s.Key.Identities, func(identity string) bool { return address(identity) == address(contact) })
	}
	switch changedBy, maintainer := doc.Changes.ChangedBy, doc.Build.Maintainer; {
	case is(changedBy) && is(maintainer):
		n.add(false, "The signer is both Changed-By and Maintainer.")
	case is(changedBy):
		n.add(false, "The signer is Changed-By; the Maintainer is %s.", maintainer)
	case is(maintainer):
		n.add(false, "The signer is the Maintainer%s.", words.Prefixed(", who sponsors the changes of ", changedBy))
	default:
		n.add(true, "The signer is neither Changed-By nor Maintainer, so this is a sponsored upload%s.", words.Prefixed(" for ", changedBy))
	}
}

func (n *notes) distribution(doc *parser.Document) {
	target, logged := doc.Changes.Distribution, parser.ChangelogEntry{}
	if len(doc.Changes.Changelog) > 0 {
		logged = doc.Changes.Changelog[0]
	}
	canonical := strings.NewReplacer("sid", "unstable").Replace
	switch {
	case strings.EqualFold(target, "UNRELEASED") || strings.EqualFold(logged.Distribution, "UNRELEASED"):
		n.add(true, "It is marked UNRELEASED, so it is not meant to be uploaded yet.")
	case logged.Distribution == "":
	case canonical(target) != canonical(logged.Distribution):
		n.add(true, "Distribution is %s, but the changelog says %s.", target, logged.Distribution)
	default:
		n.add(false, "Distribution and the changelog agree on %s.", target)
	}
	if logged.Version != "" && logged.Version != doc.Build.Version {
		n.add(true, "Version is %s, but the changelog starts with %s.", doc.Build.Version, logged.Version)
	}
}

func (n *notes) upstreamTarball(r *Review) {
	v, _ := version.Parse(r.Signing.Doc.Build.SourceVersion)
	isOrig := func(a Artifact) bool { return parser.ParseFileName(a.Name).IsOrig }
	hasPackaging := slices.ContainsFunc(r.Artifacts, func(a Artifact) bool {
		return strings.Contains(a.Name, ".debian.tar") || strings.HasSuffix(a.Name, ".diff.gz")
	})
	if hasPackaging && !slices.ContainsFunc(r.Artifacts, isOrig) {
		n.add(v.Revision == "1" || strings.HasPrefix(v.Revision, "0"), "The orig tarball is left out, so the archive must have it already.")
	}
}

// ArchiveNotes holds an upload against the archive. binaries are the rows of cat that were built from the upload's
// source, and sourceVersions are that source's versions in Sources files.
func ArchiveNotes(doc *parser.Document, cat *catalog.Catalog, binaries []catalog.RowID, sourceVersions []string) []Note {
	var n notes
	build, old := doc.Build, map[string]bool{}
	for _, row := range binaries {
		_, built := cat.Row(row).Source()
		// A rebuild must also be newer than the archive's last rebuild of that source.
		if own := cat.Row(row).Version; doc.Changes.BinaryOnly && strings.HasPrefix(own, built+"+b") {
			built = own
		}
		sourceVersions, old[cat.Row(row).Name] = append(sourceVersions, built), true
	}
	if len(sourceVersions) == 0 {
		n.add(false, "The open indexes have nothing built from %s, so it is new to them.", build.Source)
		return n
	}
	newest := slices.MaxFunc(sourceVersions, version.Compare)
	order := version.Compare(build.Version, newest)
	n.add(order <= 0, "Version %s is %s the archive's %s.", build.Version, []string{"older than", "the same as", "newer than"}[order+1], newest)

	var added, gone []string
	for _, name := range build.Binaries {
		// Packages for debugging and for the installer have indexes of their own.
		apart := strings.HasSuffix(name, "-dbgsym") || slices.ContainsFunc(doc.Files, func(f parser.ListedFile) bool {
			return strings.HasPrefix(f.Name, name+"_") && !strings.HasSuffix(f.Name, ".deb") && parser.ParseFileName(f.Name).IsBinary
		})
		if !old[name] && !apart {
			added = append(added, name)
		}
	}
	for _, row := range binaries {
		// An upload for some architectures says nothing of the packages of others.
		if e := cat.Row(row); slices.Contains(build.Architectures, e.Arch) && !slices.Contains(build.Binaries, e.Name) {
			gone = append(gone, e.Name)
		}
	}
	if len(added) > 0 && len(binaries) > 0 {
		n.add(true, "New binary %s: %s.", words.Agree(len(added), "package"), strings.Join(added, ", "))
	}
	if gone = slices.Compact(gone); len(gone) > 0 && len(build.Binaries) > 0 {
		n.add(true, "No longer built: %s.", strings.Join(gone, ", "))
	}
	return n
}
