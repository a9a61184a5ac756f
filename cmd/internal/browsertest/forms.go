//go:build !wasm

package browsertest

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// Load opens an address, and returns the status of the page that it leads to.
func (tab *Tab) Load(address string) int {
	tab.t.Helper()
	return tab.statusAfter(chromedp.Navigate(address))
}

// Press clicks a link or a form's button, and returns the status of the page that it leads to.
func (tab *Tab) Press(selector string) int {
	tab.t.Helper()
	tab.requireElement(selector)
	return tab.statusAfter(chromedp.Click(chromedp.CSS(selector)))
}

func (tab *Tab) statusAfter(step chromedp.Action[chromedp.Void]) int {
	tab.t.Helper()
	response, err := chromedp.RunResponse(tab.Context, step)
	require.NoError(tab.t, err)
	return int(response.Status)
}

// requireElement fails at once, where chromedp would wait for as long as the browser lives.
func (tab *Tab) requireElement(selector string) {
	tab.t.Helper()
	if !Eval[bool](tab, fmt.Sprintf("document.querySelector(%q) !== null", selector)) {
		require.FailNow(tab.t, "the page has no "+selector, Eval[string](tab, "document.body.innerText"))
	}
}

// Fill replaces the value of a field.
func (tab *Tab) Fill(selector, value string) {
	tab.t.Helper()
	tab.requireElement(selector)
	tab.Do(chromedp.SetValue(chromedp.CSS(selector), value))
}

// Choose chooses the files of a file field.
func (tab *Tab) Choose(selector string, paths ...string) {
	tab.t.Helper()
	tab.requireElement(selector)
	var files []string
	for _, path := range paths {
		file, err := filepath.Abs(path)
		require.NoError(tab.t, err)
		files = append(files, file)
	}
	tab.Do(chromedp.SetUploadFiles(chromedp.CSS(selector), files))
}

// Download clicks a link, and returns the path of the file that the browser saves.
func (tab *Tab) Download(selector string) (path string) {
	tab.t.Helper()
	tab.requireElement(selector)
	folder := tab.t.TempDir()
	_, err := chromedp.CallBrowser(tab.Context, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	require.NoError(tab.t, err)
	tab.Do(chromedp.Click(chromedp.CSS(selector)))
	require.Eventually(tab.t, func() bool {
		files, _ := os.ReadDir(folder) // an error leaves none
		if len(files) != 1 {
			return false
		}
		path = filepath.Join(folder, files[0].Name())
		return files[0].Name()[0] != '.' && filepath.Ext(path) != ".crdownload"
	}, time.Minute, 20*time.Millisecond, "%s downloads nothing", selector)
	return path
}

// Drag brings files or folders over a point of the page.
func (tab *Tab) Drag(at image.Point, paths ...string) {
	tab.t.Helper()
	tab.sendDrag("dragEnter", at, paths)
	tab.sendDrag("dragOver", at, paths)
}

// Drop drags files or folders to a point of the page, and lets them go.
func (tab *Tab) Drop(at image.Point, paths ...string) {
	tab.t.Helper()
	tab.Drag(at, paths...)
	tab.sendDrag("drop", at, paths)
}

func (tab *Tab) sendDrag(kind input.DispatchDragEventType, at image.Point, paths []string) {
	tab.t.Helper()
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}
	_, err := chromedp.Call(tab.Context, input.DispatchDragEvent,
		input.DispatchDragEventParams{Type: kind, X: float64(at.X), Y: float64(at.Y), Data: data})
	require.NoError(tab.t, err)
}
