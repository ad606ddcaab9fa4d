package snapshots

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"heed/domain/policy"
	"heed/store/disk"
)

// Limits are the settings in bytes and time.
type Limits struct {
	Total, File int64
	Age         time.Duration
}

// LimitsOf converts the settings. A megabyte is what words.Size calls one.
func LimitsOf(settings policy.Snapshots) Limits {
	const megabyte, century = 1_000_000, 36_500
	return Limits{
		Total: min(settings.MaxTotalMB, 1<<40) * megabyte, File: min(settings.MaxFileMB, 1<<40) * megabyte,
		Age: time.Duration(min(settings.MaxDays, century)) * 24 * time.Hour,
	}
}

// routineShare is the part of the store that routine saves can always count on.
func (l Limits) routineShare() int64 { return l.Total / 10 }

// Room is how much one snapshot of a kind may hold. A routine one gets at most
// half the store, so that it never pushes out all the others.
func (s *Store) Room(kind Kind, limits Limits, wanted int64) int64 {
	if kind != Routine {
		return limits.Total - limits.routineShare()
	}
	if wanted <= limits.routineShare() {
		return limits.routineShare()
	}
	return max(limits.routineShare(), min(limits.Total/2, limits.Total-s.Usage().Protected))
}

// Usage is the store's size: exact after pruning, and an estimate until the next.
type Usage struct {
	Bytes int64
	// Protected is the part that pinned and approved snapshots hold.
	Protected int64
	// Pruned is when the store was last pruned, and AfterPruning its size then.
	Pruned       time.Time
	AfterPruning int64
}

// onDisk rounds a size up to whole blocks, since most saved files are small.
func onDisk(size int64) int64 {
	const block = 4096
	return (size + block - 1) / block * block
}

// The ledger has the line "BYTES PROTECTED TIME" from the last pruning, and a
// line "BYTES PROTECTED" for each save since. Without it, the store is counted afresh.
func (s *Store) ledgerPath() string { return filepath.Join(s.dir, "usage-v1") }

func (s *Store) count(bytes, protected int64) error {
	file, err := os.OpenFile(s.ledgerPath(), os.O_WRONLY|os.O_APPEND|os.O_CREATE, disk.PrivateFile)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(file, bytes, protected)
	return errors.Join(err, file.Close())
}

// Usage adds the ledger up.
func (s *Store) Usage() (usage Usage) {
	ledger, _ := os.ReadFile(s.ledgerPath()) // then Pruned is zero, and pruning is due
	for line := range strings.Lines(string(ledger)) {
		var numbers [3]int64
		for i, field := range strings.SplitN(strings.TrimSpace(line), " ", len(numbers)) {
			numbers[i], _ = strconv.ParseInt(field, 10, 64) // a torn line counts for nothing
		}
		usage.Bytes, usage.Protected = usage.Bytes+numbers[0], usage.Protected+numbers[1]
		if numbers[2] != 0 {
			usage.Pruned, usage.AfterPruning = time.Unix(numbers[2], 0), numbers[0]
		}
	}
	return usage
}

func (s *Store) setUsage(usage Usage) error {
	return os.WriteFile(s.ledgerPath(), fmt.Appendln(nil, usage.Bytes, usage.Protected, usage.Pruned.Unix()), disk.PrivateFile)
}
