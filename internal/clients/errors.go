package clients

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws/retry"
	"github.com/aws/smithy-go"
)

var errLimited = errors.New("gave up waiting for the provider's own rate limit")

// IsThrottle reports whether a call was refused for coming too fast. Errors of
// other clouds take part by having an HTTPStatusCode method.
func IsThrottle(err error) bool {
	if err == nil {
		return false
	}
	code := errorCode(err)
	// The SDK retries this one as throttling, but the services that we cover mean
	// a quota on resources by it, which waiting does not cure.
	if code == "LimitExceededException" {
		return false
	}
	_, known := retry.DefaultThrottleErrorCodes[code]
	return known || statusCode(err) == http.StatusTooManyRequests || errors.Is(err, errLimited)
}

// IsDenied reports whether a call was refused for its credentials or their
// permissions.
func IsDenied(err error) bool {
	if IsThrottle(err) {
		return false
	}
	switch errorCode(err) {
	case "AccessDenied", "AccessDeniedException", "UnauthorizedOperation", "UnauthorizedException", "ForbiddenException",
		"AuthFailure", "InvalidClientTokenId", "UnrecognizedClientException", "InvalidSignatureException",
		"ExpiredToken", "ExpiredTokenException", "InvalidIdentityToken":
		return true
	}
	status := statusCode(err)
	return status == http.StatusUnauthorized || status == http.StatusForbidden
}

func errorCode(err error) string {
	if api, ok := errors.AsType[smithy.APIError](err); ok {
		return api.ErrorCode()
	}
	return ""
}

func statusCode(err error) int {
	var reply interface{ HTTPStatusCode() int }
	if errors.As(err, &reply) {
		return reply.HTTPStatusCode()
	}
	return 0
}

// noise matches the parts of SDK errors that change from one try to the next,
// or say nothing. It works on text, since the plugin's errors arrive as text.
var noise = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile(`operation error ([^:]+): (\w+), `), "$1 $2: "},
	{regexp.MustCompile(`exceeded maximum number of attempts, \d+, `), ""},
	{regexp.MustCompile(`https response error StatusCode: \d+, RequestID: [^,]*, (HostID: [^,]*, )?(api error )?`), ""},
	{regexp.MustCompile(`(?i) ?\(request[ _-]?id: ?[\w-]+\)|[,;]? ?\b(request|trace)[ _-]?id: ?"?[\w-]+"?`), ""},
	{regexp.MustCompile(` ?Encoded authorization failure message: [\w-]+`), ""},
	{regexp.MustCompile(`get identity: get credentials: (failed to refresh cached credentials, )?`), ""},
	{regexp.MustCompile(`(read|write|dial) (tcp|udp)[46]? (\S+->)?\S+: `), ""},
}

// Describe returns an error's text in a form that is the same each time the
// same thing goes wrong: the operation, the code and the message, with no
// request IDs, ports or attempt counts. Text that wraps the error is kept.
func Describe(err error) string {
	if err == nil {
		return ""
	}
	return Stable(err.Error())
}

// Stable is Describe for an error that is already text.
func Stable(text string) string {
	for _, n := range noise {
		text = n.pattern.ReplaceAllString(text, n.with)
	}
	return strings.TrimSpace(text)
}

// A describedError has stable text, and still unwraps to the SDK's error.
type describedError struct {
	text  string
	cause error
}

func described(what string, err error) error {
	return &describedError{text: fmt.Sprintf("%s: %s", what, Describe(err)), cause: err}
}

func (e *describedError) Error() string { return e.text }
func (e *describedError) Unwrap() error { return e.cause }
