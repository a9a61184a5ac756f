//go:build unix

package playground

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/cmd/internal/browsertest"
)

const shownEditor = ".cm-editor[data-shown] "

// author is a tab with the playground, from file://.
type author struct {
	*browsertest.Tab
	t       testing.TB
	address string
}

func writeFile(t testing.TB, name string, data []byte) (path string) {
	path = filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, data, 0o666))
	return path
}

func readSample(t testing.TB, name string) string {
	data, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	return string(data)
}

// newAuthor has not opened the page yet.
func newAuthor(t testing.TB) author {
	page, err := Make(nil)
	browsertest.NeedBuilt(t, err)
	a := author{browsertest.Start(t), t, "file://" + writeFile(t, "playground.html", page)}
	a.prepare()
	return a
}

func (a author) prepare() {
	a.ForbidViolations()
	a.Do(chromedp.EmulateViewport(1366, 768))
}

func (a author) inNewTab() author {
	a.Tab = a.NewTab()
	a.prepare()
	return a
}

// visit waits for the editor, and not for the viewer.
func (a author) visit(fragment string) {
	a.t.Helper()
	a.Visit(a.address + fragment)
	a.Await(query(shownEditor))
}

func quoted(text string) string {
	literal, _ := json.Marshal(text)
	return string(literal)
}

func query(selector string) string { return "document.querySelector(" + quoted(selector) + ")" }

// holding is an expression for the first element that a selector matches, and that has a text.
func holding(selector, text string) string {
	return fmt.Sprintf("[...document.querySelectorAll(%s)].find(e => e.textContent.includes(%s))", quoted(selector), quoted(text))
}

func (a author) text(selector string) string {
	a.t.Helper()
	return browsertest.Eval[string](a.Tab, query(selector)+".innerText")
}

func (a author) texts(selector string) []string {
	a.t.Helper()
	return browsertest.Eval[[]string](a.Tab, "[...document.querySelectorAll("+quoted(selector)+")].map(e => e.textContent)")
}

func (a author) awaitText(selector, text string) {
	a.t.Helper()
	a.Await(holding(selector, text))
}

func (a author) awaitNo(selector string) {
	a.t.Helper()
	a.Await("!" + query(selector))
}

// awaitViewer waits until the viewer shows the latest battle, and the stage matches a selector.
func (a author) awaitViewer(state string) {
	a.t.Helper()
	a.Await(query("#stage[aria-busy=false]" + state))
}

// pointAt scrolls to an element once it exists, and returns its middle.
func (a author) pointAt(element string) (x, y float64) {
	a.t.Helper()
	a.Await(element)
	middle := browsertest.Eval[[]float64](a.Tab, `(e => {
		e.scrollIntoView({block: "nearest", inline: "nearest"});
		const box = e.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})(`+element+")")
	return middle[0], middle[1]
}

func (a author) click(selector, text string) {
	a.t.Helper()
	a.Do(chromedp.MouseClickXY(a.pointAt(holding(selector, text))))
}

// answer presses a dialog's button by the keyboard. Until the dialog is painted, a click could hit the viewer's frame.
func (a author) answer(label string) {
	a.t.Helper()
	a.Await("window.asked = " + query("dialog[open]"))
	a.Await("!" + holding("dialog button", label) + ".focus()")
	a.press(kb.Enter)
	a.Await("!asked.isConnected")
}

func (a author) choose(selector, option string) {
	a.t.Helper()
	a.Await(fmt.Sprintf(`(o => o && (o.selected = true) && o.closest("select").dispatchEvent(new Event("change")))(
		[...document.querySelectorAll(%s)].find(o => o.text === %s))`, quoted(selector+" option"), quoted(option)))
}

func (a author) press(key string, modifiers ...chromedp.Modifier) {
	a.t.Helper()
	a.Do(chromedp.KeyEvent(key, chromedp.KeyModifiers(modifiers...)))
}

// insert enters a text at once, with no completion or indentation.
func (a author) insert(text string) {
	a.t.Helper()
	_, err := chromedp.Call(a.Context, input.InsertText, input.InsertTextParams{Text: text})
	require.NoError(a.t, err)
}

// goToEndOf puts the caret at the end of the first line that has a text.
func (a author) goToEndOf(line string) {
	a.t.Helper()
	a.click(shownEditor+".cm-line", line)
	a.press(kb.End)
}

// rewrite replaces the text of the file that is in sight.
func (a author) rewrite(text string) {
	a.t.Helper()
	a.Do(chromedp.Focus(chromedp.CSS(shownEditor + ".cm-content")))
	a.press("a", chromedp.ModifierCtrl)
	a.insert(text)
}

func (a author) startFrom(bundled string) {
	a.t.Helper()
	a.click("#new-team", "")
	a.choose("#origin", bundled)
	a.answer("Open")
	a.awaitText("#team :checked", bundled)
}

func (a author) awaitScore() string {
	a.t.Helper()
	a.Await(query("#result[aria-busy=false]"))
	return a.text("#result")
}

// stored returns the first file's text of each team in the browser's storage, by the team's name.
func (a author) stored() map[string]string {
	a.t.Helper()
	return browsertest.Eval[map[string]string](a.Tab, `Object.fromEntries(Object.entries(localStorage)
		.filter(([key]) => key.startsWith("rw1.playground.team."))
		.map(([, text]) => JSON.parse(text).team).map(team => [team.name, team.files[0].text]))`)
}

func robotNamed(name string) string { return "ROBOT \"" + name + "\"\nSTART:\nLEFT\nEND\n" }
