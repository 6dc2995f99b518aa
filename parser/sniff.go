package parser

import (
	"bytes"
	"io"
	"strings"

	"debscope/parser/deb"
	"debscope/parser/keyring"
	"debscope/parser/repair"
)

// A NotMetadataError says what a file is instead of Debian metadata, and what to open in its place.
type NotMetadataError struct{ What, Instead string }

func (e *NotMetadataError) Error() string { return "this is " + e.What + ". " + e.Instead }

const openMetadata = "Open a Packages, Sources, Release, status, .changes, .dsc, .buildinfo or .deb file."

var (
	errEmpty    = &NotMetadataError{"an empty file", "If it is an index, it lists no packages; otherwise download or copy it again."}
	errNoFields = &NotMetadataError{"text without the fields of any kind of Debian metadata", openMetadata}
)

// kindText stands for any kind that only its fields can tell.
const kindText Kind = ""

// sniff tells what a file is from its first unpacked bytes.
func sniff(head []byte) (Kind, error) {
	text := string(head)
	switch {
	case deb.Is(head):
		return KindDeb, nil
	case isTar(text), strings.HasPrefix(text, "--- ") && strings.Contains(text, "\n+++ "):
		return KindOther, nil
	}
	switch keyring.Sniff(head) {
	case keyring.Keys:
		return KindKeyring, nil
	case keyring.Signatures:
		return KindSignature, nil
	}
	if err := sniffForeign(text); err != nil {
		return KindOther, err
	}
	switch {
	case repair.Plausible(head):
		return kindText, nil
	case bytes.Count(head, []byte{0})*3 > len(head) && strings.Contains(strings.ReplaceAll(text, "\x00", ""), "Version: "):
		return KindOther, &NotMetadataError{"UTF-16 text without a byte-order mark", "Save it as UTF-8."}
	case bytes.IndexByte(head, 0) >= 0:
		return KindOther, &NotMetadataError{"binary data of no kind that is known here", openMetadata}
	}
	return KindOther, errNoFields
}

// longestPreamble is how much text may stand before a document.
const longestPreamble = 256 << 10

var errNoEarlyFields = &NotMetadataError{
	"text without the fields of any kind of Debian metadata in its first 256 KiB", "If they come later, remove what stands before them. " + openMetadata,
}

// lookFurther searches a text whose head has no fields. It returns a reader of the whole text.
func lookFurther(text io.Reader) (io.Reader, error) {
	start, err := io.ReadAll(io.LimitReader(text, longestPreamble))
	switch {
	case err != nil:
		return nil, err
	case repair.FollowsText(string(start), headSize):
		return io.MultiReader(bytes.NewReader(start), text), nil
	case len(start) == longestPreamble:
		return nil, errNoEarlyFields
	}
	return nil, errNoFields
}

// isTar wants the NUL that ends the magic word, as a description may have "mustard" in that place.
func isTar(head string) bool {
	return len(head) >= 512 && (head[257:263] == "ustar\x00" || head[257:265] == "ustar  \x00")
}

// sniffForeign knows the files that people open by mistake.
func sniffForeign(head string) error {
	start := strings.ToLower(strings.TrimSpace(head))
	startsWith := func(prefixes ...string) bool {
		for _, prefix := range prefixes {
			if strings.HasPrefix(head, prefix) || strings.HasPrefix(start, prefix) {
				return true
			}
		}
		return false
	}
	// What is indented, or follows a package's name, may be a description.
	top, _, _ := strings.Cut("\n"+start, "\npackage:")
	hasField := func(field string) bool { return strings.Contains(top, "\n"+field) }
	const asText = "Copy the text itself and paste it here, or open the original file."
	switch {
	case startsWith("\x89PNG", "\xff\xd8\xff", "GIF8", "<svg") || startsWith("RIFF") && strings.Contains(head, "WEBP"):
		return &NotMetadataError{"a picture", asText}
	case startsWith("%PDF", `{\rtf`):
		return &NotMetadataError{"a PDF or word processor document", asText}
	case startsWith("PK\x03\x04", "7z\xbc\xaf"):
		return &NotMetadataError{"a zip or 7z archive", "Unpack it, and open the files in it."}
	case startsWith("<!doctype html", "<html", "<head", "<body", "<title", "<h1", "<!--", "<meta", "<script", "<div", "<pre"):
		return &NotMetadataError{"an HTML web page" + pageTitle(head), "The server probably sent it in place of the file. Check the address, and download the raw file."}
	case startsWith("<?xml", `{"`, "{\n"):
		return &NotMetadataError{"XML or JSON, perhaps a server's error message", "Check the address, and download the file again."}
	case startsWith("version https://git-lfs"):
		return &NotMetadataError{"a Git LFS pointer", "Run git lfs pull, and open the file that it fetches."}
	case hasField("file: dep-11"):
		return &NotMetadataError{"AppStream data", "Open the Packages file of the same component."}
	case startsWith("deb http", "deb [", "deb-src ", "deb file:") || hasField("types: deb") && hasField("uris:"):
		return &NotMetadataError{"a list of apt sources", "Open the indexes that apt fetched from them, in /var/lib/apt/lists."}
	case isContents(head):
		return &NotMetadataError{"a Contents file, which maps paths to packages", "Open the Packages file of the same component."}
	}
	return nil
}

func pageTitle(head string) string {
	_, rest, _ := strings.Cut(head, "<title>")
	if title, _, closed := strings.Cut(rest, "</title>"); closed && len(title) < 100 {
		return ` titled "` + strings.TrimSpace(title) + `"`
	}
	return ""
}

// isContents looks for lines of a path and the section/package that has it, or for the heading of the older form.
func isContents(head string) bool {
	lines, paths := 0, 0
	for line := range strings.Lines(head) {
		words := strings.Fields(line)
		if lines++; len(words) == 2 && strings.HasPrefix(line, "FILE") && words[1] == "LOCATION" {
			return true
		}
		if len(words) >= 2 && !strings.Contains(words[0], ":") && (strings.Contains(words[0], "/") || len(words) == 2 && strings.Contains(words[1], "/")) {
			paths++
		}
	}
	return paths > 0 && paths >= lines-1 && paths*2 > lines
}
