package reports

import (
	"encoding/binary"
	"hash/crc32"

	"heed/domain/calibration"
)

// A cached block is its counts, names, rows and claims as varints, and a checksum.
// The cache is only a shortcut: a file that does not check out is made again.

func encodeBlock(block *calibration.Block) []byte {
	var data []byte
	put := func(numbers ...int64) {
		for _, number := range numbers {
			data = binary.AppendVarint(data, number)
		}
	}
	put(int64(len(block.Names)), int64(len(block.Rows)), int64(len(block.Claims)), int64(block.Skipped))
	for _, name := range block.Names {
		put(int64(len(name)))
		data = append(data, name...)
	}
	var last calibration.Row
	for _, row := range block.Rows {
		put(int64(row.Time)-int64(last.Time), int64(row.Offset-last.Offset), int64(row.Project), int64(row.Agent), int64(row.Saved),
			int64(row.ClaimsEnd-last.ClaimsEnd), int64(row.Outcome)<<2|bit(row.Asked)<<1|bit(row.Approved))
		last = row
	}
	for _, claim := range block.Claims {
		put(int64(claim.Rule), int64(claim.Percent), int64(claim.Outcome))
	}
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

func bit(set bool) int64 {
	if set {
		return 1
	}
	return 0
}

func decodeBlock(data []byte) *calibration.Block {
	end := len(data) - crc32.Size
	if end <= 0 || crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return nil
	}
	next := func() int64 {
		number, size := binary.Varint(data)
		data = data[size:]
		return number
	}
	names, rows, claims, skipped := next(), next(), next(), next()
	block := &calibration.Block{
		Names: make([]string, names), Rows: make([]calibration.Row, rows), Claims: make([]calibration.Claim, claims), Skipped: int(skipped),
	}
	for i := range block.Names {
		size := next()
		block.Names[i], data = string(data[:size]), data[size:]
	}
	var row calibration.Row
	for i := range block.Rows {
		row.Time += uint32(next())
		row.Offset += uint32(next())
		row.Project, row.Agent, row.Saved = uint16(next()), uint16(next()), uint16(next())
		row.ClaimsEnd += uint16(next())
		flags := next()
		row.Outcome, row.Asked, row.Approved = uint8(flags>>2), flags&2 != 0, flags&1 != 0
		block.Rows[i] = row
	}
	for i := range block.Claims {
		block.Claims[i] = calibration.Claim{Rule: uint16(next()), Percent: uint8(next()), Outcome: uint8(next())}
	}
	return block
}
