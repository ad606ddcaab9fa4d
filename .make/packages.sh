#!/bin/sh
# Installs the system packages that a make target needs and the machine lacks, saying what and why.
#
#   packages.sh GROUP...
set -eu
cd "$(dirname "$0")/.."

# group | test for it | Debian and Ubuntu | Fedora | Arch | why
needs='
build|command -v gcc|gcc|gcc|gcc|the window is compiled with cgo
build|test -e /usr/include/stdio.h|libc6-dev|glibc-devel|glibc|the window is compiled with cgo
build|command -v pkg-config|pkg-config|pkgconf-pkg-config|pkgconf|finds the libraries below
build|command -v git|git|git|git|Heed asks git what exists only once
build|pkg-config --exists gl|libgl1-mesa-dev|mesa-libGL-devel|libglvnd|the window draws with OpenGL
build|pkg-config --exists xcursor|libxcursor-dev|libXcursor-devel|libxcursor|the window talks to X11
build|pkg-config --exists xrandr|libxrandr-dev|libXrandr-devel|libxrandr|the window talks to X11
build|pkg-config --exists xinerama|libxinerama-dev|libXinerama-devel|libxinerama|the window talks to X11
build|pkg-config --exists xi|libxi-dev|libXi-devel|libxi|the window talks to X11
build|pkg-config --exists xxf86vm|libxxf86vm-dev|libXxf86vm-devel|libxxf86vm|the window talks to X11
build|pkg-config --exists gtk+-3.0|libgtk-3-dev|gtk3-devel|gtk3|the native folder picker
windows|command -v x86_64-w64-mingw32-gcc|gcc-mingw-w64-x86-64|mingw64-gcc|mingw-w64-gcc|compiles the window for Windows
windows|command -v convert|imagemagick|ImageMagick|imagemagick|makes the Windows icon
windows|command -v zip|zip|zip|zip|packs the programs
test|command -v Xvfb|xvfb|xorg-x11-server-Xvfb|xorg-server-xvfb|a screen for the real window
test|test -n "$(find /usr/lib /usr/lib64 -maxdepth 3 -name swrast_dri.so)"|libgl1-mesa-dri|mesa-dri-drivers|mesa|OpenGL without a graphics card
test|command -v openbox|openbox|openbox|openbox|a window manager, to test focus and stacking
test|command -v xdotool|xdotool|xdotool|xdotool|real keys and clicks
test|command -v wmctrl|wmctrl|wmctrl|wmctrl|finds and closes windows
test|command -v import|imagemagick|ImageMagick|imagemagick|screenshots
test|test -n "$(fc-list :lang=zh)"|fonts-noto-cjk|google-noto-sans-cjk-fonts|noto-fonts-cjk|Chinese text
test|command -v dbus-launch|dbus-x11|dbus-x11|dbus|a session bus, for the tray and the keyring
test|command -v gnome-keyring-daemon|gnome-keyring|gnome-keyring|gnome-keyring|a real keyring for Slack tokens
test|command -v tmux|tmux|tmux|tmux|the sentinel watches real panes
test|command -v bwrap|bubblewrap|bubblewrap|bubblewrap|destructive commands run only inside it
test|command -v rsync|rsync|rsync|rsync|the loss test runs it for real
test|command -v python3|python3|python3|python|the loss test runs it for real
test|command -v npm|npm|nodejs-npm|npm|the loss test runs it for real
test|command -v ssh|openssh-client|openssh-clients|openssh|forwards a Preview from a remote machine
test|test -x /usr/sbin/sshd -o -x .cache/sshd/usr/sbin/sshd|openssh-server|openssh-server|openssh|the other end of that, on loopback
'

if [ "$(uname)" != Linux ]; then
	command -v cc > /dev/null || { echo "Heed's window needs a C compiler: 'xcode-select --install' on macOS, MinGW-w64 on Windows." >&2; exit 1; }
	exit 0
fi

debian='' fedora='' arch='' reasons=''
while IFS='|' read -r group present deb rpm pacman why; do
	case " $* " in *" $group "*) ;; *) continue ;; esac
	(eval "$present") > /dev/null 2>&1 && continue
	debian="$debian $deb" fedora="$fedora $rpm" arch="$arch $pacman"
	reasons="$reasons$(printf '\n  %-18s %s' "$deb" "$why")"
done <<END
$needs
END
[ -n "$debian" ] || exit 0

echo "These system packages are missing:$reasons"
if ! command -v apt-get > /dev/null; then
	printf 'Install them and run make again.\n  Fedora: sudo dnf install%s\n  Arch:   sudo pacman -S --needed%s\n' "$fedora" "$arch" >&2
	exit 1
fi
sudo=''
if [ "$(id -u)" != 0 ]; then
	sudo=sudo
	command -v sudo > /dev/null || { echo "As root, run: apt-get install$debian" >&2; exit 1; }
fi

# Installing the SSH server's package would open this machine to the network. The tests need only its program.
case "$debian" in *openssh-server*)
	debian=$(echo "$debian" | sed 's/ openssh-server//')
	unpack=.cache/sshd ;;
esac

echo "Installing them with ${sudo:+sudo }apt-get."
$sudo apt-get update -qq || echo "Carrying on with the package lists already here."
# shellcheck disable=SC2086 # the list is meant to split
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $debian ${unpack:+libwrap0}
if [ -n "${unpack:-}" ]; then
	echo "Unpacking openssh-server into .cache/sshd; no service is installed or started."
	mkdir -p "$unpack" && cd "$unpack" && apt-get download -qq openssh-server && dpkg-deb -x ./*.deb . && rm ./*.deb
fi
