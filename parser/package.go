package parser

import (
	"strings"

	"debscope/parser/deb822"
	"debscope/parser/diag"
	"debscope/parser/version"
)

// UnknownSize stands for a size that is absent or is not a plain number.
const UnknownSize = -1

// A Package is a stanza that describes one version of a package, with its most used fields at hand.
type Package struct {
	deb822.Stanza
	Name, Version, Arch string
	Section, Priority   string
	// Size and InstalledSize are in bytes, or [UnknownSize].
	Size, InstalledSize int64
}

// What is wrong with a stanza as a package.
var (
	NoPackage = &diag.Rule{
		Code: "no-package", Severity: diag.Error, Title: "Stanza with no Package",
		Hint: "apt refuses the whole index. Usually a stray blank line has cut a stanza in two: remove it.",
	}
	BadVersion = &diag.Rule{
		Code: "bad-version", Severity: diag.Error, Title: "Bad version",
		Hint: "dpkg refuses the package. A version is [epoch:]upstream[-revision], and starts with a digit.",
	}
	BadSize = &diag.Rule{
		Code: "bad-size", Severity: diag.Error, Title: "Bad size",
		Hint: "apt reads only the leading digits. Write Size in bytes and Installed-Size in KiB, as plain numbers.",
	}
)

// newPackage reads a stanza. soundVersion is one that need not be checked again: neighbours often share theirs.
func newPackage(stanza deb822.Stanza, soundVersion *string, report *diag.List) (Package, bool) {
	p := Package{Stanza: stanza, Name: stanza.Get(FieldPackage)}
	if p.Name == "" {
		report.Add(NoPackage, stanza.Line(), "This stanza has no Package field, and is left out.")
		return p, false
	}
	p.Version, p.Arch = stanza.Get(FieldVersion), stanza.Get(FieldArchitecture)
	p.Section, p.Priority = stanza.Get(FieldSection), stanza.Get(FieldPriority)
	p.Size, p.InstalledSize = p.size(FieldSize, 1, report), p.size(FieldInstalledSize, 1024, report)
	if p.Version != "" && p.Version != *soundVersion {
		if problem := VersionProblem(p.Version); problem != "" {
			report.Add(BadVersion, stanza.LineOf(FieldVersion), "%s has version %s: %s.", diag.Quote(p.Name), diag.Quote(p.Version), problem)
		} else {
			*soundVersion = p.Version
		}
	}
	return p, true
}

// VersionProblem says why dpkg would not take a package of this version, or returns "".
func VersionProblem(text string) string {
	v, err := version.Parse(text)
	if err != nil {
		return err.Error()
	}
	return v.Warning()
}

func (p *Package) size(key deb822.Key, unit int64, report *diag.List) int64 {
	text, present := p.Lookup(key)
	if n := ParseSize(text); n != UnknownSize {
		return n * unit
	}
	if present {
		report.Add(BadSize, p.LineOf(key), "%s has %s %s, which is not a number.", diag.Quote(p.Name), key, diag.Quote(text))
	}
	return UnknownSize
}

// ParseSize reads a plain number of up to 15 digits, or returns [UnknownSize].
func ParseSize(text string) int64 {
	if text == "" || len(text) > 15 {
		return UnknownSize
	}
	var n int64
	for i := range len(text) {
		digit := text[i] - '0'
		if digit > 9 {
			return UnknownSize
		}
		n = 10*n + int64(digit)
	}
	return n
}

// Source names the source package that this one was built from. Both parts default to the package's own.
func (p *Package) Source() (name, version string) {
	return splitSource(p.Get(FieldSource), p.Name, p.Version)
}

// splitSource reads "name" or "name (version)".
func splitSource(field, name, version string) (string, string) {
	if field == "" {
		return name, version
	}
	name, rest, hasVersion := strings.Cut(field, "(")
	if hasVersion {
		version = strings.Trim(rest, " )")
	}
	return strings.TrimSpace(name), version
}

// FileStem is the name that the archive gives the package's file, without its extension.
func (p *Package) FileStem() string {
	return p.Name + "_" + version.WithoutEpoch(p.Version) + "_" + p.Arch
}

// Synopsis is the first line of a Description.
func Synopsis(description string) string {
	first, _, _ := strings.Cut(description, "\n")
	return strings.TrimSpace(first)
}

// State is the state of a package in a dpkg status file, such as "installed" or "config-files": the third word of its
// Status, whatever the first says is wanted.
func (p *Package) State() string {
	status := p.Get(FieldStatus)
	return strings.ToLower(status[strings.LastIndexAny(status, " \t")+1:])
}

// Installed reports whether a status file has the package's files on the system, configured or not.
func (p *Package) Installed() bool {
	state := p.State()
	return state != "" && state != "not-installed" && state != "config-files"
}

// Held reports whether a status file has the package on hold, as apt-mark hold leaves it. It need not be installed.
func (p *Package) Held() bool { return strings.HasPrefix(strings.ToLower(p.Get(FieldStatus)), "hold") }

// Files is what a stanza of a Sources index lists.
func (p *Package) Files() []ListedFile { return listedFiles(p.Stanza, KindSources, &diag.List{}) }

// Binaries names the binary packages that a stanza of a Sources index builds.
func (p *Package) Binaries() []string { return splitList(p.Get(FieldBinary)) }

// splitList reads values between commas, spaces or both.
func splitList(value string) []string { return strings.Fields(strings.ReplaceAll(value, ",", " ")) }
