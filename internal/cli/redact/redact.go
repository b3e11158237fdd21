// Package redact recognises values that look like secrets, although nothing
// declares them to be. It errs towards hiding.
package redact

import (
	"encoding/base64"
	"regexp"
	"strings"
	"unicode/utf8"
)

const secretWords = `passw(?:or)?d|passphrase|(?:\b|_)pass|pwd|secret|token|credentials?|jaas[._-]?config|user[._-]?info|authorization|keytab|` +
	`(?:api|access|private|secret|license|signing|account|encryption|keystore|shared|sas)[._-]?key(?:[._-]?(?:id|json))?|keyfile`

var (
	// A name that goes on, such as token.endpoint.url, is about a secret.
	secretName = regexp.MustCompile(`(?i)(?:` + secretWords + `)(?:[._-]?(?:value|json|base64|\d+))?$`)
	assignment = regexp.MustCompile(`(?i)(?:` + secretWords + `)\\?["']?[ \t]*[=:][ \t]*\\?["']?([^\s"'\\;&,{\[]+)`)
	wellKnown  = regexp.MustCompile(`-----BEGIN [A-Z ]*PRIVATE KEY|\b(?:AKIA|ASIA)[A-Z0-9]{16}\b|\beyJ[\w-]{8,}\.[\w-]{8,}\.|` +
		`\bgh[pousr]_\w{20,}|\bxox[abprs]-\w|(?i:\bbearer [\w.~+/-]{16,})|://[^/\s:@]*:[^/\s@]+@`)
	// A placeholder is filled in by a Kafka Connect config provider, or a shell.
	placeholder = regexp.MustCompile(`\$\{[^}]*\}`)
	arn         = regexp.MustCompile(`arn:aws[\w-]*:[^\s"',]+`)
)

// Entry reports whether a map's entry looks like a secret, by its key or its value.
func Entry(key string, value any) bool {
	text, _ := value.(string)
	switch text = strings.TrimSpace(arn.ReplaceAllString(placeholder.ReplaceAllString(text, ""), "")); {
	case text == "" || text == "true" || text == "false":
		return false
	case secretName.MatchString(key) && !strings.HasSuffix(strings.ToLower(key), "jaas.config"):
		return true
	default:
		return Value(value)
	}
}

// Value reports whether a value holds what looks like a secret, at any depth.
// Text in base64, such as user data, is decoded first.
func Value(value any) bool {
	switch value := value.(type) {
	case string:
		if decoded, err := base64.StdEncoding.DecodeString(value); err == nil && utf8.Valid(decoded) && inText(string(decoded)) {
			return true
		}
		return inText(value)
	case []any:
		for _, item := range value {
			if Value(item) {
				return true
			}
		}
	case map[string]any:
		for name, item := range value {
			if Field(name, item) {
				return true
			}
		}
	}
	return false
}

// Field is Value for a named field. Users choose the keys of tags and labels, so
// those count. Other names, such as httpTokens, are the API's.
func Field(name string, value any) bool {
	if entries, ok := value.(map[string]any); ok && HasUserKeys(name) {
		for key, entry := range entries {
			if Entry(key, entry) {
				return true
			}
		}
	}
	return Value(value)
}

// HasUserKeys reports whether a field is a map of tags or labels.
func HasUserKeys(name string) bool { return name == "tags" || name == "labels" }

func inText(text string) bool {
	text = arn.ReplaceAllString(placeholder.ReplaceAllString(text, ""), "")
	for _, match := range assignment.FindAllStringSubmatch(text, -1) {
		if value := match[1]; value != "true" && value != "false" && !strings.HasPrefix(value, "$(") {
			return true
		}
	}
	return wellKnown.MatchString(text)
}
