package source

// Inclusion is one time that an include line is carried out.
type Inclusion struct {
	Span              // of the include line
	Target *File      // that it names
	Parent *Inclusion // that holds the line, or nil for the main file

	// Digest is a hash of the tokens that the file and its own includes gave, with
	// macros expanded. It is complete once the file has been read.
	Digest uint64
}

// Apart returns the first include lines, going outward, in which two inclusions
// differ. Either is nil if it has come to the main file by then.
func Apart(a, b *Inclusion) (*Inclusion, *Inclusion) {
	for a != nil && b != nil && a.Span == b.Span {
		a, b = a.Parent, b.Parent
	}
	return a, b
}
