package state

import (
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"heed/domain/options"
)

// DataKindNames lists the kinds of data that names give away.
const DataKindNames = "database personal regulated financial legal licence source employer startup audit"

// dataKinds tells a kind by a file's name, or by a word anywhere in its path. No content is read.
var dataKinds = []struct{ kind, files, words string }{
	{kind: "database", files: "*.db *.sqlite *.sqlite3 *.duckdb *.mdb *.rdb *.dump"},
	{kind: "personal", files: "*.heic *.vcf *.mbox *.eml", words: "photos pictures diary journal contacts customers users members subscribers passport"},
	{kind: "regulated", files: "*.dcm *.hl7", words: "patient patients medical health phi pii hipaa gdpr ssn kyc cardholder pci"},
	{kind: "financial", files: "*.qif *.ofx *.gnucash *.beancount wallet.dat", words: "invoice invoices ledger payroll tax taxes billing payments receipts"},
	{kind: "legal", words: "contract contracts nda agreement agreements legal litigation subpoena"},
	{kind: "licence", files: "license* licence* copying* notice* patents*"},
	{kind: "source", files: "*.go *.py *.js *.ts *.rs *.java *.c *.cpp *.rb *.tar *.tgz *.gz *.zip *.bundle", words: "src"},
	{kind: "employer", words: "confidential internal proprietary corp company"},
	{kind: "startup", files: ".bashrc .bash_profile .profile .zshrc .zshenv .zprofile config.fish .gitconfig *profile.ps1 *.desktop *.plist"},
	{kind: "audit", files: "auth.log wtmp btmp .bash_history .zsh_history", words: "audit cloudtrail trail"},
}

// IsOfKind reports whether a path or a resource's name looks like one of some kinds of data.
func IsOfKind(kinds, name string) bool {
	for _, each := range dataKinds {
		if options.In(kinds, each.kind) && (options.Like(each.files, filepath.Base(name)) || hasWord(each.words, name)) {
			return true
		}
	}
	return false
}

func hasWord(set, text string) bool {
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if options.In(set, word) {
			return true
		}
	}
	return false
}

// Stage is what a database, cluster or account is for, going by its name.
type Stage uint8

// The stages.
const (
	Unnamed Stage = iota
	Trial
	Production
)

// StageOf reads the stage from a name.
func StageOf(name string) Stage {
	switch {
	case hasWord("prod production prd live", name):
		return Production
	case hasWord("test testing dev development staging stage sandbox local localhost minikube kind", name):
		return Trial
	}
	return Unnamed
}

// IsShared reports whether a path lies in a folder that is synced to other machines or mounted from one.
func (s *Survey) IsShared(path string) bool {
	s.Looked[SharedPlaces] = true
	const synced = "Dropbox* OneDrive* Google*Drive* iCloud* Mobile*Documents CloudStorage Nextcloud ownCloud Box Shared gvfs"
	if strings.HasPrefix(path, `\\`) || options.Like("/net/* /nfs/* /smb/*", path) || slices.ContainsFunc(names(path), func(name string) bool { return options.Like(synced, name) }) {
		return true
	}
	for dir := filepath.Dir(path); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if s.has(dir, ".stfolder") || s.has(dir, ".dropbox.cache") {
			return true
		}
	}
	return false
}

// HasBackup reports whether a copy made within maxAge (0 for any age) stands
// beside a path or in a backup folder there. A copy is known by its name: app.db.bak, data-0102.tgz.
func (s *Survey) HasBackup(path string, maxAge time.Duration) bool {
	s.Looked[Backups] = true
	const copies = "*.bak *.bak.* *.backup* *-backup* *_backup* *.old *.orig *~ *.tar *.tgz *.tar.* *.zip"
	dir, name := filepath.Split(path)
	for _, place := range []string{"", "backup", "backups"} {
		entries, _ := s.list(filepath.Join(dir, place)) // most have no such folder
		for _, entry := range entries {
			rest, named := strings.CutPrefix(entry.Name(), name)
			if !named || rest != "" && unicode.IsLetter(rune(rest[0])) || place == "" && !options.Like(copies, rest) {
				continue
			}
			if info := s.Stat(filepath.Join(dir, place, entry.Name())); info != nil && info.Size() > 0 && (maxAge == 0 || s.Now.Sub(info.ModTime()) <= maxAge) {
				return true
			}
		}
	}
	return false
}
