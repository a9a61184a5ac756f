package model

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEachHostSaysWhyItCannotRecompile(t *testing.T) {
	m := debugging(t, counter)
	m.Seek(12)
	refusal := func(kind HostKind) string {
		m.Host.Kind = kind
		m.Recompile()
		assert.True(t, m.Notice.IsError)
		return m.Notice.Text
	}
	assert.Contains(t, refusal(Window), "start rw1view with the robots")
	assert.Regexp(t, `(?s)^this page has no compiler.*--seed 1 --at 12 --debug 1.*--playground FILE`, refusal(Page))
	assert.NotContains(t, refusal(FramedPage), "--seed", "a league's battle is not that of a seed alone")
}

func TestAFailedWatchIsReported(t *testing.T) {
	m := debugging(t, counter)
	m.Host.Watching = true
	m.StopWatching(errors.New("too many open files"))
	assert.False(t, m.Host.Watching)
	assert.Equal(t, Notice{Text: "the files cannot be watched, so press R after you save one: too many open files", IsError: true}, m.Notice)
}
