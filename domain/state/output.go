package state

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"heed/domain/options"
)

// output says whether a folder is something a build or an installer makes again.
type output struct {
	is bool
	// strays are files in it that no build makes.
	strays []string
}

// convention ties folder names to the files that make them output. A name
// alone is never enough.
type convention struct {
	folders string
	// beside names the manifests, one of which must stand next to the folder or above it.
	beside string
	// ordinary marks names that people use for their own work too. Such a folder
	// must also be ignored by git or named in the manifest, and is searched for strays.
	ordinary bool
}

const (
	nodeManifests   = "package.json deno.json deno.jsonc"
	pythonManifests = "pyproject.toml setup.py setup.cfg requirements*.txt tox.ini pytest.ini *.py"
	makeManifests   = "Makefile GNUmakefile justfile Taskfile.yml CMakeLists.txt meson.build build.sh tsconfig.json"
)

var conventions = []convention{
	{folders: "node_modules bower_components .next .nuxt .output .svelte-kit .turbo .parcel-cache .vite .angular .astro .expo " +
		".docusaurus .nx .nyc_output .pnpm-store .cache storybook-static playwright-report test-results", beside: nodeManifests},
	{folders: ".pytest_cache .mypy_cache .ruff_cache .tox .nox .hypothesis .eggs *.egg-info htmlcov", beside: pythonManifests},
	{folders: ".gradle .kotlin .cxx", beside: "build.gradle* settings.gradle*"},
	{folders: ".terraform .terragrunt-cache", beside: "*.tf *.hcl"},
	{folders: ".dart_tool", beside: "pubspec.yaml"},
	{folders: ".zig-cache zig-cache zig-out", beside: "build.zig"},
	{folders: ".stack-work dist-newstyle", beside: "*.cabal stack.yaml"},
	{folders: "Pods DerivedData .build", beside: "Podfile Package.swift *.xcodeproj"},
	{folders: "cmake-build-* CMakeFiles", beside: "CMakeLists.txt"},
	{folders: "dist build coverage", beside: nodeManifests + " " + pythonManifests + " " + makeManifests + " go.mod", ordinary: true},
	{folders: "target build out", beside: "Cargo.toml pom.xml build.sbt build.gradle* project.clj pubspec.yaml next.config.*", ordinary: true},
	{folders: "bin obj", beside: "*.csproj *.fsproj *.vbproj go.mod Makefile", ordinary: true},
	{folders: "_build deps", beside: "mix.exs rebar.config dune-project conf.py", ordinary: true},
	{folders: "vendor", beside: "composer.json go.mod Gemfile", ordinary: true},
	{folders: "_site site public .jekyll-cache", beside: "_config.yml mkdocs.yml hugo.toml gatsby-config.*", ordinary: true},
}

const (
	// Tools leave these in the folders they own.
	outputMarkers = "CACHEDIR.TAG pyvenv.cfg CMakeCache.txt build.ninja conda-meta .package-lock.json .modules.yaml"
	compiledFiles = "*.pyc *.pyo *.o *.class *.tsbuildinfo *.gcda *.gcno .DS_Store Thumbs.db .coverage .eslintcache"
	// These are output only when git ignores them.
	ignoredOutput = "*.a *.so *.dylib *.dll *.exe *.obj *.pdb *.jar *.wasm *.map *.d *.min.js *.min.css *.aux *.toc *.test *.prof " +
		"coverage.out coverage.xml lcov.info next-env.d.ts"
	handMade = "*.md *.txt *.db *.sqlite *.sqlite3 *.doc *.docx *.xlsx *.pptx *.psd *.sketch *.ipynb *.csv *.key *.pem .env .env.*"
	// Builds copy or write these, though they look hand-made.
	shipped = "readme* license* licence* *.license.txt changelog* notice* robots.txt llms*.txt humans.txt *licenses.txt " +
		"cmake*.txt *manifest*.txt modules.txt requirements*.txt index.txt"
)

func (s *Survey) output(dir string, ignored bool) output {
	found, known := s.outputs[dir]
	if !known {
		s.Looked[BuildOutputs] = true
		found = s.judgeOutput(dir, ignored)
		s.outputs[dir] = found
	}
	return found
}

func (s *Survey) judgeOutput(dir string, ignored bool) output {
	if dir == s.Places.Project {
		return output{}
	}
	name := filepath.Base(dir)
	for _, convention := range conventions {
		if !options.Like(convention.folders, name) {
			continue
		}
		manifests := s.manifests(filepath.Dir(dir), convention)
		switch {
		case len(manifests) == 0:
		case !convention.ordinary && name != "node_modules": // tools write their own notes and databases in the others
			return output{is: true}
		case !convention.ordinary || ignored || s.mentioned(name, manifests):
			return output{is: true, strays: s.strays(dir)}
		}
	}
	if ignored && (name == "node_modules" || name == "out" && s.mentioned(name, s.named(filepath.Dir(dir), nodeManifests+" "+makeManifests))) {
		return output{is: true, strays: s.strays(dir)}
	}
	children, _ := s.list(dir) // an unreadable folder shows no marker
	marked := slices.ContainsFunc(children, func(child fs.DirEntry) bool { return options.In(outputMarkers, child.Name()) })
	// "python -m venv ." and "cmake ." leave their markers among the sources.
	return output{is: marked && len(s.named(dir, "CMakeLists.txt pyproject.toml requirements*.txt *.py *.md")) <= cacheReadmes(name)}
}

// cacheReadmes is how many documents a tool leaves in its own cache.
func cacheReadmes(name string) int {
	if name == ".pytest_cache" {
		return 1
	}
	return 0
}

// manifests finds a convention's manifests. Workspaces keep theirs a few folders up.
func (s *Survey) manifests(dir string, convention convention) []string {
	for range 3 {
		if found := s.named(dir, convention.beside); len(found) > 0 || convention.ordinary || dir == s.Places.Project {
			return found
		}
		dir = filepath.Dir(dir)
	}
	return nil
}

func (s *Survey) named(dir, patterns string) []string {
	children, _ := s.list(dir) // an unreadable folder holds no evidence
	var found []string
	for _, child := range children {
		if options.Like(patterns, child.Name()) {
			found = append(found, filepath.Join(dir, child.Name()))
		}
	}
	return found
}

// mentioned reports whether a manifest uses name as a folder. A script or target called "build" is not that.
func (s *Survey) mentioned(name string, manifests []string) bool {
	return slices.ContainsFunc(manifests, func(manifest string) bool {
		if options.In("Cargo.toml pom.xml", filepath.Base(manifest)) && name == "target" {
			return true
		}
		text := strings.NewReplacer(`"`+name+`":`, "", "\n"+name+":", "", "run "+name, "").Replace("\n" + s.Text(manifest, 64<<10))
		parts := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && r != '_' && r != '-' })
		return !strings.HasSuffix(manifest, ".py") && slices.Contains(parts, name)
	})
}

func (s *Survey) strays(dir string) []string {
	return slices.DeleteFunc(s.named(dir, handMade), func(file string) bool { return options.Like(shipped, filepath.Base(file)) })
}

// isCompiled reports whether a single untracked file is build output.
func (s *Survey) isCompiled(file string, info fs.FileInfo, ignored bool) bool {
	name := info.Name()
	if options.Like(compiledFiles, name) || ignored && options.Like(ignoredOutput, name) {
		return true
	}
	if !ignored || !info.Mode().IsRegular() || info.Mode()&0o100 == 0 {
		return false
	}
	magic := s.Text(file, 4)
	return magic == "\x7fELF" || magic == "\xcf\xfa\xed\xfe"
}
