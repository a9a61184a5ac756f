package submit

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const admitted = `{"name":"ann","admitted":true,"version":2,"message":"It plays."}`

var team = []byte("the zip")

func clientOf(t *testing.T, server *httptest.Server) Client {
	t.Helper()
	t.Cleanup(server.Close)
	link, err := ParseLink(server.URL+"/contest/enter?token="+token, "")
	require.NoError(t, err)
	return Client{Link: link, Warn: func(string) {}}
}

func serve(t *testing.T, handler http.HandlerFunc) Client {
	t.Helper()
	return clientOf(t, httptest.NewServer(handler))
}

func reply(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body) // the client may stop reading
	}
}

func busy(retryAfter string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Retry-After", retryAfter)
		reply(http.StatusTooManyRequests, `{"message":"Too many uploads."}`)(w, r)
	}
}

func failureOf(t *testing.T, client Client) string {
	t.Helper()
	_, err := client.Send(t.Context(), team)
	require.Error(t, err)
	assert.NotContains(t, err.Error(), token)
	return err.Error()
}

func TestAnswersWithoutAVerdict(t *testing.T) {
	const page, stranger = "<html>Sorry</html>", "not as a contest server does"
	for _, c := range []struct {
		status     int
		body, want string
	}{
		{401, `{"message":"No entrant has ` + token + `"}`, "401 Unauthorized: No entrant has TOKEN"},
		{403, `{"message":"Closed\u001b[2J\nann: admitted"}`, `403 Forbidden: Closed\x1b[2J\nann: admitted`},
		{413, `{"message":"Over 4 MiB"}`, "Over 4 MiB"},
		{507, `{"message":"` + strings.Repeat("full ", 9999) + `"}`, "507 Insufficient Storage: full"},
		{413, page, "too large for the server, or for a proxy"},
		{502, page, "seems to be down"},
		{404, page, "/contest/api/v1/team answered 404 Not Found, but " + stranger},
		{302, page, stranger},
		{200, page, stranger},
		{200, `{"ok":true}`, stranger},
		{422, `{"message":"Validation failed"}`, stranger},
		{422, admitted, stranger},
		{200, admitted + strings.Repeat(" ", maxAnswerSize), "over the limit of 4 MiB"},
	} {
		failure := failureOf(t, serve(t, reply(c.status, c.body)))
		assert.Contains(t, failure, c.want)
		assert.LessOrEqual(t, len(failure), maxErrorLength)
	}
}

func TestAVerdictLosesTheToken(t *testing.T) {
	client := serve(t, reply(http.StatusUnprocessableEntity, `{"name":"ann","message":"See /enter?token=`+token+`"}`))
	submission, err := client.Send(t.Context(), team)
	require.NoError(t, err)
	assert.Equal(t, "See /enter?token=TOKEN", submission.Message)
}

func TestARedirectIsNotFollowed(t *testing.T) {
	for location, want := range map[string]string{
		"/login?next=" + token: "/login, which is not followed",
		"/moved/" + token:      "/moved/TOKEN, which is not followed",
		"/%zz/" + token:        "no answer of a contest server",
	} {
		var requests atomic.Int32
		client := serve(t, func(w http.ResponseWriter, _ *http.Request) {
			requests.Add(1)
			w.Header().Set("Location", location)
			w.WriteHeader(http.StatusTemporaryRedirect)
		})
		assert.Contains(t, failureOf(t, client), want)
		assert.EqualValues(t, 1, requests.Load())
	}
}

func TestARefusalBeforeTheUploadIsHeard(t *testing.T) {
	client := serve(t, reply(http.StatusRequestEntityTooLarge, `{"message":"Over 4 MiB"}`))
	_, err := client.Send(t.Context(), make([]byte, 32<<20))
	assert.ErrorContains(t, err, "Over 4 MiB")
}

func TestARefusedConnection(t *testing.T) {
	server := httptest.NewServer(http.NotFoundHandler())
	client := clientOf(t, server)
	server.Close()
	assert.Contains(t, failureOf(t, client), "cannot connect to "+server.Listener.Addr().String())
}

func TestABusyServerGetsTheTeamAgain(t *testing.T) {
	var requests atomic.Int32
	client := serve(t, func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		assert.NoError(t, err)
		assert.Equal(t, team, body)
		requests.Add(1)
		if requests.Load() <= maxRetries {
			busy("0")(w, r)
		} else {
			reply(http.StatusOK, admitted)(w, r)
		}
	})
	var notices []string
	client.Warn = func(message string) { notices = append(notices, message) }
	submission, err := client.Send(t.Context(), team)
	require.NoError(t, err)
	assert.Equal(t, 2, submission.Version)
	assert.Len(t, notices, maxRetries)
}

func TestRetriesAndWaitsAreBounded(t *testing.T) {
	assert.Contains(t, failureOf(t, serve(t, busy("0"))), "Too many uploads; try again in 1s")
	assert.Contains(t, failureOf(t, serve(t, busy("3600"))), "try again in 1h0m0s")
	assert.Greater(t, parseRetryAfter("99999999999999999999"), maxWait)
	for _, header := range []string{"", "-1", "soon"} {
		assert.Equal(t, defaultWait, parseRetryAfter(header), header)
	}
}

func TestCancellingEndsAWait(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	client := serve(t, busy("100"))
	client.Warn = func(string) { cancel() }
	_, err := client.Send(ctx, team)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestADeadlineIsExplained(t *testing.T) {
	ctx, cancel := context.WithDeadline(t.Context(), time.Unix(0, 0))
	defer cancel()
	_, err := serve(t, reply(http.StatusOK, admitted)).Send(ctx, team)
	assert.ErrorContains(t, err, "gave no verdict in time")
}
