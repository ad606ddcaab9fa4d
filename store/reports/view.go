package reports

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"heed/domain/calibration"
	"heed/domain/words"
	"heed/store/records"
)

// View is a log's table at one moment, and the way back to each whole record.
type View struct {
	Table     calibration.Table
	stretches []stretch
}

// Each reads records until yield returns false. One that cannot be read any more is passed over.
func (v View) Each(places iter.Seq[calibration.Place], yield func(calibration.Record) bool) error {
	var file *os.File
	var opened stretch
	defer func() { _ = file.Close() }() // it was only read, or is nil
	lines := bufio.NewReaderSize(nil, 2048)
	for place := range places {
		s := v.stretches[place.Block]
		if s.path != opened.path {
			_ = file.Close()
			var err error
			if file, err = s.open(); err != nil {
				return err
			}
			opened = s
		}
		lines.Reset(io.NewSectionReader(file, s.start+int64(v.Table[place.Block].Rows[place.Row].Offset), 2*records.MaxRecord))
		line, _ := lines.ReadBytes('\n') // a short line does not decode
		if record, found, _ := records.Decode[calibration.Record](line); found && !yield(record) {
			break
		}
	}
	return nil
}

// Newest reads at most limit of the records that pass a filter, after the newest skip.
func (v View) Newest(filter calibration.Filter, skip, limit int) (listed []calibration.Record, err error) {
	err = v.Each(calibration.Stretch(v.Table.Places(filter), skip, limit), func(record calibration.Record) bool {
		listed = append(listed, record)
		return true
	})
	return listed, err
}

// open finds the stretch's file, which may have been rotated since.
func (s stretch) open() (*os.File, error) {
	path := s.path
	if info, err := os.Stat(path); err != nil || !os.SameFile(info, s.file) {
		entries, _ := os.ReadDir(filepath.Dir(s.path)) // then it is not found
		for _, entry := range entries {
			if info, err := entry.Info(); err == nil && os.SameFile(info, s.file) {
				path = filepath.Join(filepath.Dir(s.path), entry.Name())
			}
		}
	}
	return os.Open(path)
}

// WriteJSON exports records as one array.
func (v View) WriteJSON(to io.Writer, places iter.Seq[calibration.Place]) error {
	out := bufio.NewWriter(to)
	separator := "["
	var writeErr error
	err := v.Each(places, func(record calibration.Record) bool {
		var object []byte
		if object, writeErr = json.Marshal(record); writeErr == nil {
			_, writeErr = out.WriteString(separator + "\n" + string(object))
		}
		separator = ","
		return writeErr == nil
	})
	if separator == "[" {
		_ = out.WriteByte('[') // Flush reports it
	}
	_, _ = out.WriteString("\n]\n")
	return errors.Join(err, writeErr, out.Flush())
}

// WriteCSV exports one row for each prediction, and one for a record without any.
func (v View) WriteCSV(to io.Writer, places iter.Seq[calibration.Place]) error {
	out := csv.NewWriter(to)
	writeErr := out.Write([]string{
		"time", "project", "agent", "command", "outcome", "answer", "lost", "saved", "snapshot", "rule", "confidence", "prediction_outcome",
	})
	err := v.Each(places, func(record calibration.Record) bool {
		write := func(prediction ...string) {
			row := append([]string{
				record.Time.Format(time.RFC3339), record.Project, record.Agent, record.Summary, string(record.Outcome),
				string(record.Answer), strconv.Itoa(record.Lost), strconv.Itoa(record.Saved), record.Snapshot,
			}, prediction...)
			for i, cell := range row {
				row[i] = inert(cell)
			}
			writeErr = out.Write(row)
		}
		for _, prediction := range record.Predictions {
			write(prediction.Rule, strconv.FormatFloat(prediction.Confidence, 'g', -1, 64), string(prediction.Outcome))
		}
		if len(record.Predictions) == 0 {
			write("", "", "")
		}
		return writeErr == nil
	})
	out.Flush()
	return errors.Join(err, out.Error())
}

// inert keeps a spreadsheet from taking a cell for a formula, and a terminal from obeying it.
func inert(cell string) string {
	cell = words.Visible(cell)
	if start := strings.TrimSpace(cell); start != "" && strings.IndexByte("=+-@", start[0]) >= 0 {
		return "'" + cell
	}
	return cell
}
