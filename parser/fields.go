package parser

import "debscope/parser/deb822"

// The names of fields that have a meaning of their own.
var (
	FieldPackage        = deb822.NewKey("Package")
	FieldVersion        = deb822.NewKey("Version")
	FieldArchitecture   = deb822.NewKey("Architecture")
	FieldSource         = deb822.NewKey("Source")
	FieldBinary         = deb822.NewKey("Binary")
	FieldStatus         = deb822.NewKey("Status")
	FieldSection        = deb822.NewKey("Section")
	FieldPriority       = deb822.NewKey("Priority")
	FieldEssential      = deb822.NewKey("Essential")
	FieldMultiArch      = deb822.NewKey("Multi-Arch")
	FieldMaintainer     = deb822.NewKey("Maintainer")
	FieldDescription    = deb822.NewKey("Description")
	FieldDescriptionMD5 = deb822.NewKey("Description-md5")
	FieldFilename       = deb822.NewKey("Filename")
	FieldSize           = deb822.NewKey("Size")
	FieldInstalledSize  = deb822.NewKey("Installed-Size")
	FieldMD5            = deb822.NewKey("MD5sum")
	FieldSHA1           = deb822.NewKey("SHA1")
	FieldSHA256         = deb822.NewKey("SHA256")
	FieldSHA512         = deb822.NewKey("SHA512")

	FieldChecksumsSHA256 = deb822.NewKey("Checksums-Sha256")
	FieldChecksumsSHA512 = deb822.NewKey("Checksums-Sha512")
)
