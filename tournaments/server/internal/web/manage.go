package web

import (
	"fmt"
	"net/http"

	"github.com/rw1g/rw1/tournaments/server/internal/contest"
)

// managePage is the organiser's page for one entrant.
type managePage struct {
	page
	Managed entrantLine
	NewLink string // that was just issued, and can be shown only now
}

// onEntrant gives a handler the entrant that the path names.
func (h *Handler) onEntrant(handle entrantFunc) handlerFunc {
	return func(w http.ResponseWriter, r *http.Request) error {
		e := h.contest.State().Entrant(pathNumber(r, "id"))
		if e == nil {
			return contest.ErrNoEntrant
		}
		return handle(w, r, e)
	}
}

func (h *Handler) managePage(w http.ResponseWriter, r *http.Request, e *contest.Entrant) error {
	return h.showManage(w, r, e, "", nil)
}

// showManage shows a token, unless that is empty.
func (h *Handler) showManage(w http.ResponseWriter, r *http.Request, e *contest.Entrant, token string, err error) error {
	p := managePage{page: h.answerPage(w, r, e.Name, err)}
	p.Managed = p.entrantLine(e)
	if token != "" && err == nil {
		p.NewLink = h.secretLink(r, token)
	}
	return render(w, "manage.html", p)
}

func (h *Handler) addEntrant(w http.ResponseWriter, r *http.Request) error {
	e, token, err := h.contest.Add(r.PostForm.Get("name"))
	if err != nil {
		return h.showOrganiser(w, r, err)
	}
	return h.showManage(w, r, e, token, nil)
}

func (h *Handler) reissue(w http.ResponseWriter, r *http.Request, e *contest.Entrant) error {
	token, err := h.contest.Reissue(e.ID)
	return h.showManage(w, r, e, token, err)
}

func (h *Handler) rename(w http.ResponseWriter, r *http.Request, e *contest.Entrant) error {
	if err := h.contest.Rename(e.ID, r.PostForm.Get("name")); err != nil {
		return h.showManage(w, r, e, "", err)
	}
	return redirect(w, r, fmt.Sprint("organiser/entrants/", e.ID))
}

func (h *Handler) remove(w http.ResponseWriter, r *http.Request, e *contest.Entrant) error {
	if !r.PostForm.Has("sure") {
		return h.showManage(w, r, e, "", badRequest("To remove the entrant, tick the box first."))
	}
	if err := h.contest.Remove(e.ID); err != nil {
		return h.showManage(w, r, e, "", err)
	}
	return redirect(w, r, "organiser#entrants")
}
