package parser_test

import (
	"encoding/base64"
	"errors"
	"strings"
	"testing"

	"debscope/internal/testkit"
	"debscope/parser"
	"debscope/parser/keyring"
)

const (
	alder       = "Package: alder\nVersion: 1\nArchitecture: all\nDescription: a tree\n"
	birch       = "Package: birch\nVersion: 2\nArchitecture: all\nDescription: another tree\n It is white.\n"
	secretBegin = "-----BEGIN PGP PRIVATE KEY BLOCK-----"
)

func packageNames(doc *parser.Document) string {
	var names []string
	for _, p := range doc.Packages {
		names = append(names, p.Name)
	}
	return strings.Join(names, " ")
}

func TestValidFilesAreReadAsTheyAre(t *testing.T) {
	testkit.Need(t, "dpkg-deb")
	for name, text := range map[string]string{
		"apt sources":      alder + " Types: deb\n URIs: http://example.org\n",
		"AppStream":        alder + " File: DEP-11\n",
		"Contents heading": alder + " FILE LOCATION\n",
		"source code":      "Vendor: x\n" + alder + " if (a) {\n }\n if (b) {\n }\n",
		"tar's magic":      alder + " " + strings.Repeat("x", 255-len(alder)) + "mustard" + strings.Repeat(" seed", 60) + "\n",
		"Download-Size":    "Download-Size: 12 kB\nSize: 11873\n" + alder,
		"Organization":     "Organization: Example\n" + alder,
		"two like headers": "List-Id: trees\nContent-Rating: all\n" + alder,
		"odd names":        "Org.Example: x\nX-Tight:y\n" + alder,
		"blank at colon":   "Package : alder\nVersion : 1\nArchitecture : all\nDescription : a tree\n",
		"one such blank":   strings.Replace(alder, ":", " :", 1),
		"key marker":       alder + " It finds " + secretBegin + " in files.\nBugs:\n " + sha256OfNothing + "\n",
		"entity in prose":  alder + " Write a &lt; b, or (&gt;= 1).\n",
		"numbered prose":   alder + " 1 Package: a\n 2 Version: 1\n",
	} {
		root := testkit.NewAptRoot(t)
		root.Write("p/DEBIAN/control", text)
		if output, ok := root.Run("dpkg-deb --build p p.deb"); !ok {
			t.Errorf("%s: dpkg refuses it: %s", name, output)
		}
		doc, err := parser.ReadBytes([]byte(text))
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if doc.Repair != nil || packageNames(doc) != "alder" || codes(doc) != "" {
			t.Errorf("%s: got %q with %q and %+v", name, packageNames(doc), codes(doc), doc.Repair)
		}
	}
}

const sha256OfNothing = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"

func TestSecretKeysAreToldFromMentions(t *testing.T) {
	row := base64.StdEncoding.EncodeToString([]byte("\x94\x58\x04 forty-five bytes that stand for a secret key"))
	key := secretBegin + "\nComment: mine\n\n" + row + "\n-----END PGP PRIVATE KEY BLOCK-----\n"
	for name, copied := range map[string]string{
		"bare":            key,
		"quoted":          prefixed("> ", key),
		"indented":        prefixed(" ", strings.Replace(key, "\n\n", "\n.\n", 1)),
		"on one line":     "Key: " + strings.ReplaceAll(key, "\n", " "),
		"no-break spaces": strings.ReplaceAll(key, " ", "\u00a0"),
	} {
		if _, err := parser.ReadBytes([]byte(alder + copied)); !errors.Is(err, keyring.ErrSecretKey) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	signed := testkit.File(t, upload+"-1_amd64.changes")
	mention := strings.Replace(signed, "\nChecksums-Sha1:", "\n   * Refuse "+secretBegin+"\nChecksums-Sha1:", 1)
	if doc := testkit.Read(t, mention); len(doc.Files) != 5 || doc.Repair != nil {
		t.Errorf("a mention gave %d files and %+v", len(doc.Files), doc.Repair)
	}
}

func prefixed(margin, text string) string {
	return margin + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+margin) + "\n"
}

func TestKindsAreNotMixed(t *testing.T) {
	const (
		source      = "Package: wood\nBinary: alder\nVersion: 1\nDirectory: pool\n"
		translation = "Package: elm\nDescription-md5: 00\nDescription-en: x\n"
	)
	for text, want := range map[string]string{
		alder + "\n" + source + "\n" + birch:     "alder birch: mixed-kinds@6",
		source + "\n" + alder:                    "wood: mixed-kinds@6",
		translation + "\n" + alder:               "elm: mixed-kinds@5",
		source + "\nPackage: bark\nVersion: 1\n": "wood bark: ",
	} {
		if doc := testkit.Read(t, text); packageNames(doc)+": "+codes(doc) != want {
			t.Errorf("got %q with %q, want %q", packageNames(doc), codes(doc), want)
		}
	}
}

func TestTheStanzaThatShowsTheKindIsRead(t *testing.T) {
	text := testkit.File(t, "../testdata/samples/toolkit-12.0-arm64.changes")
	for title, want := range map[string]string{
		"Output:\n\n": "", "Changes:\n\n": "", "Note: from the build\nHost: arm\n\n": "", "Source: the build log\n\n": "extra-stanza@1",
	} {
		if doc := testkit.Read(t, title+text); len(doc.Files) != 41 || codes(doc) != want {
			t.Errorf("%q: got %d files with %q", title, len(doc.Files), codes(doc))
		}
	}
}
