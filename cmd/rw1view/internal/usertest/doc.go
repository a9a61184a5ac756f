// Package usertest has only tests, which build the real programs and use them as
// a person would: the window under Xvfb, and the page in Chromium.
package usertest
