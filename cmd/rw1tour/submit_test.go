//go:build unix

package main

import (
	"crypto/rand"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/robots/load"
	"github.com/rw1g/rw1/tournaments/admit"
	"github.com/rw1g/rw1/tournaments/summary"
)

// mockContest judges the teams of one entrant, as a contest server under /contest would.
func mockContest(t *testing.T, token string) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("PUT /contest/api/v1/team", func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer "+token {
			http.Error(w, `{"message":"The token is unknown."}`, http.StatusUnauthorized)
			return
		}
		body, err := io.ReadAll(r.Body)
		assert.NoError(t, err)
		assert.EqualValues(t, len(body), r.ContentLength)
		assert.Equal(t, "application/zip", r.Header.Get("Content-Type"))

		reader := admit.Reader{Loader: &load.Loader{}, Deathmatch: true}
		receipt := reader.Enter(admit.Upload("ann", map[string][]byte{"team.zip": body}))[0].Receipt()
		submission := summary.Submission{Receipt: summary.OfReceipts([]admit.Receipt{receipt}).Entrants[0], Version: 1, Message: "It plays."}
		if !receipt.Admitted() {
			submission.Message = "Version 1 still plays."
			w.WriteHeader(http.StatusUnprocessableEntity)
		}
		assert.NoError(t, json.NewEncoder(w).Encode(submission))
	})
	mux.HandleFunc("/odd/", func(w http.ResponseWriter, _ *http.Request) {
		_, err := io.WriteString(w, `{"name":"a\u001bb","admitted":true,"ignored":["no reason"],"message":"c\u001b\nd"}`)
		assert.NoError(t, err)
	})
	return mux
}

func TestSubmit(t *testing.T) {
	token := rand.Text()
	server := httptest.NewServer(mockContest(t, token))
	t.Cleanup(server.Close)
	testscript.Run(t, testscript.Params{
		Files: []string{"testdata/submit.txtar"},
		Setup: func(env *testscript.Env) error {
			env.Setenv("SERVER", server.URL)
			env.Setenv("TOKEN", token)
			return nil
		},
	})
}

func TestCtrlCEndsASubmission(t *testing.T) {
	arrived := make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		_, err := io.Copy(io.Discard, r.Body) // only then does the server notice a closed connection
		assert.NoError(t, err)
		close(arrived)
		<-r.Context().Done()
	}))
	defer server.Close()
	command := exec.Command("rw1tour", "submit", server.URL, "walker", "--token", rand.Text())
	require.NoError(t, command.Start())
	ended := make(chan error, 1)
	go func() { ended <- command.Wait() }()
	select {
	case <-arrived:
	case err := <-ended:
		require.FailNow(t, "nothing was sent", err)
	}
	require.NoError(t, command.Process.Signal(os.Interrupt))
	assert.EqualError(t, <-ended, "exit status 130")
}
