package sandbox

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"syscall"

	"github.com/landlock-lsm/go-landlock/landlock"
	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

const (
	// Before ABI 2, Landlock refuses every move from one folder to another, which git needs.
	oldestABI   = 2
	truncateABI = 3

	folderRights = ll.AccessFSRemoveDir | ll.AccessFSRemoveFile | ll.AccessFSMakeDir | ll.AccessFSMakeReg |
		ll.AccessFSMakeSock | ll.AccessFSMakeFifo | ll.AccessFSMakeSym | ll.AccessFSRefer
	// deviceRights are granted nowhere: with them root could make its own door to a disk.
	deviceRights = ll.AccessFSMakeChar | ll.AccessFSMakeBlock
)

// devices store nothing, or are how programs reach terminals and graphics cards.
var devices = []string{
	"/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom", "/dev/tty", "/dev/ptmx", "/dev/pts",
	"/dev/shm", "/dev/mqueue", "/dev/dri", "/dev/kfd", "/dev/dxg", "/dev/kvm", "/dev/snd",
}

// Mechanism names what enforces a policy here. It is empty when nothing can.
func Mechanism() string {
	if abi, _ := ll.LandlockGetABIVersion(); abi < oldestABI {
		return ""
	}
	return "Landlock"
}

// Exec replaces this process with a confined program. It returns only an error.
func Exec(policy Policy, program string, argv []string) error {
	abi, _ := ll.LandlockGetABIVersion()
	if abi < oldestABI {
		return ErrUnavailable
	}
	fileRights := landlock.AccessFSSet(ll.AccessFSWriteFile)
	if abi >= truncateABI {
		fileRights |= ll.AccessFSTruncate
	}
	if err := provideTemp(&policy); err != nil {
		return err
	}
	var folders, files []string
	for _, path := range append(policy.grants(), streamsAndDevices()...) {
		var info unix.Stat_t
		if unix.Stat(path, &info) != nil {
			continue
		}
		if info.Mode&unix.S_IFMT == unix.S_IFDIR {
			folders = append(folders, path)
		} else {
			files = append(files, path)
		}
	}
	// Removing a folder is a right on the one around it. Alone, that right takes only empty folders.
	var around []string
	for _, path := range policy.Removable {
		around = append(around, filepath.Dir(path))
	}
	config := landlock.Config{HandledAccessFS: fileRights | folderRights | deviceRights}
	ruleset, flags, err := config.NewRulesetFD(
		landlock.PathAccess(fileRights|folderRights, folders...).IgnoreIfMissing(),
		landlock.PathAccess(ll.AccessFSRemoveDir, around...).IgnoreIfMissing(),
		landlock.PathAccess(fileRights, files...).IgnoreIfMissing())
	if err == nil {
		// Only this thread survives the exec, so the others need not be stopped and restricted.
		runtime.LockOSThread()
		err = unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
	}
	if err == nil {
		err = ll.LandlockRestrictSelf(ruleset, flags)
	}
	if err != nil {
		return fmt.Errorf("setting up the sandbox: %w", err)
	}
	return syscall.Exec(program, argv, append(os.Environ(), Variable+"=1"))
}

// grants is the policy for a kernel that can only add rights to a whole tree.
// A folder that holds something protected is replaced by its other entries, so
// nothing new can be made directly in it.
func (p Policy) grants() (grants []string) {
	var add func(root string)
	add = func(root string) {
		if !p.holdsProtected(root) {
			grants = append(grants, root)
			return
		}
		entries, _ := os.ReadDir(root) // what cannot be listed is not granted
		for _, entry := range entries {
			if path := filepath.Join(root, entry.Name()); entry.Type()&os.ModeSymlink == 0 && !slices.Contains(p.Protected, path) {
				add(path)
			}
		}
	}
	for _, root := range p.Writable {
		if !p.nested(root) {
			add(root)
		}
	}
	return grants
}

func streamsAndDevices() []string {
	paths := append([]string{}, devices...)
	if unix.Access("/dev/nvidiactl", unix.F_OK) == nil {
		cards, _ := filepath.Glob("/dev/nvidia*") // the pattern is valid
		paths = append(paths, cards...)
	}
	if os.Geteuid() != 0 {
		paths = append(paths, "/proc") // a user can write only to their own processes there
	}
	// "> /dev/stdout" opens the file behind the stream afresh.
	for _, stream := range []int{1, 2} {
		path := "/proc/self/fd/" + strconv.Itoa(stream)
		mode, _ := unix.FcntlInt(uintptr(stream), unix.F_GETFL, 0)
		if target, _ := os.Readlink(path); filepath.IsAbs(target) && mode&unix.O_ACCMODE != unix.O_RDONLY {
			paths = append(paths, target)
		}
	}
	return paths
}

// provideTemp gives programs a temp folder of their own when nothing can be
// made in the usual one, because the home folder or Heed's data lies inside it.
func provideTemp(policy *Policy) error {
	usual := filepath.Clean(os.TempDir())
	if !policy.holdsProtected(usual) {
		return nil
	}
	own := filepath.Join(usual, "heed-temp-"+strconv.Itoa(os.Geteuid()))
	_ = os.Mkdir(own, 0o700) // if it is there already, it is checked below
	var info unix.Stat_t
	if unix.Lstat(own, &info) != nil || info.Mode&unix.S_IFMT != unix.S_IFDIR || int(info.Uid) != os.Geteuid() {
		return fmt.Errorf("setting up the sandbox: %s is not a folder of yours", own)
	}
	policy.Writable = append(policy.Writable, own)
	return os.Setenv("TMPDIR", own)
}
