package clients

import (
	"context"
	"errors"
	"fmt"
	"regexp"

	"github.com/aws/smithy-go/middleware"
)

// ErrReadOnly is why a Resolver with Options.ReadOnly did not make a call.
var ErrReadOnly = errors.New("these clients only read")

// reads matches the AWS operations that change nothing, and those that get credentials.
var reads = regexp.MustCompile(`^(Describe|Get|Head|List|AssumeRole)`)

// refuseWrites stops any other operation before it is built.
func refuseWrites(stack *middleware.Stack) error {
	// The SDK names each stack after its operation.
	if reads.MatchString(stack.ID()) {
		return nil
	}
	return stack.Initialize.Add(middleware.InitializeMiddlewareFunc("CandorReadOnly", func(context.Context, middleware.InitializeInput, middleware.InitializeHandler) (middleware.InitializeOutput, middleware.Metadata, error) {
		return middleware.InitializeOutput{}, middleware.Metadata{}, fmt.Errorf("cannot call %s: %w", stack.ID(), ErrReadOnly)
	}), middleware.Before)
}
