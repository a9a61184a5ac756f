package web

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/server/internal/contest"
	"github.com/rw1g/rw1/tournaments/summary"
)

const jsonType = "application/json"

func writeJSON[Value any](w http.ResponseWriter, status int, value Value) {
	w.Header().Set("Content-Type", jsonType)
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // it can fail only if the client has gone
}

type joinRequest struct {
	Name string `json:"name"`
	Code string `json:"code"`
}

type joinResponse struct {
	Name  string `json:"name"`
	Token string `json:"token"`
	Link  string `json:"link"`
}

func (h *Handler) apiJoin(w http.ResponseWriter, r *http.Request) error {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxForm))
	if err != nil {
		return explainReading(err, maxForm)
	}
	var request joinRequest
	if json.Unmarshal(body, &request) != nil {
		return badRequest(`Send a JSON object with the strings "name" and "code".`)
	}
	e, token, err := h.joinWithinLimits(r, request)
	if err == nil {
		writeJSON(w, http.StatusOK, joinResponse{e.Name, token, h.secretLink(r, token)})
	}
	return err
}

func (h *Handler) apiSubmit(w http.ResponseWriter, r *http.Request, e *contest.Entrant) error {
	_, submission, err := h.receive(r, e)
	switch {
	case err != nil:
		return err
	case submission.Admitted:
		writeJSON(w, http.StatusOK, submission)
	default:
		writeJSON(w, http.StatusUnprocessableEntity, submission)
	}
	return nil
}

func (h *Handler) apiStandings(w http.ResponseWriter, r *http.Request) error {
	state, table := h.contest.State(), h.contest.Provisional()
	return serveStandings(w, r, h.provisional(table), table.IsComplete(state))
}

func (h *Handler) apiOfficial(w http.ResponseWriter, r *http.Request) error {
	table, s, err := h.official(r)
	if err != nil {
		return err
	}
	return serveStandings(w, r, s, table.Complete())
}

func serveStandings(w http.ResponseWriter, r *http.Request, s *site, complete bool) error {
	f, err := s.files.get(fmt.Sprint("standings ", complete), func(w io.Writer) error {
		return json.NewEncoder(w).Encode(standingsOf(s.results, complete))
	})
	if err == nil {
		f.serve(w, r, jsonType, revalidate)
	}
	return err
}

// standingsOf returns what report would, which plays nothing.
func standingsOf(results *tournaments.Results, complete bool) summary.League {
	standings := summary.OfLeague(results)
	standings.Complete = complete
	standings.Played, standings.RobotTurns = 0, 0
	if len(results.Standings) == 0 {
		standings.Table = summary.Table{Standings: []summary.Standing{}, CrossTable: [][][3]int32{}}
	}
	return standings
}

type healthJSON struct {
	Status  string `json:"status"`
	Message string `json:"message,omitempty"`
}

func (h *Handler) health(w http.ResponseWriter, _ *http.Request) error {
	if trouble := h.contest.Trouble(); trouble != "" {
		writeJSON(w, http.StatusServiceUnavailable, healthJSON{"failing", trouble})
	} else {
		writeJSON(w, http.StatusOK, healthJSON{Status: "ok"})
	}
	return nil
}
