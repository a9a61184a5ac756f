package view

import (
	"github.com/rw1g/rw1/arena/internal/paint"
	"github.com/rw1g/rw1/arena/viewer/internal/layout"
	"github.com/rw1g/rw1/arena/viewer/internal/model"
)

var (
	pauseIcon  = paint.Icon{{3, 2, 7, 2, 7, 14, 3, 14}, {9, 2, 13, 2, 13, 14, 9, 14}}
	deathIcon  = paint.Icon{{0, 3, 3, 0, 16, 13, 13, 16}, {13, 0, 16, 3, 3, 16, 0, 13}}
	foldIcons  = [...]paint.Icon{model.Folded: {{4, 2, 13, 8, 4, 14}}, model.Unfolded: {{2, 4, 14, 4, 8, 13}}}
	markerIcon = paint.Icon{{1, 4, 15, 4, 8, 14}}
)

// The second polygon of a magnifier is wound the other way, which makes it a hole.
var commandIcons = [...]paint.Icon{
	layout.Play:          {{4, 1.5, 14.5, 8, 4, 14.5}},
	layout.PlayBackwards: {{12, 2.5, 3, 8, 12, 13.5}},
	layout.StepForward:   {{6, 2, 12, 8, 6, 14, 4.3, 12.3, 8.6, 8, 4.3, 3.7}},
	layout.StepBack:      {{10, 2, 4, 8, 10, 14, 11.7, 12.3, 7.4, 8, 11.7, 3.7}},
	layout.ToStart:       {{2, 3, 4, 3, 4, 13, 2, 13}, {13, 3, 5, 8, 13, 13}},
	layout.ToEnd:         {{12, 3, 14, 3, 14, 13, 12, 13}, {3, 3, 11, 8, 3, 13}},
	layout.NextEvent:     {{0, 4, 6, 8, 0, 12}, {11, 2, 12.4, 6.6, 16, 8, 12.4, 9.4, 11, 14, 9.6, 9.4, 6, 8, 9.6, 6.6}},
	layout.PreviousEvent: {{16, 4, 10, 8, 16, 12}, {5, 2, 6.4, 6.6, 10, 8, 6.4, 9.4, 5, 14, 3.6, 9.4, 0, 8, 3.6, 6.6}},
	layout.Faster:        {{3, 7, 13, 7, 13, 9, 3, 9}, {7, 3, 9, 3, 9, 13, 7, 13}},
	layout.Slower:        {{3, 7, 13, 7, 13, 9, 3, 9}},
	layout.ZoomIn: {
		{4, 0, 9, 0, 13, 4, 13, 9, 12, 10.3, 16, 14.3, 14.3, 16, 10.3, 12, 9, 13, 4, 13, 0, 9, 0, 4},
		{1.5, 4.6, 1.5, 8.4, 4.6, 11.5, 8.4, 11.5, 11.5, 8.4, 11.5, 4.6, 8.4, 1.5, 4.6, 1.5},
		{3.5, 6, 9.5, 6, 9.5, 7, 3.5, 7}, {6, 3.5, 7, 3.5, 7, 9.5, 6, 9.5},
	},
	layout.ZoomOut: {
		{4, 0, 9, 0, 13, 4, 13, 9, 12, 10.3, 16, 14.3, 14.3, 16, 10.3, 12, 9, 13, 4, 13, 0, 9, 0, 4},
		{1.5, 4.6, 1.5, 8.4, 4.6, 11.5, 8.4, 11.5, 11.5, 8.4, 11.5, 4.6, 8.4, 1.5, 4.6, 1.5},
		{3.5, 6, 9.5, 6, 9.5, 7, 3.5, 7},
	},
	layout.ZoomToFit: {
		{1, 2, 6, 2, 6, 4, 3, 4, 3, 7, 1, 7}, {15, 2, 10, 2, 10, 4, 13, 4, 13, 7, 15, 7},
		{1, 14, 6, 14, 6, 12, 3, 12, 3, 9, 1, 9}, {15, 14, 10, 14, 10, 12, 13, 12, 13, 9, 15, 9},
	},
	layout.NextBreakpoint:     {{0, 3, 7, 8, 0, 13}, {10.3, 4, 13.7, 4, 16, 6.3, 16, 9.7, 13.7, 12, 10.3, 12, 8, 9.7, 8, 6.3}},
	layout.PreviousBreakpoint: {{16, 3, 9, 8, 16, 13}, {2.3, 4, 5.7, 4, 8, 6.3, 8, 9.7, 5.7, 12, 2.3, 12, 0, 9.7, 0, 6.3}},
	layout.Recompile: {{
		15, 1, 15, 7, 9, 7, 11.2, 4.8, 9.6, 3.8, 7, 3.6, 4.7, 4.8, 3.5, 7, 3.6, 9.5, 5.2, 11.6, 7.8, 12.5, 10.3, 11.8, 12, 10,
		13.9, 11, 11.3, 13.7, 7.8, 14.6, 4, 13.3, 1.6, 10.2, 1.4, 6.5, 3.3, 3.3, 6.6, 1.5, 10.3, 1.8, 12.7, 3.3,
	}},
	layout.CloseDebugger: {{2.5, 4, 4, 2.5, 13.5, 12, 12, 13.5}, {12, 2.5, 13.5, 4, 4, 13.5, 2.5, 12}},
	layout.Help:          nil,
}

func iconOf(command layout.Command) *paint.Icon {
	if commandIcons[command] == nil {
		return nil
	}
	return &commandIcons[command]
}
