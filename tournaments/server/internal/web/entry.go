package web

import (
	"fmt"
	"mime"
	"net/http"
	"path"
	"slices"
	"strings"
	"unicode"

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
}

func (p page) versionLine(version contest.Version) versionLine {
	line := versionLine{version, version.Number == p.Entrant.Current}
	if line.IsCurrent {
		line.Result = p.Table.ResultOf(p.Entrant)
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
	end, err := h.limits.beginSubmission(r.Context(), e, int64(version.Size))
	if err != nil {
		return summary.Submission{}, err
	}
	defer end()
	upload, err := h.contest.Upload(e, version.Number)
	if err != nil {
		return summary.Submission{}, err
	}
	return h.contest.Submit(r.Context(), e, upload)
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
	p.Entrant = e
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

func (h *Handler) downloadVersion(w http.ResponseWriter, r *http.Request, e *contest.Entrant) error {
	return h.download(w, r, e, pathNumber(r, "number"))
}

func (h *Handler) download(w http.ResponseWriter, r *http.Request, e *contest.Entrant, number int) error {
	version := e.Version(number)
	if version == nil {
		return contest.ErrNoVersion
	}
	end, err := h.limits.beginTransfer(r.Context(), e, int64(version.Size))
	if err != nil {
		return err
	}
	defer end()
	upload, err := h.contest.Upload(e, number)
	if err != nil {
		return err
	}
	attach(w, fmt.Sprintf("%s-%d%s", e.Name, number, path.Ext(upload.FileName)))
	_, _ = w.Write(upload.Data) // it can fail only if the client has gone
	return nil
}

// attach has a browser save the response, and never show it.
func attach(w http.ResponseWriter, fileName string) {
	safe := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '.' {
			return r
		}
		return '-'
	}, fileName)
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": safe}))
}
