package unpack

import (
	"encoding/binary"
	"strings"
)

// A Format is a kind of compression.
type Format int

// The formats that Open knows.
const (
	Plain Format = iota
	XZ
	Gzip
	Zstd
	LZ4
	Bzip2
)

// String returns the name of the format's usual tool, or "plain".
func (f Format) String() string {
	return [...]string{"plain", "xz", "gzip", "zstd", "lz4", "bzip2"}[f]
}

const (
	xzMagic        = "\xfd7zXZ\x00"
	lz4LegacyMagic = "\x02\x21\x4c\x18"
	longestMagic   = len(xzMagic)
)

var magics = [...]struct {
	format Format
	magic  string
}{
	{XZ, xzMagic},
	{Gzip, "\x1f\x8b"},
	{Zstd, "\x28\xb5\x2f\xfd"},
	{LZ4, "\x04\x22\x4d\x18"},
	{LZ4, lz4LegacyMagic},
	{Bzip2, "BZh"},
}

// startsLike reports whether head begins with magic, or ends partway through it.
func startsLike(head []byte, magic string) bool {
	n := min(len(head), len(magic))
	return n > 0 && strings.HasPrefix(magic, string(head[:n]))
}

// formatOf returns the format of the member that head begins.
func formatOf(head []byte) Format {
	for _, m := range magics {
		if startsLike(head, m.magic) {
			return m.format
		}
	}
	return Plain
}

// detect returns the file's format and leaves in at its first member.
func detect(in *input) (Format, error) {
	head, err := skipFrames(in)
	format := formatOf(head)
	switch {
	case err != nil:
		return Zstd, err
	case in.pos > 0 && format != LZ4:
		return Zstd, nil // Skippable frames belong to these two alone.
	case string(head) == "(":
		return Plain, nil // More likely text than the first byte of zstd.
	case format == Bzip2 && (len(head) < 4 || head[3] < '1' || head[3] > '9'):
		return Plain, nil // Only the block size tells "BZh" from text.
	}
	return format, nil
}

// skipFrames passes over skippable frames and returns the first bytes after them.
func skipFrames(in *input) ([]byte, error) {
	const headerSize = 8
	for {
		head, err := in.peek(longestMagic)
		if err != nil || len(head) < 4 || !isSkippable(head) {
			return head, err
		}
		header, err := in.next(headerSize)
		if err != nil {
			return nil, err
		}
		if err := in.skip(int64(binary.LittleEndian.Uint32(header[4:]))); err != nil {
			return nil, err
		}
	}
}

// isSkippable reports whether head starts like one of the 16 skippable magics.
func isSkippable(head []byte) bool {
	return len(head) > 0 && head[0]&0xf0 == 0x50 && (len(head) == 1 || startsLike(head[1:], "\x2a\x4d\x18"))
}
