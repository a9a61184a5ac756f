//go:build !wasm

package browsertest

import (
	"context"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/security"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// AllowScripts says whether pages may run their own scripts. [Eval] works either way.
func (tab *Tab) AllowScripts(allow bool) {
	tab.t.Helper()
	_, err := chromedp.Call(tab.Context, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: !allow})
	require.NoError(tab.t, err)
}

// TrustAnyCertificate lets the tab visit a test's own TLS server.
func (tab *Tab) TrustAnyCertificate() {
	tab.t.Helper()
	_, err := chromedp.Call(tab.Context, security.SetIgnoreCertificateErrors, security.SetIgnoreCertificateErrorsParams{Ignore: true})
	require.NoError(tab.t, err)
}

// Cookies returns those that the browser sends to the current page.
func (tab *Tab) Cookies() []*network.Cookie {
	tab.t.Helper()
	result, err := chromedp.Call(tab.Context, network.GetCookies, network.GetCookiesParams{})
	require.NoError(tab.t, err)
	return result.Cookies
}

// ForbidViolations fails the test at its end if, from now on, a page has thrown an
// exception or broken its content security policy.
func (tab *Tab) ForbidViolations() {
	ctx, stop := context.WithCancel(tab.Context)
	messages := chromedp.Console(ctx)
	var violations []string
	var reader sync.WaitGroup
	reader.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.IsException() || strings.Contains(message.Text, "Content Security Policy") {
				violations = append(violations, message.Text)
			}
		}
	})
	tab.t.Cleanup(func() {
		stop()
		reader.Wait()
		assert.Empty(tab.t, violations)
	})
}
