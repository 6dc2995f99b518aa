package trust

import (
	"path"
	"slices"
	"strings"

	"debscope/parser"
	"debscope/parser/version"
)

// followUpload holds the .dsc and .buildinfo files of an upload against its .changes.
func (d *Desk) followUpload(r *Review, changes *File) {
	upload := r.Signing.Doc
	listed := map[string]int{}
	for i, a := range r.Artifacts {
		listed[a.Name] = i
	}
	for i := range r.Artifacts {
		a := &r.Artifacts[i]
		file := a.document(parser.KindDsc, parser.KindBuildinfo)
		if file == nil {
			continue
		}
		signing := d.Signing(file)
		r.judgeText(signing, a.Name)
		r.judgeInnerSignature(a.Name, signing)
		if build := signing.Doc.Build; !sameSource(upload.Build, build.Source, build.SourceVersion) ||
			file.is(parser.KindBuildinfo) && version.Compare(build.Version, upload.Build.Version) != 0 {
			r.add(Failed, "%s is for %s %s, but the upload is of %s %s.", a.Name, build.Source, build.Version, upload.Build.Source, upload.Build.Version)
		}
		for _, inner := range signing.Doc.Files {
			if at, shared := listed[inner.Name]; shared {
				a.Below = append(a.Below, r.compareLists(a.Name, inner, r.Artifacts[at]))
			} else if file.is(parser.KindDsc) {
				a.Below = append(a.Below, r.followSourceFile(d.matchBeside(inner, changes)))
			} else if built := d.matchBeside(inner, changes); built.Status != Missing {
				// A source-only upload records packages that it leaves out.
				a.Below = append(a.Below, built)
				r.judgeArtifacts([]Artifact{built})
			}
		}
	}
}

// compareLists holds what an inner document says of a file against what the .changes says, and against the file, as the
// inner one may give further hashes.
func (r *Review) compareLists(lister string, inner parser.ListedFile, outer Artifact) Artifact {
	a := Artifact{ListedFile: inner, Status: outer.Status}
	status, _ := compare(inner, outer.Size, outer.Hashes)
	if status != Mismatch && outer.Status == Match {
		status, _ = compare(inner, outer.Size, outer.Matching[0].Digests)
		a.Status = status
	}
	if a.Status == Pending {
		r.judgeArtifacts([]Artifact{a})
	}
	if status == Mismatch {
		a.Status = Mismatch
		r.add(Failed, "%s records another %s than the .changes does.", lister, inner.Name)
	}
	return a
}

// followSourceFile judges a file that only the .dsc lists. The archive already has the upstream tarball of a later
// revision, so that may be absent.
func (r *Review) followSourceFile(a Artifact) Artifact {
	if a.Status != Missing {
		r.judgeArtifacts([]Artifact{a})
	} else if !parser.ParseFileName(a.Name).IsOrig {
		r.reportMissing([]Artifact{a})
	}
	return a
}

// judgeInnerSignature is lenient, since the signature of the .changes covers the inner document through its hash.
func (r *Review) judgeInnerSignature(name string, inner *Signing) {
	outer, own := r.Signing.Best(), inner.Best()
	switch {
	case inner.Verdict() == Failed:
		r.add(Failed, "%s: %s", name, inner.Findings[0].Text)
	case inner.Doc.Kind != parser.KindDsc || outer == nil:
	case own == nil && inner.Doc.Signed != nil || own != nil && own.Broken:
		r.add(Warning, "%s: %s", name, inner.Findings[0].Text)
	case own == nil:
		r.add(Warning, "%s is not signed.", name)
	case own.Issuer != outer.Issuer && (own.Key == nil || outer.Key == nil || own.Key.Fingerprint != outer.Key.Fingerprint):
		r.add(Warning, "%s is signed by another key than the upload: %s.", name, own.Signer())
	case inner.Verdict() < r.Signing.Verdict():
		r.add(Warning, "%s: %s", name, inner.Findings[0].Text)
	}
}

func sameSource(build *parser.Build, source, sourceVersion string) bool {
	return source == build.Source && version.Compare(sourceVersion, build.SourceVersion) == 0
}

// judgePackages holds each file's content against its name, and each package against the document that lists it.
func (r *Review) judgePackages(doc *parser.Document) {
	for _, a := range r.Artifacts {
		name, extension := parser.ParseFileName(a.Name), path.Ext(a.Name)
		file := a.document(parser.KindDeb)
		if file == nil {
			wanted := slices.Contains([]string{".deb", ".udeb", ".ddeb", ".dsc", ".buildinfo"}, extension)
			if a.Status == Match && wanted && a.document(parser.Kind(extension[1:])) == nil {
				r.add(Warning, "%s is the file that is listed, but cannot be read as a %s.", a.Name, extension)
			}
			continue
		}
		p := file.Doc.Packages[0]
		source, sourceVersion := p.Source()
		switch {
		case name.IsBinary && (p.Name != name.Package || version.WithoutEpoch(p.Version) != name.Version || p.Arch != name.Arch):
			r.add(Failed, "%s holds another package than its name says: %s %s for %s.", a.Name, p.Name, p.Version, p.Arch)
		case !sameSource(doc.Build, source, sourceVersion):
			r.add(Failed, "%s was built from %s %s, not from %s %s.", a.Name, source, sourceVersion, doc.Build.Source, doc.Build.SourceVersion)
		case !isNamedIn(doc.Build.Architectures, p.Arch):
			r.add(Warning, "%s is for %s, which Architecture does not name.", a.Name, p.Arch)
		case !isNamedIn(doc.Build.Binaries, p.Name) && !strings.HasSuffix(p.Name, "-dbgsym"):
			r.add(Warning, "%s holds %s, which Binary does not name.", a.Name, p.Name)
		}
	}
}

// isNamedIn allows anything where the list is absent.
func isNamedIn(list []string, name string) bool { return len(list) == 0 || slices.Contains(list, name) }
