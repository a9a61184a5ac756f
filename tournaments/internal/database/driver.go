//go:build !wasm

package database

import _ "modernc.org/sqlite" // does not build for wasm, where opening a database is an error
