# Installing from a clone. DESTDIR stages the files elsewhere and touches no agent.

PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)
# Under sudo the agents are not root's, and Go is seldom on its PATH.
OWN_AGENTS := $(if $(DESTDIR)$(SUDO_USER),,yes)

.PHONY: install install-heedctl uninstall

install: $(if $(SUDO_USER),,build) ## Install both programs under PREFIX (default ~/.local)
	.make/package/install.sh bin '$(DESTDIR)' '$(PREFIX)' heed heedctl
	$(if $(OWN_AGENTS),'$(PREFIX)/bin/heedctl' connect --refresh)

install-heedctl: $(if $(SUDO_USER),,heedctl) ## Install only the hook and command line, as on a server
	.make/package/install.sh bin '$(DESTDIR)' '$(PREFIX)' heedctl
	$(if $(OWN_AGENTS),'$(PREFIX)/bin/heedctl' connect --refresh)

uninstall: ## Disconnect the agents and remove the programs; settings and snapshots stay
	$(if $(OWN_AGENTS),! test -x '$(PREFIX)/bin/heedctl' || '$(PREFIX)/bin/heedctl' disconnect --all)
	cd '$(DESTDIR)$(PREFIX)' && rm -rf bin/heed bin/heedctl share/doc/heed share/applications/app.heed.Heed.desktop \
		share/icons/hicolor/scalable/apps/heed.svg share/pixmaps/heed.png share/bash-completion/completions/heedctl \
		share/zsh/site-functions/_heedctl share/fish/vendor_completions.d/heedctl.fish
