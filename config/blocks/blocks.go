// Package blocks reaches into the nested blocks of a resource's arguments.
package blocks

import "github.com/provider-candor/provider-candor/internal/observe"

// Of returns the entries of a block. Changing an entry changes the arguments.
func Of(a observe.Arguments, name string) []observe.Arguments {
	list, _ := a[name].([]any)
	entries := make([]observe.Arguments, len(list))
	for i, entry := range list {
		entries[i], _ = entry.(map[string]any)
	}
	return entries
}
