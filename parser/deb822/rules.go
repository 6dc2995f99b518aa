package deb822

import "debscope/parser/diag"

// The irregularities that a [Reader] reports.
var (
	NoColon = &diag.Rule{
		Code: "no-colon", Severity: diag.Error, Title: "Line with no colon",
		Hint: "apt silently loses the field after it, and dpkg refuses the file. Indent the line if it continues the field above.",
	}
	BadFieldName = &diag.Rule{
		Code: "bad-field-name", Severity: diag.Error, Title: "Bad field name",
		Hint: "dpkg refuses it. A name has no spaces; indent the line if it continues the field above.",
	}
	StrayContinuation = &diag.Rule{
		Code: "stray-continuation", Severity: diag.Error, Title: "Indented line with no field above it",
		Hint: `A blank line ends a stanza. Inside a description, write " ." for an empty line.`,
	}
	RepeatedField = &diag.Rule{
		Code: "repeated-field", Severity: diag.Error, Title: "Repeated field",
		Hint: "apt takes the last value, and dpkg refuses the stanza. Keep one.",
	}
	MissingSeparator = &diag.Rule{
		Code: "missing-separator", Severity: diag.Error, Title: "No blank line between stanzas",
		Hint: "apt reads the two stanzas as one and loses the first. Put an empty line between them.",
	}
	BlankContinuation = &diag.Rule{
		Code: "blank-continuation", Severity: diag.Warning, Title: "Line of blanks inside a stanza",
		Hint: `apt reads on, but other tools end the stanza here. Write " ." for an empty line.`,
	}
	InvalidUTF8 = &diag.Rule{
		Code: "invalid-utf8", Severity: diag.Warning, Title: "Text that is not UTF-8",
		Hint: "Control files are UTF-8. Convert the text, for instance with iconv.",
	}
)
