package guard

import (
	"cmp"
	"os"
	"strings"

	"heed/domain/policy"
	"heed/domain/words"
)

// Language is the one to use in a terminal: the person's choice, or their locale's.
func Language(settings policy.Settings) words.Language {
	chosen := settings.Language
	if chosen == "auto" {
		chosen = cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	}
	if strings.HasPrefix(chosen, "zh") {
		return words.Chinese
	}
	return words.English
}

func (s *step) language() words.Language { return Language(s.settings()) }

func (s *step) say(phrase words.Phrase) string { return s.Heed.Words.Text(phrase).In(s.language()) }
