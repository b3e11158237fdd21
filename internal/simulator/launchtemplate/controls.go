package launchtemplate

import (
	"fmt"
	"maps"
	"slices"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
)

// Controls let a test act on an account's templates from outside. They panic
// on a template or a version that does not exist.
type Controls struct {
	account *cloud.Account
	region  string
}

// In returns the controls of an account in a region.
func In(a *cloud.Account, region string) Controls { return Controls{account: a, region: region} }

func (c Controls) with(id string, f func(*cloud.Tx, *template)) {
	c.account.Do(func(tx *cloud.Tx) {
		t := cloud.Regional[region](tx, c.region).templates.Get(id)
		if t == nil {
			panic(fmt.Sprintf("launchtemplate: the account has no %q", id))
		}
		f(tx, t)
	})
}

// New adds an untagged template with one version, and returns its ID.
func (c Controls) New(name string, data Data) (id string) {
	c.account.Do(func(tx *cloud.Tx) {
		t, entry := addTemplate(tx, c.region, name, nil)
		t.add(tx, "", data)
		tx.Created(entry, "", true)
		id = t.id
	})
	return id
}

// AddVersion adds a version, and leaves the default alone.
func (c Controls) AddVersion(id string, data Data) {
	c.with(id, func(tx *cloud.Tx, t *template) { t.add(tx, "", data) })
}

// SetDefault makes a version the default.
func (c Controls) SetDefault(id string, number int64) {
	c.with(id, func(_ *cloud.Tx, t *template) { t.preferred = t.versions.Get(key(number)).number })
}

// FailDelete sets whether deleting a version fails, inside a successful reply.
func (c Controls) FailDelete(id string, number int64, fail bool) {
	c.with(id, func(_ *cloud.Tx, t *template) { t.versions.Get(key(number)).undeletable = fail })
}

// A History is the versions of a template.
type History struct {
	// Versions are in ascending order.
	Versions []int64
	Default  int64
}

// History returns the versions that a template has now.
func (c Controls) History(id string) (h History) {
	c.with(id, func(_ *cloud.Tx, t *template) {
		h.Default = t.preferred
		for _, v := range t.versions.All() {
			h.Versions = append(h.Versions, v.number)
		}
	})
	slices.Sort(h.Versions)
	return h
}

// Latest returns the data of the latest version, without empty values.
func (c Controls) Latest(id string) (d Data) {
	c.with(id, func(_ *cloud.Tx, t *template) { d = maps.Clone(t.versions.Get(key(t.latest)).data) })
	maps.DeleteFunc(d, func(_, value string) bool { return value == "" })
	return d
}

// Tags returns a template's tags.
func (c Controls) Tags(id string) (tags map[string]string) {
	c.with(id, func(_ *cloud.Tx, t *template) { tags = maps.Clone(t.tags) })
	return tags
}
