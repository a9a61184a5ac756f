package submit

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/rw1g/rw1/tournaments/summary"
)

const (
	maxAnswerSize = 4 << 20

	// defaultWait serves for a proxy, which may not say how long to wait.
	defaultWait = 5 * time.Second
)

// answer is what came back, from a contest server or from whatever is in its place.
type answer struct {
	from       string
	status     int
	body       []byte   // without the token
	location   *url.URL // nil if there is none
	retryAfter time.Duration
}

func readAnswer(response *http.Response, link Link) (answer, error) {
	body, err := io.ReadAll(io.LimitReader(response.Body, maxAnswerSize+1))
	switch {
	case err != nil:
		return answer{}, fmt.Errorf("the answer of %s is cut short: %w", link.base.Host, err)
	case len(body) > maxAnswerSize:
		return answer{}, fmt.Errorf("the answer of %s is over the limit of %d MiB", link.base.Host, maxAnswerSize>>20)
	}
	location, _ := response.Location() // most answers have none
	return answer{
		from: link.teamURL(), status: response.StatusCode, body: []byte(link.HideToken(string(body))),
		location: location, retryAfter: parseRetryAfter(response.Header.Get("Retry-After")),
	}, nil
}

func parseRetryAfter(header string) time.Duration {
	// A number out of range gives the largest of 32 bits, which still fits a Duration.
	seconds, err := strconv.ParseUint(header, 10, 32)
	if errors.Is(err, strconv.ErrSyntax) {
		return defaultWait
	}
	return time.Duration(seconds) * time.Second
}

// submission returns the verdict in an answer, or says why there is none.
func (a answer) submission() (summary.Submission, error) {
	if a.status != http.StatusOK && a.status != http.StatusUnprocessableEntity {
		return summary.Submission{}, a.failure()
	}
	var submission summary.Submission
	err := json.Unmarshal(a.body, &submission)
	// Any JSON object decodes, so it must also look like a verdict.
	if err != nil || submission.Name == "" || submission.Admitted != (a.status == http.StatusOK) {
		return summary.Submission{}, a.notFromContest()
	}
	return submission, nil
}

// failure explains a status that comes with no verdict.
func (a answer) failure() error {
	if a.status/100 == 3 && a.location != nil {
		return fmt.Errorf("%s redirects to %s, which is not followed; if the contest has moved, give its new address",
			a.from, withoutSecrets(a.location))
	}
	if message := a.message(); message != "" {
		return fmt.Errorf("the server answered %s: %s", a.statusText(), message)
	}
	switch a.status {
	case http.StatusRequestEntityTooLarge:
		return fmt.Errorf("%s answered %s: the team is too large for the server, or for a proxy in front of it", a.from, a.statusText())
	case http.StatusTooManyRequests:
		return fmt.Errorf("%s answered %s", a.from, a.statusText())
	case http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		return fmt.Errorf("%s answered %s: the contest server seems to be down; try again later", a.from, a.statusText())
	}
	return a.notFromContest()
}

// message returns what a contest server says of a failure, or "" for any other body.
func (a answer) message() string {
	var failure struct {
		Message string `json:"message"`
	}
	if err := json.Unmarshal(a.body, &failure); err != nil {
		return ""
	}
	return strings.TrimSuffix(failure.Message, ".") // advice may follow
}

func (a answer) notFromContest() error {
	return fmt.Errorf("%s answered %s, but not as a contest server does; check the address", a.from, a.statusText())
}

func (a answer) statusText() string {
	return strings.TrimSpace(fmt.Sprint(a.status, " ", http.StatusText(a.status)))
}
