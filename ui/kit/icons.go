package kit

// Icon is a glyph of the icon font. The zero value is no icon.
type Icon rune

// The icons, with their names in Lucide.
const (
	IconActivity     Icon = 0xE038 // activity
	IconAgent        Icon = 0xE1BB // bot
	IconArchive      Icon = 0xE041 // archive
	IconBack         Icon = 0xE048 // arrow-left
	IconBan          Icon = 0xE051 // ban
	IconBell         Icon = 0xE059 // bell
	IconBook         Icon = 0xE05F // book-open
	IconBranch       Icon = 0xE0E2 // git-branch
	IconChart        Icon = 0xE2A3 // chart-column
	IconCheck        Icon = 0xE06C // check
	IconChevronDown  Icon = 0xE06D // chevron-down
	IconChevronLeft  Icon = 0xE06E // chevron-left
	IconChevronRight Icon = 0xE06F // chevron-right
	IconClock        Icon = 0xE087 // clock
	IconClose        Icon = 0xE1B2 // x
	IconCommit       Icon = 0xE0E3 // git-commit-horizontal
	IconCopy         Icon = 0xE09E // copy
	IconDanger       Icon = 0xE127 // octagon-alert
	IconDone         Icon = 0xE226 // circle-check
	IconDownload     Icon = 0xE0B2 // download
	IconEdit         Icon = 0xE1F9 // pencil
	IconExternal     Icon = 0xE0B9 // external-link
	IconEye          Icon = 0xE0BA // eye
	IconFailed       Icon = 0xE084 // circle-x
	IconFile         Icon = 0xE0CC // file-text
	IconFileChanged  Icon = 0xE31F // file-pen
	IconFileGone     Icon = 0xE0CD // file-x
	IconFileNew      Icon = 0xE0C9 // file-plus
	IconFlag         Icon = 0xE0D1 // flag
	IconFlask        Icon = 0xE0D5 // flask-conical
	IconFolder       Icon = 0xE0D7 // folder
	IconFolderAdd    Icon = 0xE0D9 // folder-plus
	IconFolderGone   Icon = 0xE33E // folder-x
	IconFolders      Icon = 0xE33F // folders
	IconForward      Icon = 0xE049 // arrow-right
	IconHelp         Icon = 0xE082 // circle-question-mark
	IconHistory      Icon = 0xE1F5 // history
	IconHome         Icon = 0xE0F5 // house
	IconIdea         Icon = 0xE1C2 // lightbulb
	IconInfo         Icon = 0xE0F9 // info
	IconKey          Icon = 0xE4A3 // key-round
	IconLock         Icon = 0xE10B // lock
	IconMessage      Icon = 0xE117 // message-square
	IconMinus        Icon = 0xE11C // minus
	IconPause        Icon = 0xE12E // pause
	IconPin          Icon = 0xE259 // pin
	IconPlay         Icon = 0xE13C // play
	IconPlug         Icon = 0xE37F // plug
	IconPlus         Icon = 0xE13D // plus
	IconPower        Icon = 0xE140 // power
	IconRefresh      Icon = 0xE145 // refresh-cw
	IconScale        Icon = 0xE212 // scale
	IconSearch       Icon = 0xE151 // search
	IconSend         Icon = 0xE152 // send
	IconServer       Icon = 0xE153 // server
	IconSettings     Icon = 0xE154 // settings
	IconShield       Icon = 0xE158 // shield
	IconShieldCheck  Icon = 0xE1FF // shield-check
	IconShieldOff    Icon = 0xE15A // shield-off
	IconTerminal     Icon = 0xE20A // square-terminal
	IconTrash        Icon = 0xE18E // trash-2
	IconUndo         Icon = 0xE2A1 // undo-2
	IconUnplug       Icon = 0xE45D // unplug
	IconWarning      Icon = 0xE193 // triangle-alert
	IconWrench       Icon = 0xE1B1 // wrench
)
