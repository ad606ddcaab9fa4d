// Package locale spares people with the C.UTF-8 locale an error that Fyne logs
// as it loads. It imports only os, so Go starts it before Fyne's lang package.
package locale

import "os"

func init() {
	if os.Getenv("LANGUAGE") != "" {
		return
	}
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if value := os.Getenv(name); value != "" {
			if len(value) > 2 && value[:2] == "C." {
				_ = os.Setenv("LANGUAGE", "en") // at worst the error is logged
			}
			return
		}
	}
}
