// Package textfile undoes what editors and shells on Windows do to text.
package textfile

import (
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var newlines = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode follows and drops a byte order mark, and ends each line with "\n". What
// it cannot decode stays as it is, for the caller's parser to refuse.
func Decode(data []byte) string {
	if decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data); err == nil {
		data = decoded
	}
	return newlines.Replace(string(data))
}
