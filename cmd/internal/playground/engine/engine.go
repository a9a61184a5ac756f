// Package engine does the playground's work that needs the rules of the game or of a
// contest: it reads, admits and packs teams, plays their battles and scores them.
//
// The page calls it by name, with JSON, and src/protocol.ts repeats the types. The two come
// from one release, so the calls need no version. A team is admitted exactly as an upload
// to a contest is, so what plays here is what would play there.
package engine

import (
	"encoding/json"
	"fmt"

	"github.com/rw1g/rw1/cmd/internal/playground/contest"
)

// Engine keeps what one call leaves for the next. The zero Engine belongs to no contest.
// It is not safe for concurrent use.
type Engine struct {
	Contest *contest.Contest

	own, opponent admission
	scoring       scoring
}

type method func(e *Engine, params []byte) ([]byte, error)

var methods = map[string]method{
	"catalog":    withJSON((*Engine).Catalog),
	"bundled":    withJSON((*Engine).Bundled),
	"unpack":     withJSON((*Engine).Unpack),
	"pack":       withJSON((*Engine).Pack),
	"conditions": withJSON((*Engine).Conditions),
	"fight":      withJSON((*Engine).Fight),
	"startScore": withJSON((*Engine).StartScore),
	"playScore":  withJSON((*Engine).PlayScore),
}

// Call runs a method. It turns a panic into an error, so that the page can say what happened.
func (e *Engine) Call(name string, params []byte) (result []byte, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v", cause)
		}
	}()
	call, known := methods[name]
	if !known {
		return nil, fmt.Errorf("there is no method %q", name)
	}
	return call(e, params)
}

func withJSON[Params, Result any](call func(*Engine, Params) (Result, error)) method {
	return func(e *Engine, raw []byte) ([]byte, error) {
		var params Params
		if err := json.Unmarshal(raw, &params); err != nil {
			return nil, err
		}
		result, err := call(e, params)
		if err != nil {
			return nil, err
		}
		return json.Marshal(result)
	}
}
