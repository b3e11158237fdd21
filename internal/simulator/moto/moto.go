// Package moto passes calls on to a moto server.
package moto

import "github.com/provider-candor/provider-candor/internal/simulator/cloud"

type front struct{}

// New returns the service.
func New() cloud.Service { return front{} }

func (front) Claim(c *cloud.Call) bool { return c.Service != "" }

func (front) Serve(c *cloud.Call) (*cloud.Response, error) { return c.Forward() }
