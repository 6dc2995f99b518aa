// Package health finds what is wrong with a repository's files.
//
// Each check is one small function, and reports under a rule with a stable code. The severity error is kept for what
// apt or dpkg would refuse or get wrong, and the tests hold each such rule against them.
package health

import (
	"slices"
	"strings"

	"debscope/inspect/pace"
	"debscope/parser"
	"debscope/parser/deb822"
	"debscope/parser/diag"
	"debscope/parser/relation"
)

// Document checks one file by itself. The parser's diagnostics are among the results.
func Document(doc *parser.Document) *diag.List {
	c := &checker{List: &diag.List{}}
	c.Merge(&doc.Diagnostics)
	if doc.Repair != nil {
		c.Add(DamagedCopy, 0, "%s", strings.Join(doc.Repair.Changes, " "))
	}
	checks, first, last := []func(*parser.Package){c.identity, c.values, c.relations}, relation.PreDepends, relation.StaticBuiltUsing
	switch doc.Kind {
	case parser.KindPackages:
		checks = append(checks, c.download, c.hashes)
	case parser.KindSources, parser.KindDsc:
		checks, first, last = append(checks, c.sourceFiles), relation.BuildDepends, relation.BuildConflictsIndep
	case parser.KindStatus, parser.KindDeb:
	default:
		return c.List
	}
	for kind := first; kind <= last; kind++ {
		c.relationFields[kind] = deb822.NewKey(kind.String())
	}
	c.first, c.last = first, last
	for i, p := range doc.Packages {
		pace.Step(i)
		for _, check := range checks {
			check(p)
		}
	}
	if doc.Build != nil {
		c.relations(&parser.Package{Stanza: doc.Build.Stanza, Name: doc.Build.Source})
	}
	return c.List
}

type checker struct {
	*diag.List
	relationFields [relation.InstalledBuildDepends]deb822.Key
	first, last    relation.Kind
}

// fromAptShow marks a stanza that apt printed without the fields for a download.
var fromAptShow = deb822.NewKey("APT-Sources")

func (c *checker) identity(p *parser.Package) {
	if p.Has(parser.FieldStatus) && !p.Installed() {
		return
	}
	if p.Version == "" {
		c.Add(MissingField, p.Line(), "%s has no Version.", diag.Quote(p.Name))
	}
	if p.Arch == "" && !p.Has(fromAptShow) {
		c.Add(MissingField, p.Line(), "%s has no Architecture.", diag.Quote(p.Name))
	}
}

var flags = [...]struct {
	key    deb822.Key
	values []string
}{
	{parser.FieldMultiArch, []string{"no", "same", "foreign", "allowed"}},
	{parser.FieldEssential, []string{"yes", "no"}},
}

func (c *checker) values(p *parser.Package) {
	if !relation.IsName(p.Name) {
		c.Add(BadValue, p.LineOf(parser.FieldPackage), "%s is no package name.", diag.Quote(p.Name))
	}
	for _, flag := range flags {
		if value := p.Get(flag.key); value != "" && !slices.Contains(flag.values, strings.ToLower(value)) {
			c.Add(BadValue, p.LineOf(flag.key), "%s of %s is %s, but must be one of: %s.", flag.key, diag.Quote(p.Name), diag.Quote(value), strings.Join(flag.values, ", "))
		}
	}
}

func (c *checker) download(p *parser.Package) {
	if p.Has(fromAptShow) {
		return
	}
	if p.Get(parser.FieldFilename) == "" {
		c.Add(MissingFilename, p.Line(), "%s has no Filename.", diag.Quote(p.Name))
	}
	if p.Size == 0 || p.Size < 0 && !p.Has(parser.FieldSize) {
		c.Add(MissingSize, p.LineOf(parser.FieldSize), "%s has no Size.", diag.Quote(p.Name))
	}
	if p.Get(parser.FieldSHA256) == "" && p.Get(parser.FieldSHA512) == "" {
		c.Add(WeakHashes, p.Line(), "%s has neither SHA256 nor SHA512.", diag.Quote(p.Name))
	}
}

func (c *checker) hashes(p *parser.Package) {
	for _, algorithm := range [...]parser.Algorithm{parser.SHA256, parser.SHA512, parser.SHA1, parser.MD5} {
		if hash := p.Get(algorithm.Field()); hash != "" && !algorithm.IsLowerSum(hash) {
			c.Add(BadHash, p.LineOf(algorithm.Field()), "The %s of %s is not %d hexadecimal digits in lower case.", algorithm.Field(), diag.Quote(p.Name), algorithm.HexLength())
		}
	}
}

func (c *checker) sourceFiles(p *parser.Package) {
	if !p.Has(parser.FieldChecksumsSHA256) && !p.Has(parser.FieldChecksumsSHA512) {
		c.Add(WeakHashes, p.Line(), "%s has neither Checksums-Sha256 nor Checksums-Sha512.", diag.Quote(p.Name))
	}
}

func (c *checker) relations(p *parser.Package) {
	for kind := c.first; kind <= c.last; kind++ {
		key := c.relationFields[kind]
		field := p.Get(key)
		if field == "" {
			continue
		}
		for s := relation.Scan(field); s.Next(); {
			if rule, offset, problem := relationProblem(&s, kind); rule != nil {
				line := 0
				if c.Count(rule) < diag.MaxPerRule {
					line = p.ValueLine(key) + strings.Count(field[:min(offset, len(field))], "\n")
				}
				c.Add(rule, line, "%s of %s: %s.", key, diag.Quote(p.Name), problem)
			}
		}
	}
}

func relationProblem(s *relation.Scanner, kind relation.Kind) (rule *diag.Rule, offset int, problem string) {
	if fault := s.Err(); fault != nil {
		return BadRelation, fault.Offset, diag.Quote(fault.Text) + ": " + fault.Message
	}
	target, binary := s.Target(), kind < relation.BuildDepends
	if warning := s.Warning(); warning != nil {
		// A source package may end a list with a comma.
		if rule = OddRelation; warning.Refused && binary {
			rule = BadRelation
		}
		return rule, warning.Offset, diag.Quote(warning.Text) + ": " + warning.Message
	}
	switch {
	case binary && (target.ArchList() != "" || target.ProfileFormula() != ""):
		return BadRelation, 0, diag.Quote(target.String()) + " has a restriction that only a source package may have"
	case !s.StartsClause() && kind >= relation.Breaks && kind <= relation.Provides:
		return BadRelation, 0, "alternatives are not allowed here"
	case kind == relation.Provides && target.Op != relation.Any && target.Op != relation.Equal:
		return OddRelation, 0, diag.Quote(target.String()) + " is ignored by apt, as only an exact version can be provided"
	}
	return nil, 0, ""
}
