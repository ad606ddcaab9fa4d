// Package windows knows PowerShell's cmdlets and cmd's own commands.
package windows

import (
	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/program"
)

type (
	spec = options.Spec
	form = program.Form
)

const (
	// PowerShell takes any unambiguous start of a parameter's name. Where one is ambiguous, the first here is taken.
	switches = "-recurse -force -whatif -confirm -append -file -directory"
	values   = "-path -literalpath -filepath -destination -newname -filter -include -exclude -value -itemtype -name -id -encoding -erroraction -depth " +
		"-uri -method -body -infile -outfile -headers -argumentlist -verb -workingdirectory -destinationpath -inputobject"
	whatIf = "-whatif"
)

var (
	cmdlet  = spec{Style: options.Cmdlet, Values: values, Long: switches}
	slashes = spec{Style: options.Windows}
)

// Programs is the table. cmd's commands whose names a POSIX program has too start with "cmd:".
var Programs = []program.Program{
	{Names: "powershell pwsh", Run: powerShell},
	{Names: "cmd", Run: cmd},

	{Names: "remove-item", Options: cmdlet, Harmless: whatIf, Run: removeItem},
	{Names: "move-item copy-item", Options: cmdlet, Harmless: whatIf, Run: transferItem},
	{Names: "rename-item", Options: cmdlet, Harmless: whatIf, Run: renameItem},
	{Names: "set-content clear-content out-file add-content tee-object export-csv", Options: cmdlet, Harmless: whatIf, Run: writeItem},
	{Names: "new-item", Options: cmdlet, Harmless: whatIf, Run: newItem},
	{Names: "get-childitem", Options: cmdlet, Run: listItems},
	{Names: "get-item resolve-path convert-path", Options: cmdlet, Run: nameItems},
	{Names: "join-path", Options: cmdlet, Run: joinPath},
	{Names: "get-location", Run: workingFolder},
	{Names: "get-content", Options: cmdlet, Run: readItem},
	{Names: "expand-archive", Options: cmdlet, Run: expandArchive},
	{Names: "get-process", Options: cmdlet, Run: nameProcesses},
	{Names: "stop-process", Options: cmdlet, Harmless: whatIf, Run: stopProcess},
	{Names: "start-process", Options: cmdlet, Run: startProcess},
	{Names: "invoke-webrequest invoke-restmethod", Options: cmdlet, Run: webRequest},
	{Names: "stop-computer restart-computer", Options: cmdlet, Harmless: whatIf, Does: action.Power},
	{Names: "format-volume clear-disk initialize-disk remove-partition", Options: cmdlet, Harmless: whatIf, Does: action.EraseDisk},
	{Names: "disable-netadapter remove-netipaddress remove-netroute", Options: cmdlet, Harmless: whatIf, Does: action.NetworkDown},
	{Names: "set-netfirewallprofile new-netfirewallrule remove-netfirewallrule set-dnsclientserveraddress new-netipaddress", Options: cmdlet, Harmless: whatIf, Does: action.ChangeNetwork},
	{Names: "stop-service restart-service start-service set-service remove-service new-service", Options: cmdlet, Harmless: whatIf, Does: action.ChangeService},
	{Names: "set-itemproperty remove-itemproperty new-itemproperty set-mppreference add-mppreference set-acl clear-eventlog clear-recyclebin set-date disable-computerrestore",
		Options: cmdlet, Harmless: whatIf, Does: action.Preference},
	{Names: "set-executionpolicy", Options: cmdlet, Forms: []form{{When: "... process", Does: program.Nothing}}, Does: action.Preference},
	{Names: "new-localuser set-localuser disable-localuser add-localgroupmember remove-localgroupmember", Options: cmdlet, Harmless: whatIf, Does: action.ChangeUser},
	{Names: "remove-localuser remove-aduser", Options: cmdlet, Harmless: whatIf, Does: action.DeleteAccount},
	{Names: "register-scheduledtask unregister-scheduledtask disable-scheduledtask", Options: cmdlet, Harmless: whatIf, Does: action.Schedule},
	{Names: "install-module install-package enable-windowsoptionalfeature", Options: cmdlet, Harmless: whatIf, Does: action.GlobalInstall},
	{Names: "uninstall-module uninstall-package remove-appxpackage disable-windowsoptionalfeature", Options: cmdlet, Harmless: whatIf, Does: action.GlobalRemove},
	{Names: "remove-az* remove-s3* remove-ec2* remove-rds*", Options: cmdlet, Harmless: whatIf, Does: action.DeleteCloud},
	{Names: "remove-vm", Options: cmdlet, Harmless: whatIf, Does: action.DeleteVolume},
	{Names: "send-mailmessage", Options: cmdlet, Does: action.SendMessage},
	{Names: "test-path select-string measure-object format-table format-list out-null out-string convertto-json convertfrom-json start-sleep split-path " +
		"get-command get-date get-service get-filehash get-help get-member pop-location findstr cmd:dir", Does: program.Nothing},

	{Names: "rd cmd:rmdir", Options: slashes, Run: removeFolder},
	{Names: "del erase", Options: slashes, Run: deleteFiles},
	{Names: "copy xcopy move", Options: slashes, Run: transferItem},
	{Names: "robocopy", Options: slashes, Harmless: "/l", Run: robocopy},
	{Names: "ren cmd:rename", Options: slashes, Run: renameItem},
	{Names: "md cmd:mkdir", Options: cmdlet, Run: makeFolder},
	{Names: "cmd:type", Options: slashes, Run: readItem},
}
