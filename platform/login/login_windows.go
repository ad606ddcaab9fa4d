package login

import (
	"errors"

	"golang.org/x/sys/windows/registry"
)

const runKey, valueName = `Software\Microsoft\Windows\CurrentVersion\Run`, "Heed"

func withKey(access uint32, use func(registry.Key) error) error {
	key, _, err := registry.CreateKey(registry.CURRENT_USER, runKey, access)
	if err != nil {
		return err
	}
	return errors.Join(use(key), key.Close())
}

// Enabled reports whether the entry exists.
func (Entry) Enabled() bool {
	return withKey(registry.QUERY_VALUE, func(key registry.Key) error {
		_, _, err := key.GetStringValue(valueName)
		return err
	}) == nil
}

func (Entry) add(program string) error {
	return withKey(registry.SET_VALUE, func(key registry.Key) error { return key.SetStringValue(valueName, `"`+program+`" `+background) })
}

func (Entry) remove() error {
	if err := withKey(registry.SET_VALUE, func(key registry.Key) error { return key.DeleteValue(valueName) }); !errors.Is(err, registry.ErrNotExist) {
		return err
	}
	return nil
}
