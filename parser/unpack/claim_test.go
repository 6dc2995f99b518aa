package unpack_test

import (
	"bytes"
	"io"
	"math/rand/v2"
	"os/exec"
	"testing"

	"debscope/internal/testkit"
	"debscope/parser/unpack"
)

func TestBzip2ClaimsNearlyItsSize(t *testing.T) {
	testkit.Need(t, "bzip2")
	// The start packs far better than the rest.
	text, random := bytes.Repeat([]byte("Package: same\n"), 80_000), rand.New(rand.NewPCG(1, 1))
	for len(text) < 3_000_000 {
		text = append(text, byte('a'+random.IntN(26)))
	}
	packer := exec.Command("bzip2", "-1")
	packer.Stdin = bytes.NewReader(text)
	packed, _ := packer.Output()
	r, err := unpack.Open(bytes.NewReader(packed), int64(len(packed)), unpack.Options{})
	if err == nil {
		_, err = io.CopyN(io.Discard, r, 1_050_000)
	}
	if err != nil {
		t.Fatal(err)
	}
	if claim := r.ClaimedSize(); claim > int64(len(text)) || claim < int64(len(text))*9/10 {
		t.Errorf("%d bytes claim to be %d", len(text), claim)
	}
}
