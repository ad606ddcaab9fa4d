// Package release says which Heed this is.
package release

import "runtime/debug"

// version is set by the Makefile, from FyneApp.toml.
var version string

// Version is the release's number, or the commit for a build made without the Makefile.
func Version() string {
	if version != "" {
		return version
	}
	if build, known := debug.ReadBuildInfo(); known {
		for _, setting := range build.Settings {
			if setting.Key == "vcs.revision" {
				return "devel-" + setting.Value[:min(7, len(setting.Value))]
			}
		}
	}
	return "devel"
}
