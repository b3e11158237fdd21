// Command sandbox runs the provider on loopback, against a real API server and
// the simulated cloud. Run it through "make demo" or "make dev".
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kingpin/v2"
	"github.com/go-logr/logr"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/provider-candor/provider-candor/internal/sandbox/demo"
)

func main() {
	app := kingpin.New("sandbox", "Runs provider-candor against a real API server and a simulated cloud.")
	app.Command("demo", "Apply a working connector and a broken one, and show how each ends.")
	dev := app.Command("dev", "Run until interrupted, for use with kubectl.")
	providerFlags := dev.Arg("provider-flags", "Further flags for the provider, after --.").Strings()
	command := kingpin.MustParse(app.Parse(os.Args[1:]))

	log.SetLogger(logr.Discard())
	// SIGPIPE is here so that "make demo | head" cleans up too.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	var err error
	if command == dev.FullCommand() {
		err = demo.Dev(ctx, os.Stdout, *providerFlags...)
	} else {
		err = demo.Run(ctx, os.Stdout)
	}
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "sandbox:", err)
		os.Exit(1)
	}
}
