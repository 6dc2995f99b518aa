package relation

import (
	"slices"
	"strings"
)

// MatchArch reports whether the architecture arch is pattern, or is covered by it if pattern is
// a wildcard such as "any", "linux-any" or "any-arm". Wildcards match the tuple that dpkg gives
// an architecture, not its name: armhf is eabihf-gnu-linux-arm. An architecture that dpkg does
// not know matches only itself and "any".
func MatchArch(arch, pattern string) bool {
	if pattern == arch || pattern == "any" {
		return true
	}
	have, ok := tupleOf(arch)
	if !ok {
		return false
	}
	want, ok := wildcardTuple(pattern)
	if !ok {
		want, ok = tupleOf(pattern)
		return ok && want == have
	}
	for i, part := range want {
		if part != "any" && part != have[i] {
			return false
		}
	}
	return true
}

// tuple is an ABI, a C library, an operating system and a CPU.
type tuple [4]string

// wildcardTuple fills pattern up from the left with "any", and reports whether it is a wildcard.
func wildcardTuple(pattern string) (t tuple, isWildcard bool) {
	t = tuple{"any", "any", "any", "any"}
	for parts, more := 1, true; more; parts++ {
		part := pattern
		if more = parts < len(t); more {
			part, pattern, more = strings.Cut(pattern, "-")
		}
		t = tuple{t[1], t[2], t[3], part}
		isWildcard = isWildcard || part == "any"
	}
	return t, isWildcard
}

func tupleOf(arch string) (tuple, bool) {
	if rest, ok := strings.CutPrefix(arch, "linux-"); ok {
		arch, _, _ = strings.Cut(rest, "-")
	}
	for i := range irregularArchs {
		if irregularArchs[i].name == arch {
			return irregularArchs[i].tuple, true
		}
	}
	cut := strings.LastIndexByte(arch, '-') + 1
	prefix, cpu := arch[:cut], arch[cut:]
	for i := range systems {
		if s := &systems[i]; s.prefix == prefix {
			return tuple{"base", s.libc, s.os, cpu}, slices.Contains(cpus[:], cpu)
		}
	}
	return tuple{}, false
}

// irregularArchs are the architectures in dpkg's tupletable that are not a system plus a CPU.
var irregularArchs = [...]struct {
	name  string
	tuple tuple
}{
	{"arm64ilp32", tuple{"ilp32", "gnu", "linux", "arm64"}},
	{"armel", tuple{"eabi", "gnu", "linux", "arm"}},
	{"armhf", tuple{"eabihf", "gnu", "linux", "arm"}},
	{"kfreebsd-armhf", tuple{"eabihf", "gnu", "kfreebsd", "arm"}},
	{"mint-m68k", tuple{"base", "tos", "mint", "m68k"}},
	{"mips64", tuple{"abi64", "gnu", "linux", "mips64"}},
	{"mips64el", tuple{"abi64", "gnu", "linux", "mips64el"}},
	{"mips64r6", tuple{"abi64", "gnu", "linux", "mips64r6"}},
	{"mips64r6el", tuple{"abi64", "gnu", "linux", "mips64r6el"}},
	{"mipsn32", tuple{"abin32", "gnu", "linux", "mips64"}},
	{"mipsn32el", tuple{"abin32", "gnu", "linux", "mips64el"}},
	{"mipsn32r6", tuple{"abin32", "gnu", "linux", "mips64r6"}},
	{"mipsn32r6el", tuple{"abin32", "gnu", "linux", "mips64r6el"}},
	{"musl-linux-armhf", tuple{"eabihf", "musl", "linux", "arm"}},
	{"powerpcspe", tuple{"spe", "gnu", "linux", "powerpc"}},
	{"uclibc-linux-armel", tuple{"eabi", "uclibc", "linux", "arm"}},
	{"uclinux-armel", tuple{"eabi", "uclibc", "uclinux", "arm"}},
	{"x32", tuple{"x32", "gnu", "linux", "amd64"}},
}

// systems combine with every CPU: the name of the architecture is the prefix and the CPU.
var systems = [...]struct{ prefix, libc, os string }{
	{"", "gnu", "linux"},
	{"aix-", "sysv", "aix"},
	{"darwin-", "bsd", "darwin"},
	{"dragonflybsd-", "bsd", "dragonflybsd"},
	{"freebsd-", "bsd", "freebsd"},
	{"hurd-", "gnu", "hurd"},
	{"kfreebsd-", "gnu", "kfreebsd"},
	{"knetbsd-", "gnu", "knetbsd"},
	{"kopensolaris-", "gnu", "kopensolaris"},
	{"musl-linux-", "musl", "linux"},
	{"netbsd-", "bsd", "netbsd"},
	{"openbsd-", "bsd", "openbsd"},
	{"solaris-", "sysv", "solaris"},
	{"uclibc-linux-", "uclibc", "linux"},
	{"uclinux-", "uclibc", "uclinux"},
}

// cpus are the names in dpkg's cputable.
var cpus = [...]string{
	"alpha", "amd64", "arc", "armeb", "arm", "arm64", "avr32", "hppa", "loong64", "i386", "ia64",
	"m32r", "m68k", "mips", "mipsel", "mipsr6", "mipsr6el", "mips64", "mips64el", "mips64r6",
	"mips64r6el", "nios2", "or1k", "powerpc", "powerpcel", "ppc64", "ppc64el", "riscv64", "s390",
	"s390x", "sh3", "sh3eb", "sh4", "sh4eb", "sparc", "sparc64", "tilegx",
}
