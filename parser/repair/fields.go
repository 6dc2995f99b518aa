package repair

import (
	"strings"
	"sync"
)

// kinds is a set of kinds of document.
type kinds uint8

const (
	binary kinds = 1 << iota // Packages, status and Translation
	source                   // Sources and .dsc
	upload
	build
	release
	anyKind = binary | source | upload | build | release
)

// A shape is what the value of a field looks like.
type shape uint8

const (
	phrase shape = iota // one line of anything
	word
	versionNumber
	number
	digest // one hash, or in a Release a list of files
	address
	person
	names // relations, or another list that may be folded
	// The shapes from here on normally take several lines.
	description
	changelog
	files
	conffiles
	packageList
	installed
	environment
)

func (s shape) isOneWord() bool { return s >= word && s <= address }

// A field is one that Debian's tools write.
type field struct {
	name  string
	id    uint8
	kinds kinds
	shape shape
}

var knownFields = sync.OnceValue(func() map[string]*field {
	known := map[string]*field{}
	var id uint8
	add := func(k kinds, s shape, list string) {
		for name := range strings.FieldsSeq(list) {
			f := &field{name, id, k, s}
			id++
			known[name] = f
			if lower := strings.ToLower(name); known[lower] == nil {
				known[lower] = f
			}
		}
	}
	add(anyKind, versionNumber, "Version")
	add(anyKind, description, "Description")
	add(anyKind, phrase, "Origin")
	add(anyKind&^release, names, "Source Architecture Built-For-Profiles")
	add(anyKind&^release, person, "Maintainer Original-Maintainer")
	add(binary|source, word, "Package Priority Section")
	add(binary|source, address, "Homepage Bugs")
	add(binary|release, digest, "MD5sum MD5Sum SHA1 SHA256 SHA512")
	add(binary, digest, "Description-md5 SHA256sum")
	add(binary, word, `Filename Essential Protected Important Build-Essential Multi-Arch Package-Type Auto-Built-Package
		Config-Version Ghc-Package APT-Manual-Installed Phased-Update-Percentage Supported Efi-Vendor`)
	add(binary, number, "Size Installed-Size Download-Size")
	add(binary, names, `Depends Pre-Depends Recommends Suggests Enhances Breaks Conflicts Replaces Provides Built-Using
		Static-Built-Using Status Tag Task Build-Ids Triggers-Pending Triggers-Awaited`)
	add(binary, phrase, "APT-Sources")
	add(binary, conffiles, "Conffiles")
	add(binary|source, names, "Ruby-Versions Lua-Versions Python-Version Go-Import-Path")
	add(source|upload|build, phrase, "Format")
	add(source|upload|build, names, "Binary")
	add(source|upload|build, files, "Files Checksums-Md5 Checksums-Sha1 Checksums-Sha256 Checksums-Sha512")
	add(source, names, `Build-Depends Build-Depends-Indep Build-Depends-Arch Build-Conflicts Build-Conflicts-Indep
		Build-Conflicts-Arch Testsuite Testsuite-Triggers`)
	add(source, word, "Standards-Version Directory Extra-Source-Only Autobuild")
	add(source, person, "Uploaders")
	add(source, phrase, "Dgit Vcs-Browser Vcs-Git Vcs-Svn Vcs-Bzr Vcs-Hg Vcs-Cvs Vcs-Arch Vcs-Darcs Vcs-Mtn")
	add(source, packageList, "Package-List")
	add(upload|release, phrase, "Date")
	add(upload, names, "Distribution Urgency Binary-Only Closes Launchpad-Bugs-Fixed")
	add(upload, person, "Changed-By")
	add(upload, changelog, "Changes")
	add(build, changelog, "Binary-Only-Changes")
	add(build, phrase, "Build-Origin Build-Architecture Build-Date Build-Path Build-Kernel-Version")
	add(build, installed, "Installed-Build-Depends Build-Tainted-By")
	add(build, environment, "Environment")
	add(release, phrase, "Label Suite Codename Changelogs Snapshots Valid-Until Signed-By No-Support-for-Architecture-all")
	add(release, word, "NotAutomatic ButAutomaticUpgrades Acquire-By-Hash")
	add(release, names, "Architectures Components")
	return known
})

// lookUp finds a field by its name in any case, or returns nil.
func lookUp(name string) *field {
	known := knownFields()
	if f := known[name]; f != nil || name == "" {
		return f
	}
	lower := strings.ToLower(name)
	if strings.HasPrefix(lower, "description-") && lower != "description-md5" && len(name) <= len("description-pt_br") {
		return known["Description"]
	}
	return known[lower]
}

const maxNameLength = 48

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }
func isUpper(c byte) bool  { return c >= 'A' && c <= 'Z' }
func isDigit(c byte) bool  { return c >= '0' && c <= '9' }
func isBlank(c byte) bool  { return c == ' ' || c == '\t' || c == '\n' }

func isNameByte(c byte) bool { return isLetter(c) || isDigit(c) || c == '-' || c == '_' }

// fieldName is the name of the field that a line looks like, or "". Only a known name may lack the space after its
// colon, as "https://" and "role::program" start no field.
func fieldName(line string) string {
	end := 0
	for end < len(line) && end <= maxNameLength && isNameByte(line[end]) {
		end++
	}
	// dpkg and apt allow blanks before the colon.
	rest, hasColon := strings.CutPrefix(trimLeft(line[end:]), ":")
	if end == 0 || !hasColon || !isLetter(line[0]) {
		return ""
	}
	if rest == "" || isBlank(rest[0]) || rest[0] != ':' && lookUp(line[:end]) != nil {
		return line[:end]
	}
	return ""
}

// mayBeField is true of all that [fieldName] knows, and of the odder fields that apt takes, such as "X.Y:z".
func mayBeField(line string) bool {
	name, value, hasColon := strings.Cut(line, ":")
	return fieldName(line) != "" ||
		hasColon && name != "" && isUpper(name[0]) && !strings.ContainsAny(name, " \t@") && !hasAnyPrefix(value, "//", `\`, ":")
}

func valueOf(field string) string {
	_, value, _ := strings.Cut(field, ":")
	return trim(value)
}

// fieldOf is the known field that a line starts, or nil.
func fieldOf(line string) *field { return lookUp(fieldName(line)) }

func (f *field) isProse() bool { return f != nil && (f.shape == description || f.shape == changelog) }

// fits reports whether a value, with no blanks around it, could be the field's.
func (f *field) fits(value string) bool {
	first, rest := cutWord(value)
	switch f.shape {
	case word:
		return first != "" && rest == ""
	case versionNumber:
		return rest == "" && strings.ContainsAny(first, "0123456789")
	case number:
		return first != "" && isDigit(first[0]) && len(rest) <= len("kB") || value == "unknown"
	case digest, files:
		return isHash(first)
	case address:
		return rest == "" && first != ""
	case person:
		return strings.Contains(value, "@") || len(value) < 40 && !strings.Contains(value, "\n")
	case names:
		return first != "" && !isUpper(first[0]) && !strings.HasSuffix(value, ".")
	case conffiles:
		return strings.HasPrefix(value, "/")
	case phrase:
		return !strings.Contains(value, "\n")
	}
	return true
}

// cutWord splits off the first word of a text that starts with one.
func cutWord(text string) (first, rest string) {
	end := 0
	for end < len(text) && !isBlank(text[end]) {
		end++
	}
	next := end
	for next < len(text) && isBlank(text[next]) {
		next++
	}
	return text[:end], text[next:]
}

func isHash(text string) bool {
	if n := len(text); n != 32 && n != 40 && n != 64 && n != 128 {
		return false
	}
	for i := range len(text) {
		if c := text[i]; !isDigit(c) && (c|0x20 < 'a' || c|0x20 > 'f') {
			return false
		}
	}
	return true
}
