package cockroach

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"time"
)

// An Error is an answer other than success.
type Error struct {
	// Status is the HTTP status.
	Status int
	// Code is the gRPC code. It is 0 if the answer did not come from the API
	// itself, but from a load balancer or proxy in front of it.
	Code int32
	// Message is the API's text.
	Message string
	// RetryAfter is how long the server asked us to wait.
	RetryAfter time.Duration
}

func newError(resp *http.Response, body []byte) *Error {
	e := &Error{Status: resp.StatusCode, RetryAfter: retryAfter(resp.Header)}
	var status struct {
		Code    int32  `json:"code"`
		Message string `json:"message"`
	}
	// Any other body is left out: error pages are long, and carry request IDs.
	if json.Unmarshal(body, &status) == nil {
		e.Code, e.Message = status.Code, status.Message
	}
	return e
}

func (e *Error) Error() string {
	text := fmt.Sprintf("CockroachDB Cloud answered %d %s", e.Status, http.StatusText(e.Status))
	if e.Message == "" {
		return text
	}
	return text + ": " + e.Message
}

// HTTPStatusCode lets code that classifies AWS errors classify this one too.
func (e *Error) HTTPStatusCode() int { return e.Status }

// IsNotFound reports whether the API itself said that something does not
// exist. A proxy's 404 page says nothing about a cluster.
func IsNotFound(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.Status == http.StatusNotFound && e.Code != 0
}

// IsForbidden reports whether the API itself said that the key lacks the role
// that a call needs.
func IsForbidden(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.Status == http.StatusForbidden && e.Code != 0
}

// IsInvalid reports whether the API refused the content of a request.
func IsInvalid(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && (e.Status == http.StatusBadRequest || e.Status == http.StatusConflict) && !IsLocked(err)
}

var lockWord = regexp.MustCompile(`(?i)(^|[\s'"])lock(ed)?($|[\s.,:;'"])`)

// IsLocked reports whether a write met another operation's lock. The status for
// that is undocumented: 400, 409 and 503 have all been reported.
func IsLocked(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && (lockWord.MatchString(e.Message) || e.Status == http.StatusServiceUnavailable && e.Code != 0)
}

// IsRejected reports whether a failed write is certain to have had no effect.
func IsRejected(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && (e.Status < http.StatusInternalServerError || lockWord.MatchString(e.Message))
}
