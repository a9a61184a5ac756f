package manual

import "testing"

func TestStudyPage(t *testing.T) {
	t.Parallel()
	follow(t, "study.md", t.TempDir())
}
