package view

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// JSON encodes a model. An empty list is [], never null, and bytes that are not UTF-8 become U+FFFD.
func JSON(model any) ([]byte, error) {
	return json.Marshal(model, jsontext.AllowInvalidUTF8(true), json.Deterministic(true))
}
