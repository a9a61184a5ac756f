package lang

import "github.com/rw1g/rw1/lang/internal/decode"

// Encoding is a way to store text. The zero Encoding tells by content.
type Encoding decode.Encoding

// ParseEncoding returns the encoding with a name such as "auto", "utf-8",
// "utf-16", "cp866", "windows-1251" or "koi8-r", in any letter case.
func ParseEncoding(name string) (Encoding, error) {
	encoding, err := decode.Named(name)
	return Encoding(encoding), err
}

// String returns a name that [ParseEncoding] accepts.
func (e Encoding) String() string { return decode.Encoding(e).String() }

// Decode returns the text of a file as UTF-8 with "\n" line ends. It drops a
// byte order mark, and everything from the Ctrl-Z that ends a DOS file. A byte
// order mark outranks the encoding asked for. Data that is not text is an error.
func Decode(data []byte, encoding Encoding) (string, error) {
	return decode.Text(data, decode.Encoding(encoding))
}
