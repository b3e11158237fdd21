// Package simulator serves a simulated cloud on loopback, for tests and demos.
// It is never linked into the provider.
package simulator

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
)

// Options configure a Simulator.
type Options struct {
	// MotoURL is a running moto server. Without one, calls to the services
	// that moto serves are answered NotImplemented.
	MotoURL string
	// Port is the loopback port to listen on. Zero picks a free one.
	Port int
}

// A Simulator is the endpoint of every cloud client, and also its HTTP proxy,
// so that a request meant for any other host ends here.
type Simulator struct {
	*cloud.World

	// URL is the endpoint, and the value for HTTP_PROXY and HTTPS_PROXY.
	URL string

	host   string
	server *http.Server

	mu      sync.Mutex
	refused []string
}

// New starts a Simulator.
func New(o Options) (*Simulator, error) {
	l, err := new(net.ListenConfig).Listen(context.Background(), "tcp", fmt.Sprintf("127.0.0.1:%d", o.Port))
	if err != nil {
		return nil, fmt.Errorf("cannot start simulator: %w", err)
	}
	s := &Simulator{
		World: cloud.NewWorld(strings.TrimSuffix(o.MotoURL, "/"), services()...),
		URL:   "http://" + l.Addr().String(),
		host:  l.Addr().String(),
	}
	s.server = &http.Server{Handler: http.HandlerFunc(s.route), ReadHeaderTimeout: time.Minute}
	go func() { _ = s.server.Serve(l) }() // It returns only on Close.
	return s, nil
}

// Close stops the Simulator.
func (s *Simulator) Close() error {
	s.World.Close()
	return s.server.Close()
}

// Env returns the variables that keep a process's cloud clients on loopback.
func (s *Simulator) Env() []string {
	return []string{
		"AWS_EC2_METADATA_DISABLED=true",
		"HTTP_PROXY=" + s.URL, "HTTPS_PROXY=" + s.URL, "NO_PROXY=",
		"http_proxy=" + s.URL, "https_proxy=" + s.URL, "no_proxy=",
	}
}

// Refused returns the method and host of each request meant for another host.
func (s *Simulator) Refused() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.refused)
}

func (s *Simulator) route(w http.ResponseWriter, r *http.Request) {
	// S3 Control puts the account ID before the endpoint's host.
	ours := !r.URL.IsAbs() || r.Host == s.host || strings.HasSuffix(r.Host, "."+s.host)
	if ours && r.Method != http.MethodConnect {
		s.ServeHTTP(w, r)
		return
	}
	s.mu.Lock()
	s.refused = append(s.refused, r.Method+" "+r.Host)
	s.mu.Unlock()
	http.Error(w, "the simulator forwards nothing to other hosts", http.StatusForbidden)
}
