package lsp

import (
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/require"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/rw1g/rw1/lang/internal/decode"
)

func TestEveryShortMixOfLineBreaksMapsBothWays(t *testing.T) {
	var try func(before string, more int)
	try = func(before string, more int) {
		lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(before), "\n")
		want := protocol.Position{Line: uint32(len(lines) - 1), Character: uint32(len(utf16.Encode([]rune(lines[len(lines)-1]))))}
		text, err := decode.Text([]byte(before+"x"), decode.UTF8)
		require.NoError(t, err)

		positions, x := newPositionMap(text, before+"x"), int32(len(text)-1)
		offset, exists := positions.offset(want)
		require.Equal(t, want, positions.position(x), "%q", before)
		require.Equal(t, x, offset, "%q", before)
		require.True(t, exists, "%q", before)
		for _, next := range "😀\r\n\u2028\uFEFF" {
			if more > 0 {
				try(before+string(next), more-1)
			}
		}
	}
	try("", 6)
}
