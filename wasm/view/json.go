package view

import (
	"bytes"
	"encoding/json"
	"reflect"
)

// JSON encodes a model. An empty list is [], never null, and bytes that are not UTF-8 become U+FFFD.
func JSON(model any) ([]byte, error) {
	fillLists(reflect.ValueOf(model))
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(model)
	return text.Bytes(), err
}

// fillLists makes nil slices empty. The second version of encoding/json would do it, for 270 kB more to download.
func fillLists(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		fillLists(v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			if field := v.Field(i); field.CanSet() {
				fillLists(field)
			}
		}
	case reflect.Slice:
		if v.IsNil() {
			v.Set(reflect.MakeSlice(v.Type(), 0, 0))
		}
		if kind := v.Type().Elem().Kind(); kind == reflect.Struct || kind == reflect.Slice {
			for i := range v.Len() {
				fillLists(v.Index(i))
			}
		}
	default:
	}
}
