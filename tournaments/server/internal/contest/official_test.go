//go:build !wasm

package contest

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// pass lets some time go by, and the contest do all that is due.
func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func officialRanking(t *testing.T, c *Contest, number int) []string {
	table, results, err := c.OfficialResults(number, func(int) error { return nil })
	require.NoError(t, err)
	require.True(t, table.Complete())
	require.Equal(t, table.Battles, results.Battles)
	return ranking(results)
}

func TestAnOfficialTableFreezesTheEntriesAndDrawsASeed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config := newConfig(t)
		c, stop := start(t, config)
		submit(t, c, "Ann", robot(1))
		_, err := c.Freeze(t.Context())
		requireRefusal(t, err, Conflict, "at least two teams")

		submit(t, c, "Bob", robot(5))
		for _, strength := range []int{9, 3} {
			pass(time.Second)
			_, err = c.Freeze(t.Context())
			require.NoError(t, err)
			synctest.Wait()
			submit(t, c, "Ann", robot(strength))
		}
		require.NoError(t, c.Remove(c.State().named("Bob").ID))
		synctest.Wait()
		before := c.Officials()
		assert.NotEqual(t, before[0].Seed, before[1].Seed)
		stop()

		c, _ = start(t, config)
		assert.Equal(t, before, c.Officials())
		assert.Equal(t, []string{"Bob", "Ann"}, officialRanking(t, c, 1))
		assert.Equal(t, []string{"Ann", "Bob"}, officialRanking(t, c, 2))
		_, _, err = c.OfficialResults(3, func(int) error { return nil })
		requireRefusal(t, err, NotFound, "no such")
	})
}

func TestTheDeadlineClosesEntryAndHasOneFinalTable(t *testing.T) {
	for _, downAtTheDeadline := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			config := newConfig(t)
			c, stop := start(t, config)
			submit(t, c, "Ann", robot(1))
			submit(t, c, "Bob", robot(5))
			requireRefusal(t, c.SetDeadline(time.Now()), Invalid, "has passed")
			require.NoError(t, c.SetDeadline(time.Now().Add(time.Minute)))
			pass(time.Minute - time.Millisecond)
			submit(t, c, "Ann", robot(9))
			assert.Empty(t, c.Officials())

			if downAtTheDeadline {
				stop()
			}
			for range 2 {
				pass(time.Minute)
				stop()
				c, stop = start(t, config)
			}
			pass(time.Minute)
			require.Len(t, c.Officials(), 1)
			assert.Equal(t, 1, c.Final())
			assert.Equal(t, []string{"Ann", "Bob"}, officialRanking(t, c, 1))
			_, err := c.Submit(t.Context(), c.State().named("Bob"), loaderOf(robot(20)))
			requireRefusal(t, err, Forbidden, "the deadline has passed")

			require.NoError(t, c.SetOpen(true))
			assert.True(t, submit(t, c, "Bob", robot(20)).Admitted)
			assert.Zero(t, c.Final())
		})
	}
}

func TestASubmissionThatWasInTimeIsInTheFinalTable(t *testing.T) {
	c, _ := start(t, newConfig(t))
	submit(t, c, "Ann", robot(1))
	submit(t, c, "Bob", robot(5))
	compilers := int64(0)
	for c.compilers.TryAcquire(1) {
		compilers++
	}
	admitted := make(chan bool)
	go func() {
		submission, _ := c.Submit(t.Context(), c.State().named("Ann"), loaderOf(robot(9)))
		admitted <- submission.Admitted
	}()
	// A semaphore that has a waiter refuses even to give nothing.
	require.Eventually(t, func() bool { return !c.compilers.TryAcquire(0) }, time.Minute, time.Millisecond)
	require.NoError(t, c.change(func(d *draft) error {
		d.Deadline = time.Now()
		return nil
	}))
	require.Eventually(t, func() bool { return isAwaitingSubmissions(c) }, time.Minute, time.Millisecond)
	c.compilers.Release(compilers)

	assert.True(t, <-admitted)
	require.Eventually(t, func() bool { return c.Final() == 1 && c.Officials()[0].Complete() }, time.Minute, time.Millisecond)
	assert.Equal(t, []string{"Ann", "Bob"}, officialRanking(t, c, 1))
}

func isAwaitingSubmissions(c *Contest) bool {
	if !c.freezing.TryRLock() {
		return true
	}
	c.freezing.RUnlock()
	return false
}

func TestTheScheduleSkipsTimesAtWhichNothingHasChanged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config := newConfig(t)
		c, stop := start(t, config)
		began := time.Now()
		require.NoError(t, c.SetSchedule(Schedule{First: began.Add(5 * time.Minute), Every: 10 * time.Minute}))
		require.NoError(t, c.SetDeadline(began.Add(time.Hour)))
		submit(t, c, "Ann", robot(1))
		pass(6 * time.Minute)
		submit(t, c, "Bob", robot(5))
		pass(30 * time.Minute)
		submit(t, c, "Ann", robot(9))
		stop()
		c, _ = start(t, config)
		pass(time.Hour)

		var minutes []int
		for _, table := range c.Officials() {
			minutes = append(minutes, int(table.Frozen.Sub(began).Minutes()))
		}
		assert.Equal(t, []int{15, 45, 60}, minutes)
		assert.Equal(t, 3, c.Final())
	})
}

func TestALongOfficialTableDoesNotHoldUpTheProvisionalOne(t *testing.T) {
	config := newConfig(t)
	config.League.Rounds = 10_000_000
	c, stop := start(t, config)
	submit(t, c, "Ann", robot(1))
	submit(t, c, "Bob", robot(5))
	_, err := c.Freeze(t.Context())
	require.NoError(t, err)
	_, err = c.Freeze(t.Context())
	requireRefusal(t, err, Conflict, "Official 1 has the same entries, and is still being played")
	stop()

	config.League.Rounds = 3
	c, _ = start(t, config)
	resumedAt := c.Officials()[0].Played
	submit(t, c, "Cy", robot(9))
	require.Eventually(t, func() bool {
		return c.Provisional().IsComplete(c.State()) && c.Officials()[0].Played > resumedAt
	}, time.Minute, 10*time.Millisecond)
	assert.Equal(t, []string{"Cy", "Bob", "Ann"}, ranking(c.Provisional().Results))
}
