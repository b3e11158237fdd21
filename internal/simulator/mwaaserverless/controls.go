package mwaaserverless

import (
	"maps"
	"slices"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
)

// Switches choose among behaviours that AWS does not document, and set quotas.
type Switches struct {
	// EchoesEncryption reports AWS_MANAGED_KEY where no encryption was asked for.
	EchoesEncryption bool
	// ReportsObjectVersions fills in the version of a file that was given without one.
	ReportsObjectVersions bool
	// UpdateKeepsOmitted keeps the settings that an update leaves out.
	UpdateKeepsOmitted bool
	// ForgetsTokens makes a repeated create a conflict, as if its token had expired.
	ForgetsTokens bool
	// VersionQuota, WorkflowQuota and PageSize default to 50, 100 and 100.
	VersionQuota, WorkflowQuota, PageSize int
}

// Controls reach into one account's workflows.
type Controls struct{ account *cloud.Account }

// In returns the controls of an account.
func In(a *cloud.Account) Controls { return Controls{a} }

func (c Controls) do(f func(*cloud.Tx, *account)) {
	c.account.Do(func(tx *cloud.Tx) { f(tx, cloud.State[account](tx)) })
}

// Set replaces the switches.
func (c Controls) Set(s Switches) { c.do(func(_ *cloud.Tx, a *account) { a.switches = s }) }

// Warn puts warnings in the reply to each create and update from now on.
func (c Controls) Warn(warnings ...string) {
	c.do(func(_ *cloud.Tx, a *account) { a.warnings = warnings })
}

// Seed makes a workflow as someone else would have, and returns its ARN.
func (c Controls) Seed(region, name string, s Settings) (arn string) {
	c.do(func(tx *cloud.Tx, a *account) {
		w := a.add(tx, region, name, nil, Version{Settings: s, Definition: placeholder})
		tx.Created(w.entry(), ready, true)
		arn = w.ARN
	})
	return arn
}

// Workflow returns a copy of a workflow, or nil.
func (c Controls) Workflow(arn string) (found *Workflow) {
	c.do(func(_ *cloud.Tx, a *account) {
		if w := a.workflows.Get(arn); w != nil {
			found = new(*w)
			found.Tags, found.Versions = maps.Clone(w.Tags), slices.Clone(w.Versions)
		}
	})
	return found
}

// Change updates a workflow from outside, which adds a version.
func (c Controls) Change(arn string, edit func(*Settings)) {
	c.do(func(tx *cloud.Tx, a *account) {
		w := a.workflows.Get(arn)
		v := w.Latest()
		edit(&v.Settings)
		w.push(tx, v)
	})
}

// Remove deletes a workflow from outside, at once.
func (c Controls) Remove(arn string) { c.do(func(tx *cloud.Tx, _ *account) { drop(tx, arn) }) }
