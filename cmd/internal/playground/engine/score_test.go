package engine_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/cmd/internal/playground/engine"
	"github.com/rw1g/rw1/tournaments"
)

// idler dies some ticks later than a spender.
const idler = "ROBOT \"Idler\"\nSTART:\nLEFT\nRADAR 6\nEND\n"

func requestFor(id, source string) engine.ScoreRequest {
	return engine.ScoreRequest{Match: matchOf(teamOf("a.rw1", source), teamOf("b.rw1", idler)), TeamID: id, Battles: 60}
}

func score(t *testing.T, e *engine.Engine, request engine.ScoreRequest) engine.Score {
	t.Helper()
	result, err := e.StartScore(request)
	for err == nil && !result.Done {
		result, err = e.PlayScore(0)
	}
	require.NoError(t, err)
	return result
}

func TestAScoreIsComparedWithTheLastOtherVersionThatWasScoredInFull(t *testing.T) {
	var e engine.Engine
	first := score(t, &e, requestFor("x", spender))
	assert.Equal(t, "0.0%", first.Score)
	assert.Nil(t, first.Change)
	assert.Nil(t, score(t, &e, requestFor("x", spender+"% a comment")).Change)

	_, err := e.StartScore(requestFor("x", idler))
	require.NoError(t, err)
	cancelled, err := e.PlayScore(0)
	require.NoError(t, err)
	assert.False(t, cancelled.Done)

	for _, seed := range []string{"1", "1", "500"} {
		request := requestFor("x", sitter)
		request.Seed = seed
		change := score(t, &e, request).Change
		require.NotNil(t, change, seed)
		assert.Equal(t, []any{"0.0%", "+100.00", tournaments.Better}, []any{change.Before, change.Points, change.Verdict}, seed)
	}
	assert.Nil(t, score(t, &e, requestFor("another team", spender)).Change)
}

func TestEachListedLossIsLost(t *testing.T) {
	var e engine.Engine
	request := engine.ScoreRequest{Match: matchOf(catalogOf(t, &e).Starter, engine.Team{Name: "sparring", Bundled: "sparring.rw1"}), Battles: 40}
	result := score(t, &e, request)
	require.NotEmpty(t, result.Lost)
	assert.NotZero(t, result.Wins)
	assert.Len(t, result.Lost, int(result.Losses))
	for _, loss := range result.Lost {
		request.Seed, request.Second = fmt.Sprint(loss.Seed), loss.Second
		assert.Equal(t, "lost", fight(t, &e, request.Match).Battle.Outcome)
	}
}

func TestAScoreNeedsWholeRoundsWithinTheLimit(t *testing.T) {
	for _, battles := range []int{0, 3, 10_002} {
		request := requestFor("x", sitter)
		request.Battles = battles
		_, err := new(engine.Engine).StartScore(request)
		assert.ErrorContains(t, err, "an even number from 2 to 10000")
	}
}
