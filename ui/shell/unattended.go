package shell

import "heed/ui/page"

// unattendedFeature is the Advisories and Sessions pages, their settings and their services.
func unattendedFeature() page.Feature {
	return page.Feature{}
}
