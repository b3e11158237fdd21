package cockroach

import (
	"context"
	"errors"
	"net/http"

	"k8s.io/utils/lru"

	"github.com/provider-candor/provider-candor/internal/clients"
)

// For returns a client that acts as the session's identity.
func For(s *clients.Session) (*Client, error) {
	settings, err := s.Cockroach()
	if err != nil {
		return nil, err
	}
	return New(settings.Endpoint, settings.APIKey, settings.HTTP), nil
}

// organizations holds IDs by identity. A key never changes its organisation.
var organizations = lru.New(1024)

// OrganizationID returns the organisation that the session's key belongs to.
func OrganizationID(ctx context.Context, s *clients.Session) (string, error) {
	cached, _ := organizations.Get(s.Identity.Key())
	if id, ok := cached.(string); ok {
		return id, nil
	}
	c, err := For(s)
	if err != nil {
		return "", err
	}
	org, err := call[struct {
		ID string `json:"id"`
	}](ctx, c, "get the organization", http.MethodGet, "/organization", nil)
	if err != nil {
		return "", err
	}
	if org.ID == "" {
		return "", errors.New("cannot get the organization: the reply has no ID")
	}
	organizations.Add(s.Identity.Key(), org.ID)
	return org.ID, nil
}
