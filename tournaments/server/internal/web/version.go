package web

import (
	"fmt"
	"net/http"

	"github.com/rw1g/rw1/tournaments/server/internal/contest"
	"github.com/rw1g/rw1/tournaments/summary"
)

func versionOf(r *http.Request, e *contest.Entrant) (*contest.Version, error) {
	if version := e.Version(pathNumber(r, "number")); version != nil {
		return version, nil
	}
	return nil, contest.ErrNoVersion
}

// versionPage is the receipt of a version. It has no field to type in, so it can reload itself.
type versionPage struct {
	page
	Version versionLine
	Receipt summary.Receipt
	Reloads bool
}

func (h *Handler) versionPage(w http.ResponseWriter, r *http.Request, e *contest.Entrant) error {
	version, err := versionOf(r, e)
	if err != nil {
		return err
	}
	p := versionPage{page: h.newPage(r, fmt.Sprint("Version ", version.Number))}
	p.Entrant = e // as it was when the version was found
	p.Version = p.versionLine(*version)
	p.Receipt, err = h.contest.Receipt(e, version.Number)
	if err != nil {
		return err
	}
	if result := p.Version.Result; p.Version.IsCurrent && (result.Teams == 0 || result.Owed > 0) {
		p.Reloads = refresh(w, r, refreshOwnResult)
	}
	return render(w, "version.html", p)
}
