package repair

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

func isAptShowField(line string) bool { return hasAnyPrefix(line, "Download-Size:", "APT-Sources:") }

// isShown reports whether the first stanza lacks the fields that apt show leaves out. In any other, Download-Size is
// a vendor's own field.
func isShown(lines []string) bool {
	for _, line := range lines {
		if line == "" {
			break
		}
		if hasAnyPrefix(line, "Architecture:", "Filename:", "Size:") {
			return false
		}
	}
	return true
}

// fromAptShow turns the sizes that apt show prints for people back into those of an index.
func (p *pass) fromAptShow(lines []string) []string {
	if !slices.ContainsFunc(lines, isAptShowField) {
		return lines
	}
	out, sizes, shown := make([]string, 0, len(lines)), 0, false
	for i, line := range lines {
		if i == 0 || lines[i-1] == "" {
			shown = isShown(lines[i:])
		}
		name, value, _ := strings.Cut(line, ":")
		if shown && (name == "Installed-Size" || name == "Download-Size") {
			if trim(value) == "unknown" {
				sizes++
				continue
			}
			if size, ok := bytesOf(trim(value)); ok {
				if name == "Download-Size" {
					name = "Size"
				} else {
					size /= 1024
				}
				line = name + ": " + strconv.FormatFloat(math.Round(size), 'f', 0, 64)
				sizes++
			}
		}
		out = append(out, line)
	}
	if sizes > 0 {
		p.change("Rewrote %s from apt show as Installed-Size in KiB and Size in bytes.", count(sizes, "size"))
		p.lose("The sizes are approximate, as apt show rounds them.")
		p.lose("The output of apt show has no Architecture, Filename or checksums; apt-cache show prints them.")
	}
	return out
}

// bytesOf reads a size such as "7,336 kB" or "12,3 MB". apt prints one decimal at most, so in any locale a mark
// before the last digit is the decimal one.
func bytesOf(text string) (float64, bool) {
	space := strings.LastIndexByte(text, ' ')
	power := slices.Index([]string{"B", "kB", "MB", "GB", "TB"}, text[space+1:])
	if space < 1 || power < 0 {
		return 0, false
	}
	number := text[:space]
	size, err := strconv.ParseUint(withoutGrouping(number), 10, 32)
	scale := math.Pow10(3 * power)
	if len(number) > 2 && !isDigit(number[len(number)-2]) {
		scale /= 10
	}
	return float64(size) * scale, err == nil
}

func withoutGrouping(number string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(",.' ", r) || isOddSpace(r) {
			return -1
		}
		return r
	}, number)
}
