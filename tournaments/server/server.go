// Package server runs a standing contest that players enter themselves, in a browser or
// through an HTTP API. The whole contest is one SQLite file, which is also a
// [tournaments.Store] of its tables. docs/server.md describes it for users.
//
// [Open] a [Server], and [Server.Serve] it on a listener. To put it into a larger
// program, use it as an [http.Handler] under [http.StripPrefix], and call [Server.Run].
package server

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/rw1g/rw1/tournaments/server/internal/contest"
	"github.com/rw1g/rw1/tournaments/server/internal/web"
)

// Server is an open contest.
type Server struct {
	contest *contest.Contest
	handler http.Handler
}

// Open opens the contest in a file, or creates it. Until it is closed, other programs
// can read the file, but cannot play into it.
func Open(path string, config Config) (*Server, error) {
	contestConfig, webConfig, err := config.split(path)
	if err != nil {
		return nil, err
	}
	c, err := contest.Open(contestConfig)
	if err != nil {
		return nil, err
	}
	handler, err := web.New(c, webConfig)
	if err != nil {
		return nil, errors.Join(err, c.Close())
	}
	return &Server{c, handler}, nil
}

// Close closes the file. [Server.Serve] or [Server.Run] must have returned.
func (s *Server) Close() error { return s.contest.Close() }

// JoinCode returns the code that people join with.
func (s *Server) JoinCode() string { return s.contest.State().JoinCode }

// OrganiserLink returns the organiser's secret link if [Open] has just created the
// contest, and otherwise "", since only a hash of it is stored.
func (s *Server) OrganiserLink() string {
	if token := s.contest.FirstOrganiserToken(); token != "" {
		return web.SecretLink(s.contest.State().Address, token)
	}
	return ""
}

// NewOrganiserLink issues a new secret link for the organiser of the contest in a file.
// The old one stops working at once, even if another process is serving the contest.
func NewOrganiserLink(path string) (string, error) {
	address, token, err := contest.ReissueOrganiser(path)
	if err != nil {
		return "", err
	}
	return web.SecretLink(address, token), nil
}

// ServeHTTP answers the pages and the API. It sets no time limits, as [Server.Serve] does.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.handler.ServeHTTP(w, r) }

// Run plays the battles that the tables are owed, and keeps the deadline and the schedule,
// until the context ends. It logs an error, such as a full disk, and tries again.
func (s *Server) Run(ctx context.Context) { s.contest.Run(ctx) }

const drainTimeout = 30 * time.Second

// Serve is [Server.Run] together with an HTTP server. When the context ends, it stops
// listening, finishes the requests that have begun, stores what it has played, and
// returns nil.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	log := s.contest.Config().Log
	// Play outlasts the requests, since one may be waiting for an official table to begin.
	playing, stopPlaying := context.WithCancel(context.WithoutCancel(ctx))
	var runner sync.WaitGroup
	runner.Go(func() { s.Run(playing) })
	defer runner.Wait()
	defer stopPlaying()

	httpServer := &http.Server{
		Handler: s, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelError), MaxHeaderBytes: 32 << 10,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, WriteTimeout: 3 * time.Minute, IdleTimeout: 2 * time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- httpServer.Serve(listener) }()
	log.Info("serving", "listen", listener.Addr().String(), "entrants", len(s.contest.State().Entrants))
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}

	log.Info("draining")
	draining, cancel := context.WithTimeout(playing, drainTimeout)
	defer cancel()
	if httpServer.Shutdown(draining) != nil {
		log.Warn("cut off the requests that were still running", "after", drainTimeout.String())
		return cmp.Or(err, httpServer.Close())
	}
	return err
}
