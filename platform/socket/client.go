package socket

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"time"

	"heed/domain/preview"
	"heed/domain/queue"
)

// The ways asking fails that a caller acts on.
var (
	ErrNoWindow = errors.New("the Heed window is not running")
	ErrGone     = errors.New("the Heed window closed before the Preview was answered")
)

// Ask shows a card and waits for one of the answers it offers. It returns
// context.DeadlineExceeded at the card's deadline, and ctx's error when ctx
// ends; either way the card is withdrawn.
func Ask(ctx context.Context, path string, card preview.Card) (preview.Answer, error) {
	question := request{Verb: ask, Card: &card}
	if !card.Deadline.IsZero() {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, card.Deadline)
		defer cancel()
		question.Wait = time.Until(card.Deadline)
	}
	answer, err := exchange(ctx, path, question)
	switch {
	case err != nil && ctx.Err() != nil:
		return preview.Answer{}, ctx.Err()
	case err != nil:
		return preview.Answer{}, err
	case answer == nil || !queue.Offered(card, *answer):
		return preview.Answer{}, errors.New("the Heed window gave an answer that was not on offer")
	}
	return *answer, nil
}

// Raise brings the running window to the front.
func Raise(ctx context.Context, path string) error {
	_, err := exchange(ctx, path, request{Verb: raise})
	return err
}

// Ping returns nil if a window is listening, and shows nothing.
func Ping(ctx context.Context, path string) error {
	_, err := exchange(ctx, path, request{Verb: ping})
	return err
}

func exchange(ctx context.Context, path string, question request) (*preview.Answer, error) {
	question.Version = protocolVersion
	line, err := json.Marshal(question)
	if err != nil {
		return nil, err
	}
	if len(line) >= MaxRequest {
		return nil, fmt.Errorf("the Preview is larger than %d MB", MaxRequest>>20)
	}
	conn, err := dial(ctx, path)
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()

	_ = conn.SetDeadline(time.Now().Add(greeting))
	_, _ = conn.Write(append(line, '\n')) // a window that refuses says why below
	replies := json.NewDecoder(io.LimitReader(conn, maxReplies))
	var said reply
	if err := replies.Decode(&said); err != nil {
		// A forwarded socket connects even when nothing listens at the far end.
		return nil, fmt.Errorf("%w: %s does not reply", ErrNoWindow, path)
	}
	if said.Error == "" && question.Verb == ask {
		_ = conn.SetDeadline(time.Time{})
		if err := replies.Decode(&said); err != nil {
			return nil, ErrGone
		}
	}
	if said.Error != "" {
		return nil, fmt.Errorf("the Heed window refused: %s", said.Error)
	}
	return said.Answer, nil
}

func dial(ctx context.Context, path string) (*net.UnixConn, error) {
	name, release := address(path)
	defer release()
	conn, err := new(net.Dialer).DialContext(ctx, "unix", name)
	if errors.Is(err, fs.ErrPermission) {
		return nil, fmt.Errorf("not allowed to open %s: %w", path, fs.ErrPermission)
	} else if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrNoWindow, err)
	}
	if err := checkPeer(conn.(*net.UnixConn)); err != nil {
		_ = conn.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return conn.(*net.UnixConn), nil
}
