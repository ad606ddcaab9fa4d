package sessions

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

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

func encode[T any](value T) ([]byte, error) {
	data, err := json.Marshal(value)
	if err == nil {
		data, err = sjson.SetBytes(data, "version", formatVersion)
	}
	return append(data, '\n'), err
}

// write is never seen half done, but does not wait for the disk: a pass or a
// refusal that a crash takes only means that the person is asked again.
func write[T any](path string, value T) error {
	data, err := encode(value)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), disk.PrivateFolder)
	}
	if err != nil {
		return err
	}
	fresh, err := os.CreateTemp(filepath.Dir(path), "new-")
	if err != nil {
		return err
	}
	_, err = fresh.Write(data)
	if err = errors.Join(err, fresh.Close()); err == nil {
		err = os.Rename(fresh.Name(), path)
	}
	if err != nil {
		_ = os.Remove(fresh.Name()) // Prune takes what is left
	}
	return err
}
