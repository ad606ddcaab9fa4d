// Package packages knows package managers, task runners and the everyday tools of each language.
package packages

import (
	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/program"
	"heed/domain/program/data"
)

type (
	spec = options.Spec
	form = program.Form
)

const (
	install = action.GlobalInstall
	remove  = action.GlobalRemove
	publish = action.Publish
	egress  = action.Egress

	global   = " -g|--global|--location=global"
	installs = "install|i|in|add|update|up|upgrade|link|ln"
	removes  = "uninstall|un|remove|rm|r|unlink"
	queries  = "list|ls|search|info|show|policy|depends|rdepends|deps|query|provides|outdated|why|leaves|config|doctor|shellenv|check-update|repolist|history|madison|find|help"
)

// Programs is the table.
var Programs = []program.Program{
	{Names: "npm pnpm yarn bun", Options: spec{Values: "--prefix -C --dir --cwd -w --workspace --filter -F --registry --tag --access --otp"}, Harmless: "--dry-run", Folder: "--prefix -C --dir --cwd", Forms: []form{
		{When: "exec|dlx|x", Run: runAfterVerb}, {When: "run|run-script", Run: runTask},
		{When: installs + global, Does: install}, {When: removes + global, Does: remove}, {When: "global add|upgrade", Does: install}, {When: "global remove", Does: remove},
		{When: "publish", Does: publish}, {When: "npm publish", Does: publish}, {When: "unpublish|deprecate", Does: action.Unpublish},
		{When: "dist-tag add|rm", Does: publish}, {When: "owner|access|team add|rm|grant|revoke|set", Does: action.GrantAccess}, {When: "token revoke|create", Does: action.ChangeSecret},
		{When: "config|c get cache $", Run: printCache}, {When: "cache dir", Run: printCache},
		{When: "config|c set|delete !--location=project", Does: action.Preference},
		{When: "ls|list|view|info|outdated|why|explain|search|whoami|ping|root|bin|prefix|help", Does: egress},
	}, Run: runTaskOrTool},
	{Names: "npx pnpx bunx uvx", Options: spec{Values: "-p --package -c --call --from --with --python", Stop: true}, Run: runPackage},
	{Names: "corepack", Forms: []form{{When: "enable|disable", Does: install}, {When: "install" + global, Does: install}}},
	{Names: "pip", Options: spec{Values: "-r -c -e -t --target -i --index-url --prefix --root"}, Harmless: "--dry-run", Forms: []form{
		{When: "install|uninstall", Run: pip}, {When: "list|show|freeze|check|index|help", Does: egress}, {When: "config set|unset", Does: action.Preference},
		{When: "cache dir", Run: printCache},
	}},
	{Names: "uv", Options: spec{Values: "--directory --project"}, Harmless: "--dry-run publish|pip|sync", Folder: "--directory", Forms: []form{
		{When: "run", Run: runAfterVerb}, {When: "tool run", Run: runAfterVerb}, {When: "publish", Does: publish},
		{When: "tool|self install|upgrade|update", Does: install}, {When: "tool|python uninstall", Does: remove},
		{When: "pip install|sync --system", Does: install}, {When: "pip uninstall --system", Does: remove}, {When: "venv", Run: makeEnvironment},
		{When: "cache dir", Run: printCache},
	}},
	{Names: "venv virtualenv", Options: spec{Values: "-p --python --prompt"}, Run: makeEnvironment},
	{Names: "poetry pdm hatch pipenv rye pixi flit twine maturin", Harmless: "--dry-run publish", Forms: []form{
		{When: "run", Run: runAfterVerb}, {When: "publish|upload", Does: publish}, {When: "self|global add|install|update", Does: install},
	}},
	{Names: "pipx", Forms: []form{{When: "run", Run: runAfterVerb}, {When: "install*|upgrade*|inject|reinstall*|ensurepath", Does: install}, {When: "uninstall*", Does: remove}}},
	{Names: "conda mamba micromamba", Options: spec{Values: "-n --name -p --prefix -c"}, Harmless: "--dry-run", Forms: []form{
		{When: "run", Run: runAfterVerb}, {When: "-p|--prefix"}, {When: "install|update|upgrade|create", Does: install}, {When: "env create|update", Does: install},
		{When: "remove|uninstall", Does: remove}, {When: "env remove", Does: remove}, {When: "init", Does: action.Preference},
	}, Prints: "\n"},
	{Names: "go", Options: spec{Style: options.Words, Values: "-C -o -run -tags -ldflags"}, Folder: "-C", Forms: []form{
		{When: "install", Run: goInstall}, {When: "env -w|-u", Does: action.Preference}, {When: "version|doc|help", Does: egress}, {When: "env GOCACHE|GOMODCACHE $", Run: printCache},
		{When: "env", Does: egress},
		{When: "build|test -o", Run: buildTo},
	}},
	{Names: "cargo", Harmless: "--dry-run publish", Forms: []form{
		{When: "... run|test|bench"}, {When: "install|binstall !--list|--root", Does: install}, {When: "uninstall", Does: remove}, {When: "publish", Does: publish},
		{When: "yank", Does: action.Unpublish}, {When: "owner --add|--remove|-a|-r", Does: action.GrantAccess}, {When: "sqlx database|db drop|reset", Run: data.Reset},
	}},
	{Names: "rustup nvm sdk asdf mise volta ghcup", Forms: []form{
		{When: "exec|x", Run: runAfterDashes}, {When: "... uninstall|implode", Does: remove}, {When: "default|global|update|upgrade|self *", Does: install}, {When: "use" + global, Does: install},
	}, Prints: "\n"},
	{Names: "gem", Forms: []form{{When: "install|update !-i|--install-dir", Does: install}, {When: "uninstall|cleanup", Does: remove}, {When: "push", Does: publish}, {When: "yank", Does: action.Unpublish}}},
	{Names: "bundle bundler", Forms: []form{{When: "exec", Run: runAfterVerb}}},
	{Names: "composer", Forms: []form{{When: "global require|update", Does: install}, {When: "global remove", Does: remove}, {When: "exec", Run: runAfterVerb}}},
	{Names: "dotnet nuget", Forms: []form{
		{When: "tool install|update" + global, Does: install}, {When: "tool uninstall" + global, Does: remove}, {When: "nuget push", Does: publish}, {When: "push", Does: publish},
		{When: "nuget delete", Does: action.Unpublish}, {When: "ef database drop", Run: data.Reset}, {When: "ef database update 0", Run: data.Reset},
	}},
	{Names: "mvn mvnw gradle gradlew sbt", Harmless: "--dry-run", Forms: []form{
		{When: "... *MavenLocal|publishLocal"}, {When: "... deploy|release:perform|publish*|*:publish*", Does: publish}, {When: "... flyway:clean|flywayClean|liquibase:dropAll", Run: data.Reset},
	}},
	{Names: "mix", Forms: []form{{When: "ecto.drop|ecto.reset", Run: data.Reset}, {When: "hex.publish !--dry-run", Does: publish}}},
	{Names: "deno dart flutter jsr vsce ovsx lerna changeset pod cabal", Harmless: "--dry-run", Forms: []form{
		{When: "eval", Run: func(c *program.Call) { c.Exec("node", "-e", c.Operand(0)) }},
		{When: "publish", Does: publish}, {When: "pub publish", Does: publish}, {When: "trunk push", Does: publish}, {When: "upload", Does: publish},
		{When: "unpublish", Does: action.Unpublish}, {When: "install" + global, Does: install}, {When: "pub global activate", Does: install},
	}},
	{Names: "semantic-release release-it np", Harmless: "--dry-run|-d|--preview", Does: publish},
	{Names: "goreleaser", Forms: []form{{When: "release !--snapshot|--skip|--skip-publish", Does: publish}}},
	{Names: "make gmake", Options: spec{Values: "-C -f -I -o -W --directory --file --makefile"}, Harmless: "-n|--dry-run|--just-print", Folder: "-C --directory", Run: runMake},
	{Names: "ninja", Options: spec{Values: "-C -f"}, Harmless: "-n"},

	// The system's own.
	{Names: "apt apt-get aptitude apt-cache apt-mark dnf yum microdnf zypper apk brew port snap flatpak choco winget scoop pkg mas", Options: spec{Values: "-o -t"},
		Harmless: "-s|--simulate|--dry-run|--assumeno|--print-uris", Forms: []form{
			{When: "$", Run: printSettings}, {When: "shellenv", Run: printSettings}, {When: queries + "|show*|download|source|changelog|desc|uses|cat", Does: egress},
			{When: "services $", Does: egress}, {When: "services list|info", Does: egress}, {When: "services", Does: action.ChangeService}, {When: "run"},
			{When: "remove|purge|autoremove|autopurge|erase|del|rm|uninstall|cleanup", Run: removePackages},
		}, Does: install},
	{Names: "dpkg rpm", Forms: []form{{When: "-q|--query", Does: program.Nothing}, {When: "-r|-P|--remove|--purge|-e|--erase", Run: removePackages}, {When: "-i|--install|-U|--configure|--unpack|--add-architecture", Does: install}}, Does: egress},
	{Names: "pacman yay paru", Forms: []form{{When: "-R|--remove", Run: removePackages}, {When: "-Q|-F|-s|-i|-p", Does: egress}}, Does: install},
	{Names: "nix-env", Forms: []form{{When: "-q|--query", Does: egress}, {When: "-e|--uninstall", Does: remove}}, Does: install},
	{Names: "add-apt-repository apt-key msiexec installer nixos-rebuild cpan cpanm emerge", Does: install},

	// Servers, and tools that rewrite the files they are given.
	{Names: "http.server SimpleHTTPServer", Options: spec{Values: "-b --bind -d --directory"}, Run: serveFolder},
	{Names: "vite next nuxt astro serve http-server live-server uvicorn gunicorn hypercorn jekyll hugo mkdocs jupyter streamlit webpack-dev-server storybook ng redis-server",
		Options: spec{Values: "-p --port -l --listen -b --bind"}, Run: serve},
	{Names: "prettier eslint biome stylelint black isort ruff autopep8 gofmt goimports gofumpt rustfmt clang-format shfmt rubocop",
		Options: spec{Values: "--config -c --ignore-path --stdin-filepath --style"}, Run: format},
	{Names: "gcc g++ cc c++ clang clang++ rustc pandoc", Options: spec{Values: "-o -I -L -D -x"}, Forms: []form{{When: "-o", Run: buildTo}}},
}
