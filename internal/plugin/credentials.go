package plugin

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
)

// A credentialServer hands one plugin its identity's credentials, in the way
// that ECS hands them to a container. The plugin comes back when they expire,
// so it shares the hooks' session, even in the middle of an operation.
type credentialServer struct {
	credentials aws.CredentialsProvider
	token       string
	url         string
	server      *http.Server
}

func serveCredentials(ctx context.Context, credentials aws.CredentialsProvider) (*credentialServer, error) {
	// Go's clients never send a request for a loopback address to a proxy.
	l, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("cannot serve credentials to the AWS plugin: %w", err)
	}
	s := &credentialServer{credentials: credentials, token: rand.Text(), url: "http://" + l.Addr().String()}
	s.server = &http.Server{Handler: s, ReadHeaderTimeout: 10 * time.Second}
	go s.server.Serve(l) //nolint:errcheck // It ends when it is closed.
	return s, nil
}

func (s *credentialServer) environment() []string {
	return []string{"AWS_CONTAINER_CREDENTIALS_FULL_URI=" + s.url, "AWS_CONTAINER_AUTHORIZATION_TOKEN=" + s.token}
}

func (s *credentialServer) close() { _ = s.server.Close() }

func (s *credentialServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	reply := func(status int, body map[string]string) {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		_ = json.NewEncoder(w).Encode(body) //nolint:errchkjson // A plugin that has hung up needs no answer.
	}
	if subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte(s.token)) != 1 {
		reply(http.StatusForbidden, map[string]string{"code": "AccessDenied", "message": "wrong token"})
		return
	}
	c, err := s.credentials.Retrieve(r.Context())
	if err != nil {
		reply(http.StatusServiceUnavailable, map[string]string{"code": "CredentialsUnavailable", "message": err.Error()})
		return
	}
	body := map[string]string{"AccessKeyId": c.AccessKeyID, "SecretAccessKey": c.SecretAccessKey, "Token": c.SessionToken}
	if c.CanExpire {
		body["Expiration"] = c.Expires.UTC().Format(time.RFC3339)
	}
	reply(http.StatusOK, body)
}
