package socket

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"heed/domain/preview"
	"heed/store/disk"
)

// ErrRunning says that another window already has the socket.
var ErrRunning = errors.New("the Heed window is already running")

// Desk is the window's side of the socket. Its functions run on any goroutine.
type Desk struct {
	// Ask waits for the answer to a card. Its context ends when the caller goes.
	Ask func(context.Context, preview.Card) (preview.Answer, error)
	// Raise may be nil.
	Raise func()
}

// Listener is the one window's claim on the socket.
type Listener struct {
	path     string
	listener *net.UnixListener
	lock     *flock.Flock
}

// Listen claims the socket, replacing one that a dead window left behind.
func Listen(path string) (*Listener, error) {
	if err := os.MkdirAll(filepath.Dir(path), disk.PrivateFolder); err != nil {
		return nil, err
	}
	lock := flock.New(path+".lock", flock.SetPermissions(disk.PrivateFile))
	if locked, err := lock.TryLock(); err != nil {
		return nil, fmt.Errorf("locking %s: %w", lock.Path(), err)
	} else if !locked {
		return nil, ErrRunning
	}
	listener, err := bind(path)
	if err != nil {
		return nil, errors.Join(err, lock.Unlock())
	}
	return &Listener{path: path, listener: listener, lock: lock}, nil
}

func bind(path string) (*net.UnixListener, error) {
	if info, err := os.Lstat(path); err == nil {
		if info.Mode().Type()&(fs.ModeSocket|fs.ModeIrregular) == 0 {
			return nil, fmt.Errorf("%s is not a socket; move it, or set HEED_SOCKET to another path", path)
		}
		if Ping(context.Background(), path) == nil {
			return nil, ErrRunning // on another machine, through a forwarded socket
		}
		if err := os.Remove(path); err != nil {
			return nil, err
		}
	}
	name, release := address(path)
	defer release()
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Net: "unix", Name: name})
	if err != nil {
		return nil, fmt.Errorf("listening at %s: %w", path, err)
	}
	listener.SetUnlinkOnClose(false)
	_ = os.Chmod(path, disk.PrivateFile) // where sockets have no mode, the peer check still holds
	return listener, nil
}

// Serve takes requests until Close, which also hangs up on those who wait.
func (l *Listener) Serve(desk Desk) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	for {
		conn, err := l.listener.AcceptUnix()
		if errors.Is(err, net.ErrClosed) {
			return
		} else if err != nil {
			time.Sleep(50 * time.Millisecond) // out of descriptors until a caller leaves
			continue
		}
		go desk.serve(ctx, conn)
	}
}

// Close gives the socket up.
func (l *Listener) Close() error {
	return errors.Join(l.listener.Close(), os.Remove(l.path), l.lock.Unlock())
}

func (d Desk) serve(ctx context.Context, conn *net.UnixConn) {
	defer conn.Close()
	replies := json.NewEncoder(conn)
	question, err := receive(conn)
	if err != nil {
		_ = replies.Encode(reply{Error: err.Error()})
		return
	}
	if question.Verb == raise && d.Raise != nil {
		d.Raise()
	}
	if replies.Encode(reply{}) != nil || question.Verb != ask {
		return
	}
	ctx, withdraw := context.WithCancel(ctx)
	defer withdraw()
	go func() {
		_, _ = io.Copy(io.Discard, io.LimitReader(conn, MaxRequest))
		withdraw()
	}()
	if question.Wait > 0 {
		question.Card.Deadline = time.Now().Add(question.Wait)
	}
	answer, err := d.Ask(ctx, *question.Card)
	if err == nil {
		_ = replies.Encode(reply{Answer: &answer})
	} else if ctx.Err() == nil {
		_ = replies.Encode(reply{Error: err.Error()})
	}
}

func receive(conn *net.UnixConn) (request, error) {
	if err := checkPeer(conn); err != nil {
		return request{}, err
	}
	_ = conn.SetReadDeadline(time.Now().Add(greeting))
	defer conn.SetReadDeadline(time.Time{}) //nolint:errcheck // a dead connection fails the next read
	return decodeRequest(conn)
}

func decodeRequest(from io.Reader) (question request, err error) {
	err = json.NewDecoder(io.LimitReader(from, MaxRequest)).Decode(&question)
	switch {
	case question.Version > protocolVersion:
		return question, errors.New("this window is older than heedctl: quit it and start it again")
	case err != nil:
		return question, fmt.Errorf("the request is not JSON of at most %d MB: %w", MaxRequest>>20, err)
	case question.Verb == raise, question.Verb == ping, question.Verb == ask && question.Card != nil:
		return question, nil
	}
	return question, fmt.Errorf("unknown request %.40q", question.Verb)
}
