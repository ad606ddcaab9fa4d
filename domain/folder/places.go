package folder

import (
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/options"
)

// systemTrees belong to the operating system all the way down.
var systemTrees = []string{
	"/bin", "/boot", "/dev", "/etc", "/lib", "/lib32", "/lib64", "/libx32", "/nix", "/proc", "/run", "/sbin", "/snap",
	"/sys", "/usr", "/var", "/Applications", "/Library", "/System", "/private/etc", "/private/var",
}

// dataInSystemTrees are the places in those trees where people keep their own work.
var dataInSystemTrees = []string{
	"/var/www", "/var/tmp", "/var/home", "/var/folders", "/var/mnt", "/private/var/folders", "/private/var/tmp",
	"/run/media", "/usr/src", "/usr/local/src", "/usr/home", "/dev/shm",
}

// vitalFolders cannot be swept away without losing the machine or its users.
var vitalFolders = []string{
	"/home", "/Users", "/root", "/opt", "/srv", "/mnt", "/media", "/Volumes", "/private",
	"/usr/bin", "/usr/sbin", "/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/share", "/usr/local", "/usr/include",
	"/var/lib", "/var/db", "/var/lib/dpkg", "/var/lib/rpm", "/etc/systemd", "/etc/pam.d", "/boot/efi", "/boot/grub",
	"/lib/modules", "/usr/lib/modules", "/usr/lib/systemd", "/usr/lib/x86_64-linux-gnu", "/usr/lib/aarch64-linux-gnu",
	"/nix/store", "/System/Library", "/System/Volumes", "/sys/firmware/efi/efivars",
}

// vitalFiles are single files without which the machine does not start or let anyone in.
var vitalFiles = []string{
	"/etc/passwd", "/etc/shadow", "/etc/group", "/etc/sudoers", "/etc/fstab", "/proc/sysrq-trigger",
	"/bin/sh", "/bin/bash", "/usr/bin/bash", "/usr/bin/dash", "/usr/bin/sudo", "/sbin/init", "/usr/sbin/init",
	"/usr/lib/systemd/systemd", "/boot/grub/grub.cfg",
}

var windowsSystemTrees = []string{"windows", "program files", "program files (x86)", "programdata", "boot", "recovery"}

// credentialStores are relative to the home folder.
var credentialStores = []string{
	".ssh", ".gnupg", ".aws", ".azure", ".kube", ".docker", ".password-store", ".pki", ".oci",
	".config/gcloud", ".config/gh", ".config/op", ".config/rclone", ".config/sops", ".config/doctl", ".config/stripe",
	".local/share/keyrings", ".local/share/kwalletd", "Library/Keychains",
	".mozilla", ".config/google-chrome", ".config/chromium", "AppData/Roaming/Microsoft/Credentials",
	".netrc", ".git-credentials", ".npmrc", ".pypirc", ".pgpass", ".my.cnf", ".vault-token",
	".cargo/credentials.toml", ".gem/credentials", ".terraform.d/credentials.tfrc.json",
}

// IsWindowsPath reports whether a path starts with a drive, on any system.
func IsWindowsPath(path string) bool {
	return len(path) >= 2 && path[1] == ':' && path[0]|0x20 >= 'a' && path[0]|0x20 <= 'z' &&
		(len(path) == 2 || path[2] == '\\' || path[2] == '/')
}

// windowsNames splits a path that starts with a drive, directly or as WSL
// mounts it, into the lower-case names below the drive.
func windowsNames(path string) (names []string, isWindows bool) {
	switch {
	case IsWindowsPath(path):
		path = path[2:]
	case Within("/mnt/c", path):
		path = path[len("/mnt/c"):]
	default:
		return nil, false
	}
	return strings.FieldsFunc(strings.ToLower(path), func(r rune) bool { return r == '\\' || r == '/' }), true
}

// IsSystem reports whether a path belongs to the operating system.
func (l Layout) IsSystem(path string) bool {
	if l.holds(l.Home, path) && !IsRoot(l.Home) {
		return false
	}
	if names, isWindows := windowsNames(path); isWindows {
		return len(names) > 0 && slices.Contains(windowsSystemTrees, names[0])
	}
	return l.inAny(systemTrees, path) && !l.inAny(dataInSystemTrees, path)
}

// Vital reports whether losing everything at path destroys the machine or the
// person's home: the root, the home folder or one holding it, a system tree.
func (l Layout) Vital(path string) bool {
	if IsRoot(path) || l.holds(path, l.Home) {
		return true
	}
	if names, isWindows := windowsNames(path); isWindows {
		return len(names) == 0 || names[0] == "users" && len(names) <= 2 ||
			len(names) == 1 && slices.Contains(windowsSystemTrees, names[0]) ||
			len(names) == 2 && names[0] == "windows" && (names[1] == "system32" || names[1] == "syswow64")
	}
	parent, name := filepath.Dir(path), filepath.Base(path)
	if parent == "/boot" && (strings.HasPrefix(name, "vmlinu") || strings.HasPrefix(name, "initr")) {
		return true
	}
	return l.holdsAny(path, systemTrees) || l.holdsAny(path, vitalFolders) || slices.Contains(vitalFiles, path) ||
		l.holds("/usr", path) && (strings.HasPrefix(name, "libc.so") || strings.HasPrefix(name, "ld-linux"))
}

// IsCredential reports whether a path is, or lies in, one of the person's credential stores.
func (l Layout) IsCredential(path string) bool {
	return l.holds(l.Home, path) && l.inAny(l.credentialStores(), path)
}

// HoldsCredential reports whether a credential store that exists lies below a folder.
func (l Layout) HoldsCredential(path string) bool {
	return slices.ContainsFunc(l.credentialStores(), func(store string) bool {
		if !l.holds(path, store) {
			return false
		}
		_, err := l.Disk.Lstat(store)
		return err == nil
	})
}

func (l Layout) credentialStores() []string {
	stores := make([]string, len(credentialStores))
	for i, store := range credentialStores {
		stores[i] = l.Home + separator + filepath.FromSlash(store)
	}
	return stores
}

// IsSink reports whether writing to a path stores nothing: /dev/null, a terminal, a descriptor.
func IsSink(path string) bool {
	switch path {
	case "/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom", "/dev/tty":
		return true
	}
	return describesProcess(path) || Within("/dev/pts", path)
}

// IsRawDisk reports whether a path names a block device or the machine's memory.
func IsRawDisk(path string) bool {
	if strings.HasPrefix(strings.ToLower(path), `\\.\physicaldrive`) {
		return true
	}
	name, isDevice := strings.CutPrefix(path, "/dev/")
	return isDevice && slices.ContainsFunc([]string{
		"sd", "hd", "vd", "xvd", "nvme", "mmcblk", "md", "dm-", "mapper/", "disk", "rdisk", "root", "mem", "kmem", "port", "block/", "vg", "nbd",
	}, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

// secretNames are the files that hold a credential wherever they are, and notSecret the ones that only look like it.
const (
	secretNames = ".env .env.* *.env .envrc .dev.vars id_rsa id_dsa id_ecdsa id_ed25519 *.pem *.key *.p12 *.pfx *.jks *.keystore *.kdbx *.tfstate *.tfvars " +
		".netrc .npmrc .pypirc .pgpass .git-credentials credentials credentials.* .credentials.json auth.json secrets.* *service-account*.json " +
		"*service_account*.json kubeconfig shadow gshadow environ wallet.dat"
	notSecret = "*.example *.sample *.template *.dist *.pub known_hosts* *.go *.ts *.js *.py *.rb *.rs *.java *.md"
)

// IsSecret reports whether a file holds a credential, by its place or its name.
func (l Layout) IsSecret(path string) bool {
	name := path[strings.LastIndexAny(path, `/\`)+1:]
	return (options.Like(secretNames, name) || l.IsCredential(path)) && !options.Like(notSecret, name)
}

// FromWindows spells a path as PowerShell and cmd take it for this system. One on a drive or a share stays as it is.
func FromWindows(path string) string {
	if IsWindowsPath(path) || strings.HasPrefix(path, `\\`) {
		return path
	}
	return filepath.FromSlash(strings.ReplaceAll(path, `\`, "/"))
}
