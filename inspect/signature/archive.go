package signature

import (
	_ "embed"
	"strings"
	"sync"

	"debscope/parser/keyring"
)

// tools/refresh-archive-keys.sh writes these files.
var (
	//go:embed archive/keys.gpg
	archiveKeys []byte
	//go:embed archive/version
	archiveVersion string
)

var archiveRing = sync.OnceValue(func() *keyring.Keyring {
	ring, err := keyring.Read(archiveKeys)
	if err != nil {
		panic("the built-in archive keys are damaged: " + err.Error())
	}
	return ring
})

// ArchiveKeys returns the keys that sign Debian's archive, and the version of debian-archive-keyring that they are from.
func ArchiveKeys() (ring *keyring.Keyring, version string) {
	return archiveRing(), strings.TrimSpace(archiveVersion)
}
