// Package words helps to write English sentences about numbers and lists.
package words

import (
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// Number writes a number with commas between the thousands.
func Number[N int | int64](n N) string {
	digits := strconv.FormatInt(int64(n), 10)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Count writes a number and a noun. The plural adds an s, unless it follows the singular after a bar: "index|indexes".
func Count[N int | int64](n N, noun string) string { return Number(n) + " " + Agree(n, noun) }

// Agree picks the form of a word that goes with a number. See [Count].
func Agree[N int | int64](n N, forms string) string {
	one, many, irregular := strings.Cut(forms, "|")
	switch {
	case n == 1:
		return one
	case irregular:
		return many
	}
	return one + "s"
}

// maxListed is how many items a sentence can name and stay readable.
const maxListed = 5

// List joins items with commas and "and", and counts those past the fifth.
func List(items []string) string {
	if len(items) > maxListed {
		items = append(items[:maxListed-1:maxListed-1], Number(len(items)-maxListed+1)+" more")
	}
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// Sentence gives an error's message a capital and a full stop. So no message should start with a name.
func Sentence(message string) string {
	first, size := utf8.DecodeRuneInString(message)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(message[size:], ".") + "."
}

// Prefixed puts a prefix before text, unless that is empty.
func Prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}

// Day writes the day of a moment, in UTC, or nothing for the zero time.
func Day(when time.Time) string {
	if when.IsZero() {
		return ""
	}
	return when.UTC().Format(time.DateOnly)
}

// Size writes bytes to three figures, in powers of 1,000 as apt does.
func Size(bytes int64) string {
	value, units := float64(bytes), []string{"B", "kB", "MB", "GB", "TB", "PB"}
	for value >= 999.5 && len(units) > 1 {
		value, units = value/1000, units[1:]
	}
	decimals := 0
	if bytes >= 1000 && value < 99.95 {
		decimals = 1
		if value < 9.995 {
			decimals = 2
		}
	}
	return strconv.FormatFloat(value, 'f', decimals, 64) + " " + units[0]
}
