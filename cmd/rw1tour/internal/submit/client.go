// Package submit sends an entrant's team to a contest server. It treats the server
// as a stranger, and keeps the entrant's token out of all that it returns.
package submit

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/tournaments/summary"
)

const (
	timeout    = 5 * time.Minute // of all the attempts, and the waits between them
	maxWait    = 2 * time.Minute // of all the waits
	maxRetries = 3

	maxErrorLength = 1000 // characters
)

// Client sends teams for one entrant.
type Client struct {
	Link Link

	// Warn is told of each wait for a busy server.
	Warn func(message string)
}

// Send sends a team's zip, and returns the server's verdict. A refusal of the team is
// no error. The verdict holds a stranger's text, but an error is safe to print. If
// the context is cancelled, the error is [context.Canceled].
func (c Client) Send(ctx context.Context, zip []byte) (summary.Submission, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	submission, err := c.sendWithRetries(ctx, zip)
	switch {
	case err == nil:
		return submission, nil
	case errors.Is(ctx.Err(), context.Canceled):
		return summary.Submission{}, context.Canceled
	case ctx.Err() != nil:
		err = fmt.Errorf("%s gave no verdict in time; the team may have arrived, and sending it again does no harm", c.Link.base.Host)
	}
	// Errors quote what the server sent, and even those of package http can.
	text := fmt.Sprintf("%.*s", maxErrorLength, c.Link.HideToken(err.Error()))
	return summary.Submission{}, errors.New(cli.Printable(text))
}

func (c Client) sendWithRetries(ctx context.Context, zip []byte) (summary.Submission, error) {
	var waited time.Duration
	for retries := 0; ; retries++ {
		answer, err := c.put(ctx, zip)
		if err != nil {
			return summary.Submission{}, err
		}
		if answer.status != http.StatusTooManyRequests {
			return answer.submission()
		}
		waited += answer.retryAfter
		if retries == maxRetries || waited > maxWait {
			return summary.Submission{}, fmt.Errorf("%w; try again in %v", answer.failure(), max(answer.retryAfter, time.Second))
		}
		c.Warn(fmt.Sprintf("notice: the server asks for a wait, so the team is sent again in %v", answer.retryAfter))
		select {
		case <-ctx.Done():
			return summary.Submission{}, ctx.Err()
		case <-time.After(answer.retryAfter):
		}
	}
}

func (c Client) put(ctx context.Context, zip []byte) (answer, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPut, c.Link.teamURL(), bytes.NewReader(zip))
	if err != nil {
		return answer{}, err
	}
	request.Header.Set("Authorization", "Bearer "+c.Link.token)
	request.Header.Set("Content-Type", "application/zip")
	// A server that refuses in mid-upload resets the connection, and its answer would be lost.
	request.Header.Set("Expect", "100-continue")

	// A redirect must not take the token and the team to an address that the entrant did not choose.
	client := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(request)
	if err != nil {
		return answer{}, explainNoAnswer(c.Link.base.Host, err)
	}
	defer response.Body.Close()
	return readAnswer(response, c.Link)
}

func explainNoAnswer(host string, err error) error {
	if failed, ok := errors.AsType[*net.OpError](err); ok && failed.Op == "dial" {
		return fmt.Errorf("cannot connect to %s (%w); check the address, and that the contest server is running", host, failed.Err)
	}
	if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err
	}
	return fmt.Errorf("there is no answer of a contest server from %s: %w", host, err)
}
