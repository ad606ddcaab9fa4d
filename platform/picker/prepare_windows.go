package picker

import "golang.org/x/sys/windows"

// prepare starts COM, which the folder dialog needs and does not start itself.
func prepare() {
	_ = windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED) // it fails if COM is already started
}
