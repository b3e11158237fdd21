package admission

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"
)

// describe words the API server's errors without the bad values, which may be secret.
func describe(errs field.ErrorList) []string {
	problems := make([]string, len(errs))
	for i, e := range errs {
		detail := strings.TrimPrefix(e.Detail, e.Field+" in body ")
		switch {
		case strings.HasPrefix(detail, "must be of type string"):
			detail = "must be a string: put it in quotes"
		case detail == "":
			detail = strings.ToLower(e.Type.String())
		}
		if problems[i] = detail; !strings.HasPrefix(detail, e.Field) && e.Field != "<nil>" {
			problems[i] = e.Field + ": " + detail
		}
	}
	slices.Sort(problems)
	return slices.Compact(problems)
}
