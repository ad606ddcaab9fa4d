version: "2"

run:
  build-tags: [agents]
  allow-serial-runners: true

linters:
  default: standard
  enable: [copyloopvar, depguard, errorlint, forbidigo, gocritic, misspell, nolintlint, revive, unconvert, usetesting]
  settings:
    forbidigo:
      forbid:
        - {pattern: '^fyne\.Do$', msg: 'use kit.Post, which loses no click'}
    nolintlint:
      require-explanation: true
      require-specific: true
    # The import directions of docs/architecture.md.
    depguard:
      rules:
        domain:
          files: ["**/domain/**", "!$test"]
          deny:
            - {pkg: heed/store, desc: domain imports no other folder}
            - {pkg: heed/platform, desc: domain imports no other folder}
            - {pkg: heed/ui, desc: domain imports no other folder}
            - {pkg: heed/assets, desc: domain imports no other folder}
            - {pkg: os, desc: domain touches no disk or process}
            - {pkg: syscall, desc: domain touches no disk or process}
            - {pkg: net$, desc: domain opens no connection}
            - {pkg: net/http, desc: domain opens no connection}
        store:
          files: ["**/store/**", "!$test"]
          deny:
            - {pkg: heed/platform, desc: store imports only domain}
            - {pkg: heed/ui, desc: store imports only domain}
            - {pkg: heed/assets, desc: store imports only domain}
        platform:
          files: ["**/platform/**"]
          deny:
            - {pkg: heed/ui, desc: platform does not know the window}
        assets:
          files: ["**/assets/**", "!$test"]
          deny:
            - {pkg: heed, desc: assets imports nothing}
        no-fyne:
          files: ["**/domain/**", "**/store/**", "**/platform/**", "**/assets/**", "**/ui/heedctl/**"]
          deny:
            - {pkg: fyne.io, desc: only the window uses Fyne}
  exclusions:
    presets: [std-error-handling]
    rules:
      - {path: ui/kit/press.go, linters: [forbidigo]}

formatters:
  enable: [gofmt]
