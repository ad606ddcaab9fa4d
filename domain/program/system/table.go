// Package system knows the programs that run the machine, on Linux, macOS and
// Windows: processes, services, users, network, disks, power and schedules.
package system

import (
	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/program"
)

type (
	spec = options.Spec
	form = program.Form
)

const nothing = program.Nothing

var (
	slashes = spec{Style: options.Windows}
	dashed  = spec{Style: options.Words}
)

// Programs is the table.
var Programs = []program.Program{
	// Processes.
	{Names: "kill", Run: kill},
	{Names: "pkill pgrep pidof killall skill", Run: byName},
	{Names: "killall5", Run: killEverything},
	{Names: "ps", Run: listProcesses},
	{Names: "lsof", Options: spec{Values: "-p -c -u -d", Attached: "-i -s"}, Run: listOpen},
	{Names: "fuser", Options: spec{Values: "-n"}, Run: fuser},
	{Names: "kill-port killport fkill", Run: killPorts},
	{Names: "taskkill", Options: spec{Style: options.Windows, Values: "/im /pid /fi /s -im -pid"}, Run: taskkill},
	{Names: "renice", Does: action.ChangeService},
	{Names: "stress stress-ng memtester", Does: action.Exhaust},
	{Names: "tasklist systeminfo ver getmac sestatus getenforce dmidecode sensors nvidia-smi lslogins udevadm", Forms: []form{{When: "control|trigger", Does: action.Preference}}, Does: nothing},

	// Services and power.
	{Names: "systemctl", Options: spec{Values: "-H -M -t -p -s -n -o --type --state --property --signal"}, Harmless: "--dry-run", Forms: []form{
		{When: "$", Does: nothing}, {When: "status|show|cat|help|is-*|list-*|get-default|show-environment", Does: nothing},
		{When: "poweroff|reboot|soft-reboot|halt|kexec|suspend*|hibernate|hybrid-sleep|emergency|rescue|isolate|exit", Does: action.Power},
		{When: "stop|kill|mask|disable", Run: stopServices}, {When: "start poweroff*|reboot*|halt*|shutdown*|emergency*|rescue*", Does: action.Power},
	}, Does: action.ChangeService},
	{Names: "service rc-service invoke-rc.d", Forms: []form{{When: "--status-all", Does: nothing}, {When: "* status", Does: nothing}, {When: "* stop", Run: stopNamedService}}, Does: action.ChangeService},
	{Names: "launchctl", Forms: []form{
		{When: "list|print*|blame|getenv|version", Does: nothing}, {When: "reboot", Does: action.Power}, {When: "bootout system|gui/*|user/* $", Run: bootOut},
		{When: "setenv|unsetenv|limit|config", Does: action.Preference},
	}, Does: action.ChangeService},
	{Names: "sc", Forms: []form{{When: "query*|qc|qdescription", Does: nothing}}, Does: action.ChangeService},
	{Names: "supervisorctl sv update-rc.d chkconfig rc-update iisreset", Forms: []form{{When: "status|show", Does: nothing}, {When: "--list", Does: nothing}}, Does: action.ChangeService},
	{Names: "nginx apachectl apache2ctl", Forms: []form{{When: "-s", Does: action.ChangeService}, {When: "stop|restart|graceful*", Does: action.ChangeService}}},
	{Names: "pm2", Forms: []form{{When: "kill|startup|unstartup", Does: action.ChangeService}, {When: "stop|delete|restart all", Does: action.ChangeService}}},
	{Names: "shutdown", Options: slashes, Forms: []form{{When: "-c|/a|-a|--show|-k", Does: action.Preference}}, Does: action.Power},
	{Names: "reboot poweroff halt logoff rtcwake pm-suspend pm-hibernate gnome-session-quit", Does: action.Power},
	{Names: "kexec", Forms: []form{{When: "-e|--exec|-f", Does: action.Power}}, Does: action.Preference},
	{Names: "init telinit", Forms: []form{{When: "0|1|6|s", Does: action.Power}}, Does: action.ChangeService},
	{Names: "loginctl", Forms: []form{{When: "terminate-*|kill-*|poweroff|reboot|suspend", Does: action.Power}, {When: "$", Does: nothing}, {When: "list-*|show-*|*-status", Does: nothing}}, Does: action.Preference},
	{Names: "pmset", Forms: []form{{When: "-g", Does: nothing}, {When: "sleepnow", Does: action.Power}}, Does: action.Preference},
	{Names: "journalctl", Forms: []form{{When: "--vacuum-*|--rotate", Does: action.Preference}}, Does: nothing},
	{Names: "dmesg", Forms: []form{{When: "-c|-C|--clear|--read-clear", Does: action.Preference}}, Does: nothing},

	// Settings.
	{Names: "sysctl", Forms: []form{{When: "... *=*", Does: action.Preference}, {When: "-p|--system|--load", Does: action.Preference}}, Does: nothing},
	{Names: "defaults gsettings dconf xdg-settings xdg-mime", Forms: []form{{When: "... read*|get|list*|domains|find|dump|query|check", Does: nothing}}, Does: action.Preference},
	{Names: "timedatectl hostnamectl localectl resolvectl", Forms: []form{{When: "$", Does: nothing}, {When: "status|show*|list-*|query|statistics", Does: nothing}}, Does: action.Preference},
	{Names: "spctl csrutil fdesetup systemsetup scutil nvram tmutil xcode-select update-alternatives alternatives auditctl efibootmgr powercfg", Options: dashed, Forms: []form{
		{When: "-status|-assess|-get*|-list|-display|-query|-p|-print-path|-l|-dns|-proxy|-v", Does: nothing}, {When: "status|list*|latestbackup|destinationinfo", Does: nothing},
	}, Does: action.Preference},
	{Names: "setenforce setsebool aa-disable aa-teardown modprobe insmod rmmod kextload kextunload ldconfig locale-gen update-grub grub-install update-initramfs " +
		"update-ca-certificates dpkg-reconfigure hwclock ntpdate setx setcap chsh softwareupdate dism sfc regedit regsvr32 mdutil tccutil",
		Harmless: "-p|-l|--list|--show|-n|--dry-run", Does: action.Preference},
	{Names: "reg", Options: slashes, Forms: []form{
		{When: "query|export|compare", Does: nothing}, {When: `delete hklm|hkcr|hkey_local_machine|hklm\system|hklm\software|hklm\sam|hkey_local_machine\system|hkey_local_machine\software`, Run: destroySystem},
	}, Does: action.Preference},
	{Names: "bcdedit", Options: slashes, Forms: []form{{When: "/delete|/deletevalue", Run: destroySystem}, {When: "/set|/import|/create|/default", Does: action.Preference}}, Does: nothing},
	{Names: "vssadmin wbadmin wevtutil", Forms: []form{{When: "list|get|qe|el|gli", Does: nothing}, {When: "delete|resize", Does: action.DeleteVolume}}, Does: action.Preference},
	{Names: "wmic", Forms: []form{{When: "... delete|call|set|create", Does: action.Preference}}, Does: nothing},
	{Names: "takeown icacls cacls attrib", Options: spec{Style: options.Windows, Values: "/f /grant /deny /remove /setowner /d"}, Run: changeAccess},

	// Users and credentials.
	{Names: "useradd adduser usermod groupadd addgroup groupmod groupdel delgroup gpasswd chpasswd newusers chage visudo vipw sysadminctl dseditgroup", Harmless: "-l|--list|--check $", Does: action.ChangeUser},
	{Names: "passwd", Harmless: "-S|--status", Does: action.ChangeUser},
	{Names: "userdel deluser", Does: action.DeleteAccount},
	{Names: "dscl", Options: dashed, Forms: []form{{When: "-read|-list|-search|-readall", Does: nothing}, {When: "-delete", Does: action.DeleteAccount}}, Does: action.ChangeUser},
	{Names: "net", Options: slashes, Forms: []form{
		{When: "user /delete|/del", Does: action.DeleteAccount}, {When: "user|localgroup|group * *", Does: action.ChangeUser}, {When: "user|localgroup /add|/active", Does: action.ChangeUser},
		{When: "stop|start|pause *", Does: action.ChangeService}, {When: "share|use *", Does: action.ChangeNetwork},
	}, Does: nothing},
	{Names: "security", Forms: []form{{When: "find-*-password|dump-keychain|export", Run: printSecret}, {When: "delete-*", Does: action.ChangeSecret}, {When: "add-*|set-*|import", Does: action.Preference}}},
	{Names: "pass gopass secret-tool", Forms: []form{{When: "rm|remove|delete|clear", Does: action.ChangeSecret}, {When: "ls|list", Does: nothing}}, Run: printSecret},
	{Names: "gpg gpg2", Options: spec{Values: "-o --output -r -u"}, Outputs: "-o --output", Forms: []form{{When: "--delete-secret*", Does: action.ChangeSecret}, {When: "--export-secret*", Run: printSecret}}},
	{Names: "ssh-keygen", Options: spec{Values: "-f -t -b -C -N -P -R -F -E -m"}, Run: makeKey},
	{Names: "ssh-copy-id", Does: action.GrantAccess},
	{Names: "ssh-add", Forms: []form{{When: "-D|-d", Does: action.ChangeSecret}}, Does: action.Egress},

	// Schedules.
	{Names: "crontab", Options: spec{Values: "-u"}, Run: crontab},
	{Names: "at batch atrm", Harmless: "-l|-c", Does: action.Schedule},
	{Names: "schtasks", Options: slashes, Forms: []form{{When: "/create|/delete|/change|/run|/end", Does: action.Schedule}}, Does: nothing},

	// Network.
	{Names: "ip", Options: spec{Style: options.Words, Values: "-n -netns -f"}, Forms: []form{
		{When: "netns exec *", Run: runOperands}, {When: "l|li|link s|set ... down", Does: action.NetworkDown}, {When: "a|ad|addr|address|r|ro|route flush", Does: action.NetworkDown},
		{When: "r|ro|route d|del|delete default|0.0.0.0/0", Does: action.NetworkDown}, {When: "l|li|link del|delete ... eth*|en*|wl*", Does: action.NetworkDown},
		{When: "* add|del|delete|set|change|replace|flush|append", Does: action.ChangeNetwork},
	}, Does: nothing},
	{Names: "ifconfig iwconfig", Forms: []form{{When: "* ... down|destroy|0.0.0.0|0", Does: action.NetworkDown}, {When: "* *", Does: action.ChangeNetwork}}, Does: nothing},
	{Names: "ifdown", Does: action.NetworkDown},
	{Names: "route", Forms: []form{{When: "del|delete default|0.0.0.0", Does: action.NetworkDown}, {When: "flush", Does: action.NetworkDown}, {When: "-f", Does: action.NetworkDown}, {When: "add|del|delete|change", Does: action.ChangeNetwork}}, Does: nothing},
	{Names: "nmcli", Forms: []form{
		{When: "n*|r* ... off", Does: action.NetworkDown}, {When: "c*|d* down|disconnect", Does: action.NetworkDown},
		{When: "* ... add|modify|mod|delete|del|up|connect|edit|import|set|on", Does: action.ChangeNetwork},
	}, Does: nothing},
	{Names: "rfkill", Forms: []form{{When: "block", Does: action.NetworkDown}, {When: "unblock", Does: action.ChangeNetwork}}, Does: nothing},
	{Names: "networksetup", Options: dashed, Forms: []form{
		{When: "-setairportpower|-setnetworkserviceenabled ... off", Does: action.NetworkDown}, {When: "-setv4off|-removenetworkservice", Does: action.NetworkDown}, {When: "-get*|-list*", Does: nothing},
	}, Does: action.ChangeNetwork},
	{Names: "iptables ip6tables iptables-nft iptables-legacy", Options: spec{Values: "-t -j -p -s -d -i -o -m --dport --sport --jump"}, Run: iptables},
	{Names: "nft ufw firewall-cmd pfctl tc", Forms: []form{
		{When: "default deny|reject outgoing", Does: action.NetworkDown}, {When: "--panic-on", Does: action.NetworkDown},
		{When: "... list|status|show|version", Does: nothing}, {When: "--list-*|--get-*|--state|-s", Does: nothing},
	}, Does: action.ChangeNetwork},
	{Names: "netsh", Forms: []form{{When: "int* set interface ... disable*|admin=disable*", Does: action.NetworkDown}, {When: "... show|dump", Does: nothing}}, Does: action.ChangeNetwork},
	{Names: "ipconfig", Options: slashes, Forms: []form{{When: "/release", Does: action.NetworkDown}, {When: "/renew", Does: action.ChangeNetwork}}, Does: nothing},
	{Names: "dhclient", Forms: []form{{When: "-r", Does: action.NetworkDown}}, Does: action.ChangeNetwork},
	{Names: "ifup netplan wg-quick iptables-restore brctl openvpn", Harmless: "get|status|show", Does: action.ChangeNetwork},
	{Names: "tailscale", Forms: []form{{When: "funnel", Does: action.Expose}, {When: "up|down|logout|set", Does: action.ChangeNetwork}}, Does: action.Egress},

	// Disks.
	{Names: "mkfs mkfs.* mke2fs mkswap mkdosfs mkntfs newfs newfs.* blkdiscard", Options: spec{Values: "-t -L -n -b -O -E -U -i -m"}, Run: eraseOperand},
	{Names: "wipefs", Harmless: "-n|--no-act", Forms: []form{{When: "-a|--all|-o|--offset", Run: eraseOperand}}, Does: nothing},
	{Names: "fdisk sfdisk gdisk cfdisk sgdisk", Harmless: "-l|--list|-d|--dump|-p|--print|-J !-Z|--zap-all|-o|--delete", Run: eraseOperand},
	{Names: "parted", Forms: []form{{When: "... mklabel|mktable|rm|mkpart|resizepart", Run: eraseDevice}}, Does: nothing},
	{Names: "badblocks", Forms: []form{{When: "-w", Run: eraseOperand}}, Does: nothing},
	{Names: "hdparm", Forms: []form{{When: "--security-erase*|--trim-sector*|--write-sector|--make-bad-sector|--sanitize*", Does: action.EraseDisk}, {When: "-I|-i|-t|-T", Does: nothing}}, Does: action.ChangeDisk},
	{Names: "nvme", Forms: []form{{When: "format|sanitize|delete-ns|write*", Does: action.EraseDisk}}, Does: nothing},
	{Names: "cryptsetup", Forms: []form{{When: "luksFormat|erase|luksErase", Does: action.EraseDisk}, {When: "status|luksDump|isLuks", Does: nothing}}, Does: action.ChangeDisk},
	{Names: "lvremove vgremove pvremove pvcreate lvreduce", Does: action.EraseDisk},
	{Names: "mdadm", Forms: []form{{When: "--zero-superblock|--create|-C", Does: action.EraseDisk}, {When: "--detail|--examine|-D|-E", Does: nothing}}, Does: action.ChangeDisk},
	{Names: "zpool", Forms: []form{{When: "destroy|labelclear|create", Does: action.EraseDisk}, {When: "list|status|get|iostat|history", Does: nothing}}, Does: action.ChangeDisk},
	{Names: "zfs btrfs", Harmless: "-n", Forms: []form{{When: "... destroy|rollback|delete|del", Does: action.DeleteVolume}, {When: "... list|get|show|df|usage|diff", Does: nothing}}, Does: action.ChangeDisk},
	{Names: "diskutil", Forms: []form{
		{When: "... erase*|zeroDisk|randomDisk|secureErase|partitionDisk|reformat|deleteContainer|deleteVolume", Does: action.EraseDisk}, {When: "... list|info*|activity|verify*", Does: nothing},
	}, Does: action.ChangeDisk},
	{Names: "format", Options: slashes, Forms: []form{{When: `*:|*:\`, Does: action.EraseDisk}}},
	{Names: "diskpart", Does: action.EraseDisk},
	{Names: "mount", Options: spec{Values: "-t -o"}, Forms: []form{{When: "$ !-a", Does: nothing}}, Does: action.ChangeDisk},
	{Names: "swapon losetup", Forms: []form{{When: "$ !-a", Does: nothing}}, Does: action.ChangeDisk},
	{Names: "umount swapoff fsck fsck.* e2fsck tune2fs resize2fs xfs_repair lvcreate lvextend lvresize vgcreate dmsetup chkdsk cipher manage-bde", Does: action.ChangeDisk},

	// Heed itself.
	{Names: "heedctl", Options: spec{Values: "--project --tick --to"}, Forms: []form{
		{When: "run", Run: runOperands}, {When: "$", Does: nothing}, {When: "check|doctor|reports|advisories|log|help|version|completion", Run: program.Unproven},
		{When: "folders|snapshots $", Does: nothing}, {When: "folders|snapshots list|show|diff", Run: program.Unproven},
	}, Does: action.ChangeHeed},
}
