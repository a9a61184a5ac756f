//go:build unix

package playground

import (
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/require"
)

// stopwatch measures in the page, from the next event of a kind to the frame after each of
// some selectors has matched in turn.
const stopwatch = `window.elapsed = new Promise(resolve => addEventListener(%q, event => {
	const awaited = [%s];
	const observer = new MutationObserver(() => {
		while (awaited.length > 0 && document.querySelector(awaited[0])) awaited.shift();
		if (awaited.length > 0) return;
		observer.disconnect();
		requestAnimationFrame(() => resolve(performance.now() - event.timeStamp));
	});
	observer.observe(document.body, {subtree: true, childList: true, attributes: true});
}, {once: true, capture: true}))`

func (a author) milliseconds(event, selectors string, act func()) float64 {
	a.Await(fmt.Sprintf(stopwatch, event, selectors))
	act()
	elapsed, err := chromedp.Run(a.Context, chromedp.Evaluate[float64]("elapsed", chromedp.EvalAwaitPromise))
	require.NoError(a.t, err)
	return elapsed
}

func report(b *testing.B, name string, times []float64) {
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], name+"-median-ms")
	b.ReportMetric(times[len(times)-1], name+"-worst-ms")
}

// BenchmarkAuthor goes round an author's loop: a mistake, its correction, and a score.
func BenchmarkAuthor(b *testing.B) {
	for _, match := range [][2]string{{"the starter", "walker"}, {"wolves", "ants"}, {"owls", "moles"}} {
		b.Run(match[0], func(b *testing.B) {
			a := newAuthor(b)
			a.visit("")
			if match[0] != "the starter" {
				a.startFrom(match[0])
			}
			a.choose("#opponent", match[1])
			a.awaitText("#outcome", "at tick")
			a.awaitViewer("")
			a.click("#viewer", "")
			a.press(kb.End)
			a.awaitViewer("[data-playing=false]")

			var errors, battles, scores []float64
			for b.Loop() {
				a.Do(chromedp.Focus(chromedp.CSS(shownEditor + ".cm-content")))
				a.press(kb.Home, chromedp.ModifierCtrl)
				errors = append(errors, a.milliseconds("keydown", `"#problems .error button"`, func() { a.press("?") }))
				a.awaitText("#outcome", "out of date")
				battles = append(battles, a.milliseconds("keydown", `"#stage[aria-busy=true]", "#stage[aria-busy=false]"`, func() { a.press(kb.Backspace) }))
				scores = append(scores, a.milliseconds("click", `"#result[aria-busy=false] b"`, func() { a.click("#score", "") }))
			}
			report(b, "errors", errors)
			report(b, "battle", battles)
			report(b, "score", scores)
		})
	}
}
