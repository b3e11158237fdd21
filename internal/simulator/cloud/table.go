package cloud

import (
	"encoding/base64"
	"iter"
	"slices"
)

// A Table holds a service's resources in the order of their keys. The zero
// value is empty and ready.
type Table[T any] struct {
	rows map[string]*T
	keys []string
}

// Get returns the row with a key, or nil.
func (t *Table[T]) Get(key string) *T { return t.rows[key] }

// Len returns the number of rows.
func (t *Table[T]) Len() int { return len(t.keys) }

// Put adds or replaces a row.
func (t *Table[T]) Put(key string, row *T) {
	if t.rows == nil {
		t.rows = map[string]*T{}
	}
	t.rows[key] = row
	if i, found := slices.BinarySearch(t.keys, key); !found {
		t.keys = slices.Insert(t.keys, i, key)
	}
}

// Delete removes a row.
func (t *Table[T]) Delete(key string) {
	delete(t.rows, key)
	if i, found := slices.BinarySearch(t.keys, key); found {
		t.keys = slices.Delete(t.keys, i, i+1)
	}
}

// From yields, in order, the rows whose keys are not below a key. The table
// must not change meanwhile.
func (t *Table[T]) From(key string) iter.Seq2[string, *T] {
	return func(yield func(string, *T) bool) {
		i, _ := slices.BinarySearch(t.keys, key)
		for _, k := range t.keys[i:] {
			if !yield(k, t.rows[k]) {
				return
			}
		}
	}
}

// All yields every row in order.
func (t *Table[T]) All() iter.Seq2[string, *T] { return t.From("") }

// Page returns up to size rows that keep accepts (nil accepts all), and the
// next page's token, which is empty after the last. Tokens stay good while
// rows come and go. ok is false if the token is not one of Page's.
func (t *Table[T]) Page(token string, size int, keep func(*T) bool) (rows []*T, next string, ok bool) {
	from, err := base64.RawURLEncoding.DecodeString(token)
	if err != nil || (token != "" && (len(from) == 0 || from[0] != '>')) {
		return nil, "", false
	}
	for k, row := range t.From(string(from[min(1, len(from)):])) {
		if keep != nil && !keep(row) {
			continue
		}
		if len(rows) == size {
			return rows, base64.RawURLEncoding.EncodeToString([]byte(">" + k)), true
		}
		rows = append(rows, row)
	}
	return rows, "", true
}
