package limit

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEachClientHasABurstAndThenARate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := New(2, 4*time.Second)
		assert.Zero(t, b.TakeIf("a", false))
		assert.Equal(t, []time.Duration{0, 0, 4 * time.Second}, []time.Duration{b.Take("a"), b.Take("a"), b.Take("a")})
		assert.Zero(t, b.Take("b"))
		time.Sleep(3 * time.Second)
		assert.Equal(t, time.Second, b.TakeIf("a", false))
		time.Sleep(time.Second)
		assert.Equal(t, 4*time.Second, b.TakeN("a", 2))
		assert.Zero(t, b.Take("a"))
	})
}

func TestMemoryIsBoundedAndNoBusyClientIsForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := New(1, time.Minute)
		for i := range maxClients + 1 {
			require.Zero(t, b.Take(fmt.Sprint(i)))
		}
		assert.Positive(t, b.Take("another that shares a bucket"))
		assert.Positive(t, b.Take("0"))
		assert.Len(t, b.byClient, maxClients)

		time.Sleep(2 * time.Minute)
		assert.Zero(t, b.Take("new"))
		assert.Len(t, b.byClient, 1)
	})
}
