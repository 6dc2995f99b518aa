package parser

import (
	"slices"
	"strconv"
	"strings"
	"time"
)

// ParseDate reads a date as mail or HTTP writes it, or returns the zero time. apt takes fewer: only those with a
// weekday, in UTC.
func ParseDate(text string) (when time.Time, aptReads bool) {
	words := strings.Fields(strings.Replace(text, ",", ", ", 1))
	if len(words) < 4 {
		return time.Time{}, false
	}
	zone := &words[len(words)-1]
	offset, err := strconv.Atoi(*zone)
	isUTC := err == nil && offset == 0 || slices.Contains([]string{"UTC", "GMT", "Z"}, *zone)
	if isUTC {
		*zone = "+0000"
	}
	for _, form := range []struct {
		layout   string
		aptReads bool
	}{
		{"Mon, 2 Jan 2006 15:4:5 -0700", isUTC},
		{"Monday, 2-Jan-06 15:4:5 -0700", isUTC},
		{"Mon Jan 2 15:4:5 2006", true},
		{"Mon, 2 Jan 2006 15:4:5 -07:00", false},
		{"Mon 2 Jan 2006 15:4:5 -0700", false},
		{"2 Jan 2006 15:4:5 -0700", false},
	} {
		if when, err := time.Parse(form.layout, strings.Join(words, " ")); err == nil {
			return when.UTC(), form.aptReads
		}
	}
	return time.Time{}, false
}
