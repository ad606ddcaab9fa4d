package sessions

import (
	"encoding/json"
	"fmt"
	"os"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"heed/store/disk"
)

func readFields(path string) (gjson.Result, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return gjson.Result{}, err
	}
	if !gjson.ValidBytes(data) {
		return gjson.Result{}, fmt.Errorf("%s is damaged; remove it", path)
	}
	fields := gjson.ParseBytes(data)
	if err := disk.CheckVersion(path, int(fields.Get("version").Int()), formatVersion); err != nil {
		return gjson.Result{}, err
	}
	return fields, nil
}

func read[T any](path string) (value T, err error) {
	fields, err := readFields(path)
	if err == nil {
		err = decode(path, fields, &value)
	}
	return value, err
}

func decode[T any](path string, fields gjson.Result, into *T) error {
	if err := json.Unmarshal([]byte(fields.Raw), into); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

func write[T any](path string, value T) error {
	data, err := json.Marshal(value)
	if err == nil {
		data, err = sjson.SetBytes(data, "version", formatVersion)
	}
	if err != nil {
		return err
	}
	return disk.Write(path, append(data, '\n'))
}
