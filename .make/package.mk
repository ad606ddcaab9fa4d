# Packages, into dist/. The Linux ones run on systems at least as new as the one that builds them.

NFPM_VERSION := v2.45.2
NFPM := .cache/nfpm-$(NFPM_VERSION)/nfpm
ARCH = $(shell $(GO) env GOARCH)
MINGW := x86_64-w64-mingw32
WINDOWS := heed-$(VERSION)-windows-amd64
# A Developer ID, or "-" for a signature that only this Mac trusts.
SIGN ?= -

.PHONY: package package-linux package-windows package-macos test-package

package: package-linux package-windows ## Make the .deb, .rpm, tarball and Windows zip in dist/

package-linux: build $(NFPM) ## Make only the Linux packages
	rm -rf dist/heed dist/heedctl
	.make/package/install.sh bin dist/heed /usr heed heedctl
	.make/package/install.sh bin dist/heedctl /usr heedctl
	export VERSION=$(VERSION) ARCH=$(ARCH) GLIBC=$$(objdump -T bin/heed | grep -o 'GLIBC_[0-9.]*' | cut -d_ -f2 | sort -V | tail -1); \
	for name in heed heedctl; do for format in deb rpm; do \
		$(NFPM) package --config .make/package/$$name.yaml --packager $$format --target dist/ || exit 1; \
	done; done
	.make/package/install.sh bin dist/heed/anywhere '' heed heedctl
	tar -czf dist/heed-$(VERSION)-linux-$(ARCH).tar.gz --owner=0 --group=0 -C dist/heed --transform 's/^anywhere/heed-$(VERSION)/' anywhere
	rm -rf dist/heed dist/heedctl

test-package: package-linux ## Install the .deb in a throwaway system and do the main job there; needs root
	@.make/packages.sh test
	.make/package/try.sh dist/heed_$(VERSION)_$(ARCH).deb dist/heedctl_$(VERSION)_$(ARCH).deb

$(NFPM):
	GOBIN='$(CURDIR)/$(@D)' $(GO) install github.com/goreleaser/nfpm/v2/cmd/nfpm@$(NFPM_VERSION)

package-windows: ## Cross-build the Windows zip with mingw-w64
	@.make/packages.sh windows
	rm -rf dist/$(WINDOWS) dist/$(WINDOWS).zip && mkdir -p dist/$(WINDOWS) .cache
	convert assets/icon/heed.png -define icon:auto-resize=256,48,32,16 .cache/heed.ico
	echo 'GLFW_ICON ICON ".cache/heed.ico"' | $(MINGW)-windres -o .cache/heed-icon.o
	GOOS=windows GOARCH=amd64 CGO_ENABLED=1 CC=$(MINGW)-gcc $(GO) build \
		-ldflags '$(LDFLAGS) -H windowsgui -extldflags "$(CURDIR)/.cache/heed-icon.o"' -o dist/$(WINDOWS)/heed.exe .
	GOOS=windows GOARCH=amd64 CGO_ENABLED=0 $(GO) build -ldflags '$(LDFLAGS)' -o dist/$(WINDOWS)/heedctl.exe ./ui/heedctl
	cp assets/fonts/LICENSES.txt dist/$(WINDOWS)/font-licenses.txt
	cd dist && zip -qr $(WINDOWS).zip $(WINDOWS) && rm -r $(WINDOWS)

package-macos: build ## On a Mac, make dist/Heed.app
	rm -rf dist/Heed.app .cache/heed.iconset && mkdir -p dist/Heed.app/Contents/MacOS dist/Heed.app/Contents/Resources .cache/heed.iconset
	cp bin/heed bin/heedctl dist/Heed.app/Contents/MacOS/
	cp assets/fonts/LICENSES.txt dist/Heed.app/Contents/Resources/font-licenses.txt
	sed 's/@VERSION@/$(VERSION)/' .make/package/Info.plist > dist/Heed.app/Contents/Info.plist
	for size in 16 32 128 256; do sips -z $$size $$size assets/icon/heed.png --out .cache/heed.iconset/icon_$${size}x$$size.png > /dev/null || exit 1; done
	iconutil -c icns -o dist/Heed.app/Contents/Resources/heed.icns .cache/heed.iconset
	codesign --force --options runtime --sign '$(SIGN)' dist/Heed.app/Contents/MacOS/heedctl
	codesign --force --options runtime --sign '$(SIGN)' dist/Heed.app
