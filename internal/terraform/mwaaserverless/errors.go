package mwaaserverless

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/mwaaserverless/types"
	smithyhttp "github.com/aws/smithy-go/transport/http"

	"github.com/provider-candor/provider-candor/internal/clients"
	"github.com/provider-candor/provider-candor/internal/observe"
)

func isNotFound(err error) bool {
	_, ok := errors.AsType[*types.ResourceNotFoundException](err)
	return ok
}

// rejected reports whether a failed write is certain to have had no effect.
func rejected(err error) bool {
	e, ok := errors.AsType[*smithyhttp.ResponseError](err)
	return ok && e.HTTPStatusCode() >= http.StatusBadRequest && e.HTTPStatusCode() < http.StatusInternalServerError
}

// explain words an SDK error for the object's conditions. A refusal is still
// retried, slowly: a new role may be propagating, and a quota may be raised.
func explain(action string, err error) error {
	if e, ok := errors.AsType[*types.ValidationException](err); ok {
		return observe.Refuse("cannot %s: %s%s", action, clients.Describe(err), describeFields(e.FieldList))
	}
	if _, ok := errors.AsType[*types.ServiceQuotaExceededException](err); ok {
		return observe.Refuse("cannot %s: %s; delete workflows or old workflow versions, or have the quota raised", action, clients.Describe(err))
	}
	return fmt.Errorf("cannot %s: %w", action, err)
}

func describeFields(fields []types.ValidationExceptionField) string {
	if len(fields) == 0 {
		return ""
	}
	texts := make([]string, len(fields))
	for i, f := range fields {
		texts[i] = specPath(aws.ToString(f.Name)) + ": " + aws.ToString(f.Message)
	}
	slices.Sort(texts)
	return " (" + strings.Join(texts, "; ") + ")"
}

// specPath turns AWS's DefinitionS3Location.ObjectKey into the user's spelling.
func specPath(member string) string {
	path := "spec.forProvider"
	for part := range strings.FieldsFuncSeq(member, func(r rune) bool { return r == '.' || r == '/' }) {
		path += "." + strings.ToLower(part[:1]) + part[1:]
	}
	return path
}
