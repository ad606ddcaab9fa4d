# nfpm's recipe for a server: one static program.
name: heedctl
version: ${VERSION}
arch: ${ARCH}
maintainer: The Heed authors
section: devel
description: |-
  Guard and undo for coding agents, without the window
  Heed's hook and command line. It needs no graphics libraries.
contents:
  - {src: dist/heedctl/usr/, dst: /usr, type: tree}
overrides:
  deb:
    depends: ["git (>= 1:2.31)"]
  rpm:
    depends: [/usr/bin/git]
