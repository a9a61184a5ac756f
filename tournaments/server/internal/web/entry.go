package web

import (
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/rw1g/rw1/tournaments/server/internal/contest"
	"github.com/rw1g/rw1/tournaments/summary"
)

// entryPage is an entrant's own page.
type entryPage struct {
	page
	SecretLink string
	Refused    *summary.Submission // what was just sent, if it was refused
	Pasted     sent
	MaxUpload  int
}

// versionLine is a version with its latest result.
type versionLine struct {
	contest.Version
	IsCurrent bool
	Slowness  string // empty unless the version plays and is slow
}

func (p page) versionLine(version contest.Version) versionLine {
	line := versionLine{Version: version, IsCurrent: version.Number == p.Entrant.Current}
	if line.IsCurrent {
		line.Result = p.Table.ResultOf(p.Entrant)
		line.Slowness = p.contest.Slowness(p.Entrant)
	}
	return line
}

// Versions returns the entrant's versions, latest first.
func (p entryPage) Versions() (lines []versionLine) {
	for _, version := range slices.Backward(p.Entrant.Versions) {
		lines = append(lines, p.versionLine(version))
	}
	return lines
}

// MaxVersions is how many are kept.
func (entryPage) MaxVersions() int { return contest.MaxVersions }

// TeamSizes are those that a pasted robot can play in.
func (entryPage) TeamSizes() []int { return []int{1, 2, 3, 4, 5} }

func (h *Handler) entryPage(w http.ResponseWriter, r *http.Request, _ *contest.Entrant) error {
	return h.showEntry(w, r, entryPage{page: h.newPage(r, "Your entry")})
}

func (h *Handler) showEntry(w http.ResponseWriter, r *http.Request, p entryPage) error {
	if p.Entrant == nil { // it was removed during the request
		return contest.ErrUnknownToken
	}
	p.SecretLink, p.MaxUpload = h.secretLink(r, h.token(r, entrantRole)), h.contest.Config().MaxUpload
	if p.Pasted.Source == "" {
		p.Pasted = editable(p.Entrant)
	}
	return render(w, "entry.html", p)
}

// editable returns an entrant's team as it could be pasted again, or nothing if it came in a zip.
func editable(e *contest.Entrant) sent {
	version := e.Version(e.Current)
	if version == nil || version.FileName != pastedName && !strings.EqualFold(path.Ext(version.FileName), ".rw1") {
		return sent{}
	}
	robots := e.Robots()
	files := robots[0].Bytecode().Files
	if len(files) == 0 {
		return sent{}
	}
	return sent{Source: files[0].Text, Size: len(robots)}
}

func (h *Handler) submit(w http.ResponseWriter, r *http.Request, e *contest.Entrant) error {
	pasted, submission, err := h.receive(r, e)
	return h.answerSubmission(w, r, pasted, submission, err)
}

func (h *Handler) restoreVersion(w http.ResponseWriter, r *http.Request, e *contest.Entrant) error {
	submission, err := h.restore(r, e)
	return h.answerSubmission(w, r, sent{}, submission, err)
}

// restore submits a version again, so it is held to the contest's rules as they are now.
func (h *Handler) restore(r *http.Request, e *contest.Entrant) (summary.Submission, error) {
	version, err := versionOf(r, e)
	if err != nil {
		return summary.Submission{}, err
	}
	if err := h.limits.takeSubmission(e); err != nil {
		return summary.Submission{}, err
	}
	return h.contest.Submit(r.Context(), e, func() (contest.Upload, error) { return h.contest.Upload(e, version.Number) })
}

func (h *Handler) answerSubmission(w http.ResponseWriter, r *http.Request, pasted sent, submission summary.Submission, err error) error {
	if err == nil && submission.Admitted {
		return redirect(w, r, fmt.Sprint("entry/versions/", submission.Version))
	}
	p := entryPage{page: h.answerPage(w, r, "Your entry", err), Pasted: pasted}
	if err == nil {
		p.status, p.Problem, p.Refused = http.StatusUnprocessableEntity, submission.Message, &submission
	}
	return h.showEntry(w, r, p)
}
