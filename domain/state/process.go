package state

import (
	"strings"

	"heed/domain/options"
)

// coreNames keep a machine, its network or its desktop running.
const coreNames = "init systemd systemd-* launchd kernel_task dbus-daemon dbus-broker* udevd polkitd NetworkManager wpa_supplicant sshd " +
	"Xorg Xwayland gdm* sddm lightdm gnome-shell gnome-session* plasmashell kwin* sway Hyprland xfce4-session " +
	"WindowServer loginwindow opendirectoryd configd securityd " +
	"csrss smss wininit winlogon lsass services svchost dwm"

// IsCore reports whether a process or service of this name keeps the machine or the desktop running.
func IsCore(name string) bool {
	return options.Like(coreNames, strings.TrimSuffix(strings.ToLower(name), ".exe"))
}

// IsHeed reports whether a process of this name is Heed.
func IsHeed(name string) bool { return options.Like("heed heedctl heed.exe heedctl.exe", name) }
