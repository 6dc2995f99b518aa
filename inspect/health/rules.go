package health

import "debscope/parser/diag"

func rule(code string, severity diag.Severity, title, hint string) *diag.Rule {
	return &diag.Rule{Code: code, Severity: severity, Title: title, Hint: hint}
}

// The rules about stanzas.
var (
	MissingField    = rule("missing-field", diag.Error, "No version or architecture", "apt or dpkg refuses the package. Add the field; a stray blank line may have cut it off.")
	MissingFilename = rule("missing-filename", diag.Error, "No file name", "apt cannot download the package. Generate the index with apt-ftparchive or dpkg-scanpackages.")
	MissingSize     = rule("missing-size", diag.Error, "No size", "apt refuses to download the package. Give its size in bytes.")
	WeakHashes      = rule("weak-hashes", diag.Error, "No strong hash", "apt refuses a download that it cannot check with SHA-256 or SHA-512. Add one.")
	BadHash         = rule("bad-hash", diag.Error, "Bad hash", "apt fails with a hash sum mismatch. Compute the hash again, in lower case.")
	BadValue        = rule("bad-value", diag.Error, "Bad name or flag", "dpkg refuses the package. See Debian Policy chapter 5 for what the field may hold.")
	BadRelation     = rule("bad-relation", diag.Error, "Bad relation", "dpkg refuses the package, and apt may refuse the whole index. The form is name (>= version), with | or a comma between.")
	OddRelation     = rule("odd-relation", diag.Warning, "Obsolete or odd relation", "Tools warn of it, and may not all read it alike. Write it as Debian Policy chapter 7 does.")
	RepeatedStanza  = rule("repeated-stanza", diag.Warning, "Repeated stanza", "apt uses one of them. Remove the other.")
	HashConflict    = rule("hash-conflict", diag.Error, "One version, two hashes", "apt silently takes one of the two files, and never upgrades to the other. Give every new build a new version.")
	Uninstallable   = rule("uninstallable", diag.Warning, "Package that cannot be installed", "See the chain to its cause under Installability.")
)

// The rules about whole files.
var (
	Unreadable      = rule("unreadable", diag.Warning, "File that could not be opened", "Nothing in it was checked.")
	DamagedCopy     = rule("damaged-copy", diag.Warning, "Damaged copy", "The checks ran on the repaired text. apt and dpkg do not repair, so do not publish the file as it is.")
	IndexMismatch   = rule("index-mismatch", diag.Error, "Index that does not match its Release", "apt update fails with a hash sum mismatch. Generate and sign the Release again, or wait for the mirror to finish.")
	FileMismatch    = rule("file-mismatch", diag.Error, "File that does not match its index", "apt fails with a hash sum mismatch. Generate the index again, or get the file anew.")
	ByteOrderMark   = rule("byte-order-mark", diag.Error, "Byte-order mark", "apt misreads the first line. Save the file as UTF-8 without the mark.")
	ReleaseExpired  = rule("release-expired", diag.Error, "Expired Release", "apt refuses it. Publish a new one before Valid-Until passes.")
	ReleaseInFuture = rule("release-in-future", diag.Error, "Release dated in the future", "apt refuses it until then. Check the clock and time zone where it is made, and this machine's.")
	WeakRelease     = rule("weak-release", diag.Error, "Release with weak hashes", "apt takes no index without SHA-256 or SHA-512. List them all under SHA256.")
	BadSignature    = rule("bad-signature", diag.Error, "Signature that apt refuses", "Sign the Release again, with a valid key and SHA-256 or better.")
	SpareSignature  = rule("spare-signature", diag.Warning, "Signature that does not count", "apt takes the Release for the sake of another signature, but only where it has that key.")
	WeakKey         = rule("weak-key", diag.Warning, "Key that newer apt refuses", "apt 3 refuses weak keys, and self-signatures made with SHA-1. Renew the key's self-signatures, or move to a new key.")
	KeyExpiring     = rule("key-expiring", diag.Warning, "Key about to expire", "apt will refuse the repository from then on. Extend the key, and get it to your users in time.")
	FileAstray      = rule("file-astray", diag.Warning, "File in another folder", "apt fetches a file only from the path in its index. Move it there, or generate the index again.")
	ReviewFailed    = rule("review-failed", diag.Warning, "Upload that fails its review", "See its review for all the findings.")
	Unsigned        = rule("unsigned", diag.Note, "Release without a signature", "apt takes it only from a source marked trusted=yes.")
	KeyNotOpen      = rule("key-not-open", diag.Note, "Key not open", "Open the repository's key to have its signature and expiry checked.")
	NoRelease       = rule("no-release", diag.Note, "Index without a Release", "Open the InRelease too, to have the index checked against it.")
	PartialInput    = rule("partial-input", diag.Note, "Partial input", "Open the other indexes too, to learn what really cannot be installed.")
)
