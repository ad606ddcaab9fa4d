package page

import (
	"heed/domain/gate"
	"heed/ui/kit"
)

// Look is how an outcome is shown. Its icon says it without colour.
type Look struct {
	// Name ends its keys in the catalogue.
	Name string
	Icon kit.Icon
	Tone kit.Tone
}

// LookOf is the look of a verdict, for a call that work is or is not saved for.
func LookOf(verdict gate.Verdict, saved bool) Look {
	switch {
	case verdict == gate.Deny:
		return Look{"deny", kit.IconBan, kit.Danger}
	case verdict == gate.Ask:
		return Look{"ask", kit.IconHelp, kit.Caution}
	case saved:
		return Look{"save", kit.IconArchive, kit.Accent}
	}
	return Look{"allow", kit.IconCheck, kit.Muted}
}
