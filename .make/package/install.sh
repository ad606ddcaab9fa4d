#!/bin/sh
# Lays the built programs and their files out under a prefix. Every Linux package is made of this tree.
#
#   install.sh BUILT DESTDIR PREFIX [heed] heedctl
set -eu
umask 022
built=$1 prefix=$3 tree=$2$3
shift 3

put() { # MODE FILE, from standard input. Renaming replaces a program that is running.
	mkdir -p "$(dirname "$tree/$2")"
	cat > "$tree/$2.new" && chmod "$1" "$tree/$2.new" && mv -f "$tree/$2.new" "$tree/$2"
}

for program; do
	[ -x "$built/$program" ] || { echo "$built/$program is not built yet: run 'make build' first, without sudo." >&2; exit 1; }
done
for program; do
	put 755 "bin/$program" < "$built/$program"
done
"$built/heedctl" completion bash | put 644 share/bash-completion/completions/heedctl
"$built/heedctl" completion zsh | put 644 share/zsh/site-functions/_heedctl
"$built/heedctl" completion fish | put 644 share/fish/vendor_completions.d/heedctl.fish

if [ "$1" = heed ]; then
	# A desktop session's PATH often lacks ~/.local/bin, so the entry names the program in full.
	{ cat .make/package/heed.desktop; echo "Exec=\"${prefix:+$prefix/bin/}heed\""; } | put 644 share/applications/app.heed.Heed.desktop
	put 644 share/icons/hicolor/scalable/apps/heed.svg < assets/icon/heed.svg
	put 644 share/pixmaps/heed.png < assets/icon/heed.png
	put 644 share/doc/heed/font-licenses.txt < assets/fonts/LICENSES.txt
fi

[ "$tree" = "$prefix" ] || exit 0
echo "Installed $* in $prefix/bin."
case ":$PATH:" in *":$prefix/bin:"*) ;; *) echo "That folder is not on your PATH yet." ;; esac
