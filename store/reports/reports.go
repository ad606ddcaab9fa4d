// Package reports stores calibration records, and indexes them and the journal
// so that a million can be filtered at once.
package reports

import (
	"path/filepath"
	"strings"
	"time"

	"heed/domain/calibration"
	"heed/domain/secret"
	"heed/domain/words"
	"heed/store/paths"
	"heed/store/records"
)

// maxPredictions keeps a record within a line's limit whatever a rules file says.
const maxPredictions = 24

// Reports is the log of calibration records.
type Reports struct {
	records.Log[calibration.Record]
}

// Open touches nothing. reportDir is the setting: empty for the state folder,
// which is also where a relative one starts.
func Open(where paths.Paths, reportDir string) Reports {
	if reportDir == "~" || strings.HasPrefix(filepath.ToSlash(reportDir), "~/") {
		reportDir = where.Home + reportDir[1:]
	}
	if !filepath.IsAbs(reportDir) {
		reportDir = filepath.Join(where.State, reportDir)
	}
	return Reports{records.Log[calibration.Record]{Dir: reportDir, Name: "reports", FileBytes: 32 << 20, OldFiles: 24}}
}

// Append stores a record, without its secrets. A zero Time means now.
func (r Reports) Append(record calibration.Record) error {
	if record.Time.IsZero() {
		record.Time = time.Now()
	}
	record.Time, record.Summary = record.Time.UTC().Truncate(time.Millisecond), secret.Summary(record.Summary)
	predictions := make([]calibration.Prediction, min(len(record.Predictions), maxPredictions))
	for i := range predictions {
		predictions[i] = WithoutSecrets(record.Predictions[i])
	}
	observed := make([]calibration.Observed, len(record.Observed))
	for i, one := range record.Observed {
		one.Name = secret.Summary(one.Name)
		observed[i] = one
	}
	record.Predictions, record.Observed = predictions, observed
	return r.Log.Append(record)
}

// WithoutSecrets cleans the parts of a prediction that quote the call.
func WithoutSecrets(prediction calibration.Prediction) calibration.Prediction {
	prediction.Target = secret.Summary(prediction.Target)
	prediction.Claim = words.Text{EN: secret.Summary(prediction.Claim.EN), ZH: secret.Summary(prediction.Claim.ZH)}
	return prediction
}
