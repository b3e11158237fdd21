// Package clients turns a ProviderConfig into an identity, and an identity into
// clients for the clouds.
package clients

// A Session is an identity at work in one region.
type Session struct {
	// Region is empty for global services.
	Region string
}
