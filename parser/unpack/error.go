package unpack

import (
	"errors"
	"io"
)

// A Cause is the reason that a file could not be unpacked.
type Cause int

// The causes of an Error.
const (
	Truncated       Cause = iota + 1 // the file ends inside a member
	Corrupt                          // a checksum fails, or the data cannot be decoded
	TrailingGarbage                  // something other than zeros follows the last member
	Unsupported                      // the file may be sound, but is past the package's limits
)

// An Error says why a compressed file could not be unpacked.
type Error struct {
	Format Format
	Cause  Cause
	Err    error // the detail, if there is any; for Unsupported, the feature
}

func (e *Error) Error() string {
	file, tool := "the "+e.Format.String()+" file ", e.Format.String()+" -d"
	switch e.Cause {
	case Truncated:
		return file + "is cut short (truncated); download or copy it again"
	case TrailingGarbage:
		return file + "has trailing garbage after its compressed data; download or copy it again"
	case Unsupported:
		feature := "a feature"
		if e.Err != nil {
			feature = e.Err.Error()
		}
		return file + "uses " + feature + ", which is not supported; unpack it with " + tool + " and open the result"
	default:
		return file + "is corrupt or was altered: its data or checksum is wrong; download or copy it again"
	}
}

func (e *Error) Unwrap() error { return e.Err }

func corrupt(detail string) error { return &Error{Cause: Corrupt, Err: errors.New(detail)} }

func unsupported(feature string) error { return &Error{Cause: Unsupported, Err: errors.New(feature)} }

// A sourceError is a failure to read the file, which says nothing of its content.
type sourceError struct{ err error }

func (e sourceError) Error() string { return "the file could not be read: " + e.err.Error() }

func (e sourceError) Unwrap() error { return e.err }

func isSourceError(err error) bool {
	_, ok := errors.AsType[sourceError](err)
	return ok
}

// explain turns an error from this package or a decoder into the caller's.
func explain(format Format, err error) error {
	if isSourceError(err) {
		return err
	}
	if known, ok := errors.AsType[*Error](err); ok {
		return &Error{Format: format, Cause: known.Cause, Err: known.Err}
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return &Error{Format: format, Cause: Truncated}
	}
	return &Error{Format: format, Cause: Corrupt, Err: err}
}
