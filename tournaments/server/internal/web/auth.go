package web

import (
	"cmp"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/rw1g/rw1/tournaments/server/internal/contest"
)

// role names a cookie. A browser can have both, since a teacher may enter too.
type role string

const (
	entrantRole   role = "entrant"
	organiserRole role = "organiser"
)

const cookieLife = 90 * 24 * time.Hour

// cookieName has the contest's ID, since all the ports of a host share its cookies.
func (h *Handler) cookieName(of role) string {
	return fmt.Sprintf("rw1-%s-%s", of, h.contest.State().ID)
}

// setCookie deletes the cookie if the token is empty. It sets no path, so the cookie gets
// that of the route's folder, which is the contest's own under any prefix.
func (h *Handler) setCookie(w http.ResponseWriter, r *http.Request, of role, token string) {
	cookie := &http.Cookie{
		Name: h.cookieName(of), Value: token, MaxAge: int(cookieLife.Seconds()),
		// A Strict cookie would not be sent after a secret link from another site.
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: h.publicURL(r).Scheme == "https",
	}
	if token == "" {
		cookie.MaxAge = -1
	}
	http.SetCookie(w, cookie)
}

// token returns "" if a request has none. The API takes no cookie, and so cannot be
// used by another site's page.
func (h *Handler) token(r *http.Request, of role) string {
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(token)
	}
	if cookie, err := r.Cookie(h.cookieName(of)); err == nil && !isAPI(r) {
		return cookie.Value
	}
	return ""
}

// entrantOf returns nil if no entrant is signed in.
func (h *Handler) entrantOf(r *http.Request) *contest.Entrant {
	if token := h.token(r, entrantRole); token != "" {
		return h.contest.State().Holder(token)
	}
	return nil
}

// entrantFunc is a handlerFunc that is about one entrant.
type entrantFunc func(http.ResponseWriter, *http.Request, *contest.Entrant) error

func (h *Handler) forEntrant(handle entrantFunc) handlerFunc {
	return func(w http.ResponseWriter, r *http.Request) error {
		if e := h.entrantOf(r); e != nil {
			return handle(w, r, e)
		}
		discardBody(r)
		switch hasToken := h.token(r, entrantRole) != ""; {
		case wantsJSON(r) && hasToken:
			return contest.ErrUnknownToken
		case isAPI(r):
			return &failure{status: http.StatusUnauthorized, message: "Send your token in the header Authorization: Bearer TOKEN."}
		case wantsJSON(r):
			return &failure{status: http.StatusUnauthorized, message: "Join the contest or open your secret link in this browser, and then submit again."}
		case hasToken:
			return h.showJoin(w, r, contest.ErrUnknownToken)
		}
		return h.showJoin(w, r, &failure{status: http.StatusUnauthorized})
	}
}

func (h *Handler) forOrganiser(handle handlerFunc) handlerFunc {
	return func(w http.ResponseWriter, r *http.Request) error {
		isOrganiser, err := h.contest.IsOrganiser(h.token(r, organiserRole))
		switch {
		case err != nil:
			return err
		case !isOrganiser:
			return &failure{status: http.StatusUnauthorized,
				message: "This is for the organiser. Open the organiser's secret link, or issue a new one with 'rw1tour organiser-link'."}
		}
		if err := parseForm(w, r); err != nil {
			return err
		}
		return handle(w, r)
	}
}

// signIn turns a secret link into a cookie, and leaves the link's address at once.
func (h *Handler) signIn(w http.ResponseWriter, r *http.Request) error {
	w.Header().Set("Referrer-Policy", "no-referrer")
	token := strings.TrimSpace(r.URL.Query().Get("token"))
	if holder := h.contest.State().Holder(token); holder != nil {
		// Otherwise a rival's link, opened unawares, would send the next upload to the rival.
		if current := h.entrantOf(r); current != nil && current.ID != holder.ID {
			return &failure{status: http.StatusConflict,
				message: "That link is not for the entrant that this browser is signed in as. To change, sign out under Your entry, and open the link again."}
		}
		h.setCookie(w, r, entrantRole, token)
		return redirect(w, r, "entry")
	}
	isOrganiser, err := h.contest.IsOrganiser(token)
	if err != nil || !isOrganiser {
		return cmp.Or(err, contest.ErrUnknownToken)
	}
	h.setCookie(w, r, organiserRole, token)
	return redirect(w, r, "organiser")
}

func (h *Handler) signOut(w http.ResponseWriter, r *http.Request) error {
	h.setCookie(w, r, entrantRole, "")
	h.setCookie(w, r, organiserRole, "")
	return redirect(w, r, "")
}
