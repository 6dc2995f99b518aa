// Command typescript prints the TypeScript types of the view models, so that the page cannot disagree with Go.
package main

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"debscope/wasm/view"
	"debscope/wasm/workspace"
)

// A generator holds the declaration of each struct that it has met.
type generator map[string]declaration

type declaration struct {
	of   reflect.Type
	text string
}

func main() {
	g := generator{}
	g.typeOf(reflect.TypeFor[view.Failure]())
	g.typeOf(reflect.TypeFor[workspace.Status]())
	fmt.Println("// Generated from the Go types. Do not edit.\n\nexport interface Views {")
	models := view.Models()
	for _, name := range slices.Sorted(maps.Keys(models)) {
		fmt.Printf("  %s: %s;\n", name, g.typeOf(models[name]))
	}
	fmt.Println("}")
	for _, name := range slices.Sorted(maps.Keys(g)) {
		fmt.Printf("\nexport interface %s {\n%s}\n", name, g[name].text)
	}
}

func (g generator) typeOf(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "string"
	case reflect.Bool:
		return "boolean"
	case reflect.Int, reflect.Int32, reflect.Int64, reflect.Float64:
		return "number"
	case reflect.Pointer:
		return g.typeOf(t.Elem())
	case reflect.Slice:
		if t.Elem().Kind() == reflect.Uint8 {
			return "string" // base64
		}
		return g.typeOf(t.Elem()) + "[]"
	case reflect.Map:
		return "Record<string, " + g.typeOf(t.Elem()) + ">"
	case reflect.Struct:
		if known, met := g[t.Name()]; !met {
			g[t.Name()] = declaration{of: t}
			g[t.Name()] = declaration{t, g.members(t)}
		} else if known.of != t {
			panic(fmt.Sprintf("%s and %s would share a name", t, known.of))
		}
		return t.Name()
	default:
		panic(fmt.Sprintf("%s has no TypeScript type", t))
	}
}

func (g generator) members(t reflect.Type) string {
	var text strings.Builder
	for field := range t.Fields() {
		name, option, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case field.Anonymous:
			text.WriteString(g.members(field.Type))
		case !field.IsExported():
		case name == "" || option == "" && field.Type.Kind() == reflect.Pointer:
			panic(fmt.Sprintf("%s.%s needs a JSON name, and omitempty if it is a pointer", t, field.Name))
		case option != "":
			fmt.Fprintf(&text, "  %s?: %s;\n", name, g.typeOf(field.Type))
		default:
			fmt.Fprintf(&text, "  %s: %s;\n", name, g.typeOf(field.Type))
		}
	}
	return text.String()
}
