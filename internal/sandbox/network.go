package sandbox

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"strconv"
	"sync"
)

const loopback = "127.0.0.1"

// direct ignores the caller's proxy variables.
var direct = &http.Client{Transport: &http.Transport{}}

var portsGiven sync.Map

// FreePort returns an unused loopback port for a child to listen on. It lies
// below the range that the kernel hands out, so that no outgoing connection
// takes it before the child does.
func FreePort() (string, error) {
	for range 1000 {
		port := strconv.Itoa(12000 + rand.IntN(20000))
		if _, given := portsGiven.LoadOrStore(port, true); given {
			continue
		}
		if l, err := net.Listen("tcp", address(port)); err == nil {
			return port, l.Close()
		}
	}
	return "", errors.New("cannot find a free loopback port")
}

// freePorts sets each of ports to a free one.
func freePorts(ports ...*string) (err error) {
	for _, p := range ports {
		if *p, err = FreePort(); err != nil {
			return err
		}
	}
	return nil
}

func address(port string) string { return net.JoinHostPort(loopback, port) }

// fetch returns the body at url, or an error unless the status is 200.
func fetch(ctx context.Context, c *http.Client, url string) ([]byte, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	resp, err := c.Do(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s answers %s", url, resp.Status)
	}
	return io.ReadAll(resp.Body)
}

// Serves returns a readiness check that passes once url answers 200.
func Serves(url string) func(context.Context) error {
	return func(ctx context.Context) error {
		_, err := fetch(ctx, direct, url)
		return err
	}
}
