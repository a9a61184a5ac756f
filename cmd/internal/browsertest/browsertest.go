//go:build !wasm

// Package browsertest opens pages, from the disk or from nginx, in headless Chromium, for tests.
package browsertest

import (
	"context"
	"image"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Need returns the path of the first of some programs that is installed. With
// none, it skips the test, or fails it if RW1_FULL_TESTS is set.
func Need(t testing.TB, programs ...string) string {
	t.Helper()
	for _, program := range programs {
		if path, err := exec.LookPath(program); err == nil {
			return path
		}
	}
	if os.Getenv("RW1_FULL_TESTS") != "" {
		t.Fatalf("%s is not installed; 'make tools' installs it", programs[0])
	}
	t.Skipf("%s is not installed", programs[0])
	return ""
}

// NeedBuilt skips the test, or fails it if RW1_FULL_TESTS is set, unless the error of making a page is nil.
func NeedBuilt(t testing.TB, err error) {
	t.Helper()
	if err != nil && os.Getenv("RW1_FULL_TESTS") == "" {
		t.Skip(err)
	}
	require.NoError(t, err)
}

// Tab is a tab of a browser that lives as long as its test. Its methods fail
// the test on any error.
type Tab struct {
	// Context is for calling chromedp directly.
	Context context.Context

	t testing.TB
}

// Start starts a browser with WebGL in software.
func Start(t testing.TB) *Tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(Need(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium refuses root otherwise
	}
	ctx, stopWaiting := context.WithTimeout(context.Background(), 5*time.Minute)
	t.Cleanup(stopWaiting)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(stopBrowser)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)

	tab := &Tab{Context: ctx, t: t}
	tab.Do(chromedp.Navigate("about:blank"))
	return tab
}

// NewTab opens another tab of the same browser.
func (tab *Tab) NewTab() *Tab {
	tab.t.Helper()
	ctx, closeTab := chromedp.NewContext(tab.Context)
	tab.t.Cleanup(closeTab)
	other := &Tab{Context: ctx, t: tab.t}
	other.Do(chromedp.Navigate("about:blank"))
	return other
}

// Do runs steps in order.
func (tab *Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	require.NoError(tab.t, chromedp.Do(tab.Context, steps...))
}

// Open loads a file by its file:// address.
func (tab *Tab) Open(path string) {
	tab.t.Helper()
	path, err := filepath.Abs(path)
	require.NoError(tab.t, err)
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	tab.Do(chromedp.Navigate(address.String()))
}

// Visit loads an address afresh, even if only its fragment differs from the current one.
func (tab *Tab) Visit(address string) {
	tab.t.Helper()
	tab.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
}

// Await waits until a JavaScript expression is true in the current page. It does not
// use chromedp.Poll, which just after a navigation can address the page before.
func (tab *Tab) Await(expression string) {
	tab.t.Helper()
	require.EventuallyWithT(tab.t, func(attempt *assert.CollectT) {
		holds, err := chromedp.Run(tab.Context, chromedp.Evaluate[bool]("Boolean("+expression+")"))
		assert.NoError(attempt, err)
		assert.True(attempt, holds)
	}, time.Minute, 20*time.Millisecond, "waiting for %s", expression)
}

// Swipe moves a finger in a straight line, and lifts it.
func (tab *Tab) Swipe(from, to image.Point) {
	tab.t.Helper()
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		_, err := chromedp.Call(tab.Context, input.DispatchTouchEvent,
			input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)})
		require.NoError(tab.t, err)
	}
	const steps = 4
	touch("touchStart", &input.TouchPoint{X: float64(from.X), Y: float64(from.Y)})
	for step := 1; step <= steps; step++ {
		at := from.Add(to.Sub(from).Mul(step).Div(steps))
		touch("touchMove", &input.TouchPoint{X: float64(at.X), Y: float64(at.Y)})
	}
	touch("touchEnd")
}

// Prefer sets the colour scheme that the page is asked for: "light" or "dark".
func (tab *Tab) Prefer(scheme string) {
	tab.t.Helper()
	_, err := chromedp.Call(tab.Context, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
	require.NoError(tab.t, err)
}

// Keep saves a screenshot as NAME.png in the folder RW1_SCREENSHOTS, if that is set.
func (tab *Tab) Keep(name string) {
	tab.t.Helper()
	if folder := os.Getenv("RW1_SCREENSHOTS"); folder != "" {
		picture, err := chromedp.Run(tab.Context, chromedp.CaptureScreenshot())
		require.NoError(tab.t, err)
		require.NoError(tab.t, os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o666))
	}
}

// Eval returns the value of a JavaScript expression.
func Eval[Value any](tab *Tab, expression string) Value {
	tab.t.Helper()
	value, err := chromedp.Run(tab.Context, chromedp.Evaluate[Value](expression))
	require.NoError(tab.t, err)
	return value
}
