package parcel_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"debscope/wasm/parcel"
)

func sample() *parcel.Parcel {
	return &parcel.Parcel{
		Files:   []parcel.File{{Name: "a", ID: "01", Data: []byte("Latin-1: \xe9\n")}, {Name: "b", ID: "02", Optional: true, Data: []byte{}}},
		Excerpt: &parcel.Excerpt{Route: "/package/a", Text: []byte("Package: a\n\n")},
	}
}

func TestRoundTrip(t *testing.T) {
	p := sample()
	for _, after := range []string{"", ".", ")."} {
		if got, err := parcel.Decode(p.Encode() + after); !reflect.DeepEqual(got, p) {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}

func TestEveryCutAndChangeIsNoticed(t *testing.T) {
	p := sample()
	text := p.Encode()
	for i := range len(text) {
		for _, damaged := range []string{text[:i], text[:i] + "_" + text[i+1:], text[:i] + text[i+1:]} {
			// Deflate has a few bits that mean nothing.
			if got, err := parcel.Decode(damaged); !errors.Is(err, parcel.ErrDamaged) && !reflect.DeepEqual(got, p) {
				t.Fatalf("damage at %d gives %+v, %v", i, got, err)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	bomb := parcel.Parcel{Excerpt: &parcel.Excerpt{Text: make([]byte, 2*parcel.MaxUnpacked)}}
	for text, want := range map[string]error{"2.abc": parcel.ErrNewer, bomb.Encode(): parcel.ErrTooLarge, strings.Repeat("1", 200_000): parcel.ErrTooLarge} {
		if _, err := parcel.Decode(text); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(sample().Encode())
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := parcel.Decode(text); err == nil {
			if _, err := parcel.Decode(p.Encode()); err != nil {
				t.Fatal(err)
			}
		}
	})
}
