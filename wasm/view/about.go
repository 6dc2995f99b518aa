package view

import (
	"cmp"
	"strings"
	"time"

	"debscope/inspect/words"
	"debscope/parser"
)

func kindName(kind parser.Kind) string {
	return map[parser.Kind]string{
		parser.KindChanges: "Upload", parser.KindDsc: "Source package", parser.KindBuildinfo: "Build record", parser.KindRelease: "Release",
	}[kind]
}

func titleOf(doc *parser.Document) string {
	if doc.Release != nil {
		return doc.Release.Name()
	}
	return doc.Build.Source + " " + doc.Build.Version
}

func about(doc *parser.Document) string {
	on := func(date string) string {
		when, _ := parser.ParseDate(date)
		return words.Prefixed(" on ", words.Day(when))
	}
	switch doc.Kind {
	case parser.KindChanges:
		c := doc.Changes
		return "For " + cmp.Or(words.List(doc.Build.Architectures), "no architecture") + words.Prefixed(", to ", c.Distribution) +
			words.Prefixed(", by ", nameIn(c.ChangedBy)) + on(c.Date) + words.Prefixed(", at urgency ", c.Urgency) + "."
	case parser.KindBuildinfo:
		b := doc.Buildinfo
		return "Built for " + words.List(doc.Build.Architectures) + words.Prefixed(" by ", b.Origin) + on(b.Date) + "."
	case parser.KindDsc:
		return "Builds " + words.Count(len(doc.Build.Binaries), "binary package") + words.Prefixed("; maintained by ", nameIn(doc.Build.Maintainer)) + "."
	}
	return aboutRelease(doc.Release)
}

func aboutRelease(release *parser.Release) string {
	until := ", valid until "
	if release.HasExpired(time.Now()) {
		until = ", expired since "
	}
	return "Published " + cmp.Or(words.Prefixed("on ", words.Day(release.Date)), "without a date") + words.Prefixed(" with ", words.List(release.Components)) +
		words.Prefixed(" for ", words.List(release.Architectures)) + words.Prefixed(until, words.Day(release.ValidUntil)) + "."
}

// nameIn drops the address from "Name <address>".
func nameIn(contact string) string {
	name, _, _ := strings.Cut(contact, " <")
	return name
}
