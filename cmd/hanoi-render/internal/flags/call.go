package flags

import (
	"context"

	"github.com/urfave/cli/v2"
)

// A Call is one run of a verb. Its first error sticks, so that several flags
// can be read before one look at Err.
type Call struct {
	Context context.Context
	Verb    Verbs
	Err     error

	values *cli.Context
}

// A Caller is a [Call], or a struct that embeds one.
type Caller interface{ call() *Call }

func (c *Call) call() *Call { return c }

// Fail records that the call is wrong, unless err is nil.
func (c *Call) Fail(err error) {
	if c.Err == nil && err != nil {
		c.Err = UsageError{err}
	}
}

// A UsageError is a wrong call, or input that cannot be read.
type UsageError struct{ Err error }

func (e UsageError) Error() string { return e.Err.Error() }

func (e UsageError) Unwrap() error { return e.Err }
