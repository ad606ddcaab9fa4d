#!/bin/sh
# Installs the .deb into a throwaway copy of this system, hides the checkout, and
# does the main job with real keys. It needs root and bubblewrap 0.11.
#
#   try.sh HEED.deb HEEDCTL.deb
set -eu
if [ -z "${THROWAWAY:-}" ]; then
	exec bwrap --unshare-net --unshare-pid --die-with-parent --ro-bind / / --dev /dev --proc /proc --tmpfs "$PWD" --tmpfs /tmp --tmpfs /home --tmpfs /run \
		--overlay-src /usr --tmp-overlay /usr --overlay-src /etc --tmp-overlay /etc --tmpfs /var/log --tmpfs /var/cache \
		--overlay-src /var/lib/dpkg --tmp-overlay /var/lib/dpkg --ro-bind "$0" /run/try.sh --ro-bind "$1" /run/heed.deb --ro-bind "$2" /run/heedctl.deb \
		--clearenv --setenv THROWAWAY 1 --setenv HOME /home/sam --setenv LANG C.UTF-8 --setenv PATH /usr/sbin:/usr/bin --chdir /home sh /run/try.sh
fi

step() { echo "ok: $1"; }
await() { for _ in $(seq 300); do "$@" > /dev/null 2>&1 && return; sleep 0.2; done; echo "gave up waiting for: $*" >&2; exit 1; }
# hook EVENT runs what Claude Code's settings name.
hook() {
	printf '{"session_id":"s","cwd":"%s","hook_event_name":"%s","tool_name":"Bash","tool_input":{"command":"git reset --hard"},"tool_use_id":"%s","tool_response":{}}' "$PWD" "$1" "$call" |
		"$(grep -o "$HOME[^\" ']*/heedctl" ~/.claude/settings.json | head -1)" hook claude
}
# answer KEYS makes a call, and presses them in its Preview until the hook has replied.
press() { xdotool search --onlyvisible --name Preview windowactivate && xdotool key "$1"; test -s /tmp/reply; }
answer() { : > /tmp/reply; hook PreToolUse > /tmp/reply & await press "$1"; }

mkdir -p ~/.claude ~/shop && cd ~/shop
git init -q && echo one > app.txt && git add . && git -c user.name=Sam -c user.email=sam@example.com commit -qm first && echo work > app.txt

dpkg -i /run/heedctl.deb > /dev/null
ldd /usr/bin/heedctl 2>&1 | grep -q 'not a dynamic executable'
heedctl connect claude > /dev/null
call=1 && hook PreToolUse | grep -q '"ask".*app.txt'
step "heedctl alone needs no library, and asks in the agent"

dpkg -i /run/heed.deb > /dev/null
test -f /usr/share/applications/app.heed.Heed.desktop -a -f /usr/share/icons/hicolor/scalable/apps/heed.svg -a -f /usr/share/bash-completion/completions/heedctl
hook SessionStart > /dev/null
export DISPLAY=:9
Xvfb :9 -noreset -screen 0 1280x900x24 2> /dev/null &
await xdotool getdisplaygeometry
openbox > /dev/null 2>&1 &
await wmctrl -m
call=2 && answer Escape && grep -q '"deny"' /tmp/reply
step "after upgrading to the full package, the hook starts the window, and Esc rejects"

call=3 && answer ctrl+Return && grep -q '"allow"' /tmp/reply
git reset -q --hard && hook PostToolUse && heedctl undo > /dev/null && grep -q work app.txt
step "Back up, then run lets it through, and undo brings the work back"

dpkg -r heed > /dev/null
unset DISPLAY
hook SessionStart | grep -q 'disconnect'
step "with the package removed, the hook still answers and says how to disconnect"
