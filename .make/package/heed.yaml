# nfpm's recipe for both programs. `make package` lays the tree out first.
name: heed
version: ${VERSION}
arch: ${ARCH}
maintainer: The Heed authors
section: devel
description: |-
  Guard and undo for coding agents
  Heed shows what an agent's command would cost before it runs, and brings
  back the uncommitted work that it destroys.
provides: [heedctl]
conflicts: [heedctl]
contents:
  - {src: dist/heed/usr/, dst: /usr, type: tree}
overrides:
  deb:
    replaces: [heedctl]
    depends: ["git (>= 1:2.31)", "libc6 (>= ${GLIBC})", libgl1, libgtk-3-0 | libgtk-3-0t64, libx11-6, libxcursor1, libxi6, libxinerama1, libxrandr2, libxxf86vm1]
    recommends: [xdg-utils]
    suggests: [fonts-noto-cjk, tmux]
  rpm:
    depends: [/usr/bin/git, "glibc >= ${GLIBC}", libGL.so.1()(64bit), libgtk-3.so.0()(64bit), libX11.so.6()(64bit), libXcursor.so.1()(64bit),
      libXi.so.6()(64bit), libXinerama.so.1()(64bit), libXrandr.so.2()(64bit), libXxf86vm.so.1()(64bit)]
    recommends: [xdg-utils]
