package reports

import (
	"math"
	"time"
	"unsafe"

	"github.com/tidwall/gjson"

	"heed/domain/calibration"
	"heed/domain/gate"
)

// rowParser adds one record to a block, or reports that the text is not one.
type rowParser func(block *calibration.Block, record []byte, offset uint32) bool

// fields visits a record's keys until visit returns false. The values are
// views of record, to be used before it changes: copying would triple the time.
func fields(record []byte, visit func(key string, value gjson.Result) bool) bool {
	text := unsafe.String(unsafe.SliceData(record), len(record))
	if !gjson.Valid(text) {
		return false
	}
	gjson.Parse(text).ForEach(func(key, value gjson.Result) bool { return visit(key.Str, value) })
	return true
}

// common reads the keys that both kinds of record have, and counts them.
func common(block *calibration.Block, row *calibration.Row, key string, value gjson.Result) (found int) {
	switch key {
	case "time":
		when, err := time.Parse(time.RFC3339, value.Str)
		if row.Time = uint32(when.Unix()); err != nil || when.Year() < 2000 || when.Year() > 2100 { // or one line would stretch the chart over millennia
			return 0
		}
	case "project":
		row.Project = block.Number(value.Str)
	case "agent":
		row.Agent = block.Number(value.Str)
	default:
		return 0
	}
	return 1
}

const commonKeys = 3

func parseReport(block *calibration.Block, record []byte, offset uint32) bool {
	row, found, outcome, claims := calibration.Row{Offset: offset}, 0, -1, block.Claims
	valid := fields(record, func(key string, value gjson.Result) bool {
		switch key {
		case "outcome":
			outcome = calibration.Outcome(value.Str).Index()
		case "answer":
			row.Asked, row.Approved = value.Str != "", value.Str == string(calibration.Approved)
		case "saved":
			row.Saved = uint16(min(max(value.Num, 0), math.MaxUint16))
		case "predictions":
			value.ForEach(func(_, prediction gjson.Result) bool {
				claims = appendClaim(claims, block, prediction)
				return true
			})
		default:
			found += common(block, &row, key, value)
		}
		return true
	})
	if !valid || found < commonKeys || outcome < 0 || max(len(claims), len(block.Names)) > math.MaxUint16 {
		return false
	}
	row.Outcome, row.ClaimsEnd = uint8(outcome), uint16(len(claims))
	block.Rows, block.Claims = append(block.Rows, row), claims
	return true
}

func appendClaim(claims []calibration.Claim, block *calibration.Block, prediction gjson.Result) []calibration.Claim {
	var claim calibration.Claim
	found := 0
	prediction.ForEach(func(key, value gjson.Result) bool {
		switch key.Str {
		case "rule":
			claim.Rule, found = block.Number(value.Str), found+1
		case "confidence":
			claim.Percent, found = calibration.Percent(value.Num), found+1
		case "outcome":
			if index := calibration.Outcome(value.Str).Index(); index >= 0 {
				claim.Outcome, found = uint8(index), found+1
			}
		}
		return found < 3
	})
	if found < 3 {
		return claims
	}
	return append(claims, claim)
}

func parseDecision(block *calibration.Block, record []byte, offset uint32) bool {
	row, found := calibration.Row{Offset: offset}, 0
	valid := fields(record, func(key string, value gjson.Result) bool {
		if found += common(block, &row, key, value); key == "verdict" {
			row.Asked, found = value.Str == string(gate.Ask), found+1
		}
		return found <= commonKeys
	})
	if valid = valid && found > commonKeys; valid {
		block.Rows = append(block.Rows, row)
	}
	return valid
}
