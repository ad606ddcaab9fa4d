package shell

import "heed/ui/page"

// recoveryFeature is the Recovery and Reports pages.
func recoveryFeature() page.Feature {
	return page.Feature{}
}
