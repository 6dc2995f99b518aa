package workspace

import (
	"context"
	"errors"
	"io"

	"debscope/inspect/catalog"
	"debscope/parser"
	"debscope/parser/keyring"
	"debscope/parser/unpack"
)

// Content is the bytes of a file, and the host's fastest ways to work on them.
type Content interface {
	io.ReaderAt
	Size() int64
	// Unpacking says how to decode xz.
	Unpacking() unpack.Options
	// Digest hashes the whole file once for each algorithm, and returns lower-case hex. It reports the bytes done.
	Digest(ctx context.Context, algorithms []parser.Algorithm, progress func(done int64)) ([]string, error)
	// Like returns other bytes as content of the same host.
	Like(bytes io.Reader) Content
}

// An Input is a file as the user gave it.
type Input struct {
	// Key tells this file from every other, even one of the same name and bytes. The host chooses it.
	Key     int
	Name    string
	Content Content
	// URL is where it was fetched from, if it was.
	URL string
	// FromLink is set if it came inside a link.
	FromLink bool
	// Accepted says whether the keys in it count. If it is nil they do when the file comes with nothing but keys.
	Accepted *bool
}

// A File is what is known of an input at one moment.
type File struct {
	Input
	// Loading is set until the file has been read. Its Doc is nil until then, and if it was refused.
	Loading bool
	Doc     *parser.Document
	Err     error
	// Digests holds the hashes that are done.
	Digests map[parser.Algorithm]string
	// Unpacked holds those of a packed index's text, if a Release needs them.
	Unpacked map[parser.Algorithm]string
	// Unreadable is set if hashing failed.
	Unreadable bool
	// Index lists the file's packages; while it loads, the first of them. It is nil if the file adds none.
	Index *catalog.File
	// Text is the same for all copies and packings of one text, and 0 until the file has been read.
	Text int
	// Memos are shared by every moment of the file.
	*Memos
}

// idLength gives 96 bits, so that nobody can make two files with one id.
const idLength = 24

// ID names a file by its bytes. It is empty until they have been hashed.
func (f *File) ID() string {
	sum := f.Digests[parser.SHA256]
	return sum[:min(len(sum), idLength)]
}

// Kind is the kind of the file, which is "other" unless it was read.
func (f *File) Kind() parser.Kind {
	switch {
	case f.Doc != nil:
		return f.Doc.Kind
	case f.Index != nil:
		return f.Index.Kind
	}
	return parser.KindOther
}

// IsMetadata reports whether the file was read whole. The others are only hashed.
func (f *File) IsMetadata() bool {
	return f.Doc != nil && f.Kind() != parser.KindOther && f.Kind() != parser.KindDeb
}

func (f *File) isSecret() bool { return errors.Is(f.Err, keyring.ErrSecretKey) }

func (f *File) isAccepted() bool { return f.Accepted != nil && *f.Accepted }

// Label is the file's name, with a hint if other indexes have it too.
func (f *File) Label() string {
	if f.Index != nil {
		return f.Index.Name
	}
	return f.Name
}
