// Package limit keeps a token bucket for each of any number of clients, in bounded memory.
package limit

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// maxClients is how many clients have a bucket of their own. A full bucket is the same
// as a new one and is forgotten, so it takes that many busy clients to reach the limit.
// Any more share one bucket.
const maxClients = 10_000

// Buckets are safe for concurrent use.
type Buckets struct {
	burst int
	every time.Duration

	mutex    sync.Mutex
	byClient map[string]*rate.Limiter
	shared   *rate.Limiter
	swept    time.Time
}

// New returns buckets that each hold burst tokens, and regain one at an interval.
func New(burst int, every time.Duration) *Buckets {
	return &Buckets{burst: burst, every: every, byClient: map[string]*rate.Limiter{}, shared: rate.NewLimiter(rate.Every(every), burst)}
}

// Take takes a token from a client's bucket and returns 0, or else returns how long the
// client must wait for one.
func (b *Buckets) Take(client string) (wait time.Duration) { return b.TakeN(client, 1) }

// TakeIf is [Buckets.Take], but leaves the token unless a condition holds. A client with
// an empty bucket must wait either way, and so learns nothing about the condition.
func (b *Buckets) TakeIf(client string, condition bool) (wait time.Duration) {
	if condition {
		return b.TakeN(client, 1)
	}
	return b.TakeN(client, 0)
}

// TakeN is [Buckets.Take] for at most as many tokens as a bucket holds. Even for none, there must be one.
func (b *Buckets) TakeN(client string, tokens int) (wait time.Duration) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	now := time.Now()
	bucket := b.bucketOf(client, now)
	if missing := float64(max(tokens, 1)) - bucket.TokensAt(now); missing > 0 {
		return max(1, time.Duration(missing*float64(b.every)))
	}
	bucket.AllowN(now, tokens)
	return 0
}

func (b *Buckets) bucketOf(client string, now time.Time) *rate.Limiter {
	if bucket := b.byClient[client]; bucket != nil {
		return bucket
	}
	if len(b.byClient) >= maxClients && now.Sub(b.swept) >= time.Second {
		b.swept = now
		maps.DeleteFunc(b.byClient, func(_ string, bucket *rate.Limiter) bool { return bucket.TokensAt(now) >= float64(b.burst) })
	}
	if len(b.byClient) >= maxClients {
		return b.shared
	}
	bucket := rate.NewLimiter(rate.Every(b.every), b.burst)
	b.byClient[client] = bucket
	return bucket
}
