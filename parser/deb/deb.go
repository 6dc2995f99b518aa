// Package deb reads the control file of a Debian binary package (deb(5)): a .deb, .udeb or .ddeb.
//
// Only the archive's headers and its control member are read, so the size of a package does not matter.
package deb

import (
	"archive/tar"
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"strconv"
	"strings"

	"debscope/parser/unpack"
)

const (
	magic      = "!<arch>\n"
	headerSize = 60

	maxMembers = 16
	// The limits on the control file, and on what may lie before it in the control archive.
	maxControlSize = 16 << 20
	maxArchiveSize = 256 << 20
)

// The errors for a file that starts as a package.
var (
	ErrTruncated = errors.New("the package is cut short; download or copy it again")
	ErrMalformed = errors.New("the package is damaged")
)

// Is reports whether a file's first bytes are those of a package.
func Is(head []byte) bool { return bytes.HasPrefix(head, []byte(magic+"debian-binary")) }

// Control returns the text of a package's control file.
func Control(src io.ReaderAt, size int64) (string, error) {
	var control *io.SectionReader
	offset := int64(len(magic))
	for range maxMembers {
		name, length, err := readHeader(src, offset)
		if err != nil {
			return "", err
		}
		offset += headerSize
		switch {
		case offset+length > size:
			return "", ErrTruncated
		case strings.HasPrefix(name, "control.tar") && control == nil:
			control = io.NewSectionReader(src, offset, length)
		case strings.HasPrefix(name, "data.tar") && control != nil:
			return readControl(control)
		case strings.HasPrefix(name, "data.tar"):
			return "", fmt.Errorf("%w: it has no control archive", ErrMalformed)
		}
		offset += length + length%2
	}
	return "", fmt.Errorf("%w: it has no data archive", ErrMalformed)
}

func readHeader(src io.ReaderAt, offset int64) (name string, length int64, err error) {
	var header [headerSize]byte
	if n, err := src.ReadAt(header[:], offset); n < headerSize && errors.Is(err, io.EOF) {
		return "", 0, ErrTruncated
	} else if n < headerSize {
		return "", 0, err
	}
	length, err = strconv.ParseInt(strings.TrimSpace(string(header[48:58])), 10, 64)
	if err != nil || length < 0 || string(header[58:]) != "`\n" {
		return "", 0, fmt.Errorf("%w: the header of a member cannot be read", ErrMalformed)
	}
	return string(header[:16]), length, nil
}

func readControl(member *io.SectionReader) (string, error) {
	unpacked, err := unpack.Open(member, member.Size(), unpack.Options{Parallel: 1})
	if err != nil {
		return "", fmt.Errorf("%w: %w", ErrMalformed, err)
	}
	defer unpacked.Close()
	rest := io.LimitReader(unpacked, maxArchiveSize)
	for archive := tar.NewReader(rest); ; {
		entry, err := archive.Next()
		switch {
		case errors.Is(err, io.EOF):
			return "", fmt.Errorf("%w: it has no control file", ErrMalformed)
		case err != nil:
			return "", fmt.Errorf("%w: %w", ErrMalformed, err)
		case path.Clean(entry.Name) != "control":
			continue
		case entry.Size > maxControlSize:
			return "", fmt.Errorf("%w: its control file is over the limit of 16 MiB", ErrMalformed)
		}
		text, err := io.ReadAll(archive)
		if err == nil {
			// The checksum comes at the end.
			_, err = io.Copy(io.Discard, rest)
		}
		if err != nil {
			return "", fmt.Errorf("%w: %w", ErrMalformed, err)
		}
		return string(text), nil
	}
}
