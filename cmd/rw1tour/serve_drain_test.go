//go:build unix

package main

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSIGTERMFinishesASubmissionThatHasBegun(t *testing.T) {
	t.Parallel()
	db := contestPath(t)
	s := startServer(t, db, "--rounds", endlessRounds, "walker", "sparring")
	token, source, address := s.join("ann"), spenderSource(20), strings.TrimPrefix(s.url, "http://")
	s.await("a battle", func() bool { return s.table(provisionalPath).Battles > 0 })
	shown := s.table(provisionalPath).Battles

	connection, err := net.Dial("tcp", address)
	require.NoError(t, err)
	defer connection.Close()
	replies := bufio.NewReader(connection)
	exchange := func(text string) (status int) {
		_, err := io.WriteString(connection, text)
		require.NoError(t, err)
		response, err := http.ReadResponse(replies, nil)
		require.NoError(t, err)
		return response.StatusCode
	}
	// The interim answer shows that the server has begun to read the body.
	header := fmt.Sprintf("PUT /api/v1/team HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n",
		address, token, len(source))
	require.Equal(t, http.StatusContinue, exchange(header+source[:len(source)/2]))

	s.terminate()
	s.await("a refused connection", func() bool {
		another, err := net.Dial("tcp", address)
		if err == nil {
			another.Close()
		}
		return err != nil
	})
	require.Equal(t, http.StatusOK, exchange(source[len(source)/2:]))
	s.awaitSuccess()

	files, err := filepath.Glob(filepath.Join(filepath.Dir(db), "*"))
	require.NoError(t, err)
	assert.Equal(t, []string{db}, files)
	assert.GreaterOrEqual(t, storedLeagues(t, db)[0].Battles, shown, "battles that were shown are lost")
	assert.Equal(t, source, startServer(t, db).get("/entry/versions/1/download", token))
}
