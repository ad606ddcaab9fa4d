package guard

import (
	"crypto/sha256"
	"encoding/hex"
	"io"
	"slices"
	"strings"

	"heed/domain/action"
)

// Key names a call by what it does. It is the same in every event about the
// call and in the launcher, not all of which have its id or its description.
func Key(call action.Call) string {
	switch call.Kind {
	case action.ShellCall:
		return digest(string(call.Kind), strings.TrimSpace(call.Command))
	case action.FileCall:
		parts := []string{string(call.Kind)}
		for _, file := range call.Files {
			parts = append(parts, string(file.Type), file.Path, file.To)
		}
		return digest(parts...)
	}
	return digest(call.Tool, call.Input)
}

// retryKey names a call across sessions: a headless agent is often simply run again.
func retryKey(call action.Call) string { return digest(call.Agent, call.Cwd, Key(call)) }

func digest(parts ...string) string {
	hash := sha256.New()
	for _, part := range parts {
		_, _ = io.WriteString(hash, part+"\x00") // a hash takes everything
	}
	return hex.EncodeToString(hash.Sum(nil))
}

// fingerprints stand for a stake in a file, since a target can hold a secret. They are sorted.
func fingerprints(stake []string) []string {
	prints := make([]string, len(stake))
	for i, item := range stake {
		prints[i] = digest(item)[:16]
	}
	slices.Sort(prints)
	return prints
}

// covers reports whether all of a stake is among stored fingerprints.
func covers(stored, stake []string) bool {
	return !slices.ContainsFunc(fingerprints(stake), func(mark string) bool {
		_, found := slices.BinarySearch(stored, mark)
		return !found
	})
}
