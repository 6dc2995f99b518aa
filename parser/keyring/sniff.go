package keyring

import "bytes"

// Content is what a file holds.
type Content int

// The kinds of content.
const (
	None       Content = iota
	Keys               // Public keys, secret keys or revocation certificates.
	Signatures         // Detached signatures.
)

// Sniff tells the content from a file's first 4 KiB. A clearsigned message is None.
func Sniff(head []byte) Content {
	if isKeybox(head) {
		return Keys
	}
	if content, _ := opening(head); content != None {
		return content
	}
	atStart := true
	for b := range blocks(bytes.TrimPrefix(head, []byte("\ufeff"))) {
		if b.label == labelCleartext || describesPackages(b.before) {
			return None
		}
		if content := encodedOpening(b.loose()); content != None {
			return content
		}
		// A file that starts with a marker is what that says, however damaged: reading it will name the damage.
		atStart = atStart && blank(b.before)
		switch {
		case atStart && b.label == labelSignature:
			return Signatures
		case atStart && (b.label == "PUBLIC KEY BLOCK" || b.secret()):
			return Keys
		}
		atStart = false
	}
	return None
}

// describesPackages is true of a control file, which stays one even if it quotes a key or has lost its first marker.
func describesPackages(text []byte) bool {
	for line := range bytes.Lines(text) {
		name, _, isField := bytes.Cut(line, []byte(":"))
		switch string(name) {
		case "Package", "Source", "Format", "Suite", "Codename":
			if isField {
				return true
			}
		}
	}
	return false
}

func isKeybox(data []byte) bool {
	return len(data) >= 12 && data[4] == 1 && string(data[8:12]) == "KBXf"
}
