package clients

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"gopkg.in/ini.v1"

	"github.com/provider-candor/provider-candor/internal/textfile"
)

// parseCredentials reads the default profile of an AWS credentials file. Its
// errors quote nothing from the file, since any part may be a misplaced secret.
func parseCredentials(data []byte) (accessKeys, error) {
	text := textfile.Decode(data)
	if strings.TrimSpace(text) == "" {
		return accessKeys{}, errors.New("it is empty")
	}
	file, err := ini.LoadSources(ini.LoadOptions{
		Insensitive:             true,
		IgnoreContinuation:      true,
		SkipUnrecognizableLines: true,
		// Keeps repeated settings, so that they can be refused.
		AllowShadows: true,
	}, []byte(text))
	if err != nil {
		return accessKeys{}, errors.New("it is not in INI format: look for an unclosed bracket or quote")
	}

	// Settings that stand before any header count as the default profile's.
	profile := map[string]string{}
	for _, section := range file.Sections() {
		if name := strings.Join(strings.Fields(section.Name()), " "); name != "default" && name != "profile default" {
			continue
		}
		for _, key := range section.Keys() {
			for _, value := range key.ValueWithShadows() {
				if old, repeated := profile[key.Name()]; repeated && old != value && isCredential(key.Name()) {
					return accessKeys{}, fmt.Errorf("its [default] profile sets %s twice: keep one", key.Name())
				}
				profile[key.Name()] = value
			}
		}
	}
	return keysOf(profile)
}

const (
	settingID     = "aws_access_key_id"
	settingSecret = "aws_secret_access_key" //nolint:gosec // The name of a setting.
	settingToken  = "aws_session_token"     //nolint:gosec // The name of a setting.
)

func isCredential(setting string) bool {
	return setting == settingID || setting == settingSecret || setting == settingToken
}

func keysOf(profile map[string]string) (accessKeys, error) {
	if profile["role_arn"] != "" {
		// To pass over it would be to act as somebody else than the file says.
		return accessKeys{}, errors.New("its [default] profile sets role_arn: move the role to spec.assumeRoleChain")
	}
	for _, setting := range []string{settingID, settingSecret, settingToken} {
		switch value := profile[setting]; {
		case value == "" && setting != settingToken:
			return accessKeys{}, fmt.Errorf("it needs a [default] profile with the line \"%s = ...\"", setting)
		case !bare(value):
			return accessKeys{}, fmt.Errorf("its %s holds a space or another character that cannot be part of it", setting)
		}
	}
	if strings.HasPrefix(profile[settingID], "ASIA") && profile[settingToken] == "" {
		return accessKeys{}, errors.New("its access key is a temporary one, which needs " + settingToken + " too")
	}
	return accessKeys{ID: profile[settingID], Secret: profile[settingSecret], SessionToken: profile[settingToken]}, nil
}

// parseToken reads a value that stands alone in a file, such as an API key.
func parseToken(data []byte) (string, bool) {
	token := strings.TrimSpace(textfile.Decode(data))
	return token, token != "" && bare(token)
}

func bare(value string) bool {
	return !strings.ContainsFunc(value, func(r rune) bool { return r <= ' ' || r >= unicode.MaxASCII })
}
