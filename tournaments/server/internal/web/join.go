package web

import (
	"net/http"

	"github.com/rw1g/rw1/tournaments/server/internal/contest"
)

// joinPage has the form as it was filled in.
type joinPage struct {
	page
	Form joinRequest
}

// MaxName is for the form's field.
func (page) MaxName() int { return contest.MaxName }

func (h *Handler) homePage(w http.ResponseWriter, r *http.Request) error {
	return render(w, "home.html", joinPage{page: h.newPage(r, "")})
}

func (h *Handler) showJoin(w http.ResponseWriter, r *http.Request, err error) error {
	return render(w, "join.html", joinPage{h.answerPage(w, r, "Join", err), joinForm(r)})
}

// joinForm is empty unless the request's form has been parsed.
func joinForm(r *http.Request) joinRequest {
	return joinRequest{Name: r.PostForm.Get("name"), Code: r.PostForm.Get("code")}
}

func (h *Handler) join(w http.ResponseWriter, r *http.Request) error {
	if err := parseForm(w, r); err != nil {
		return err
	}
	// A second entrant's cookie would replace the first's, whose link may not have been saved.
	if h.entrantOf(r) != nil {
		return &failure{status: http.StatusConflict, message: "This browser is signed in already. Go on to Your entry."}
	}
	_, token, err := h.joinWithinLimits(r, joinForm(r))
	if err != nil {
		return h.showJoin(w, r, err)
	}
	h.setCookie(w, r, entrantRole, token)
	return redirect(w, r, "entry")
}

// joinWithinLimits refuses even the right code from an address that has guessed too often,
// or the guessing could go on.
func (h *Handler) joinWithinLimits(r *http.Request, request joinRequest) (_ *contest.Entrant, token string, _ error) {
	address := h.clientAddress(r)
	isWrong := !h.contest.State().IsJoinCode(request.Code)
	if err := tooMany("wrong codes from your network", h.limits.wrongCodes.TakeIf(address, isWrong)); err != nil {
		return nil, "", err
	}
	if err := tooMany("attempts to join from your network", h.limits.joins.Take(address)); err != nil {
		return nil, "", err
	}
	return h.contest.Join(request.Name, request.Code)
}
