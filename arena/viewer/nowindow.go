//go:build !(window || windows || js)

package viewer

func run(Options) error { return ErrNoWindow }
