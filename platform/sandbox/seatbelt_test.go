//go:build unix

package sandbox

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestSeatbeltProfile(t *testing.T) {
	policy := Policy{
		Writable: []string{
			"/tmp", "/Users/ann/shop", "/Users/ann/shop/nested", "/Users/ann/gone", `/Users/ann/a") (allow default) ("`,
		},
		Protected: []string{"/Users/ann", "/Users/ann/Library/Application Support/heed"},
	}
	arguments := SeatbeltArguments(policy, func(path string) (string, bool) {
		return strings.Replace(path, "/tmp", "/private/tmp", 1), !strings.HasSuffix(path, "gone")
	})
	want, err := os.ReadFile("testdata/seatbelt.golden")
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(want), strings.Join(arguments, "\n")+"\n"); diff != "" {
		t.Error(diff)
	}
}
