package summary

// Submission is a contest server's answer to a team that was sent to it.
type Submission struct {
	Receipt

	// Version is the number of the entrant's version that now plays, or 0 if none
	// does. After a refusal it is the earlier one.
	Version int `json:"version"`

	// Message says in a sentence what became of the team.
	Message string `json:"message"`
}
