// Command kubectl-candor is the kubectl plugin: plan, status, import and migrate.
package main

import (
	"os"

	"github.com/go-logr/logr"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager/signals"

	"github.com/provider-candor/provider-candor/internal/cli"
	"github.com/provider-candor/provider-candor/internal/cli/console"
)

func main() {
	log.SetLogger(logr.Discard())
	os.Exit(cli.Run(signals.SetupSignalHandler(), os.Args[1:], console.New(os.Stdin, os.Stdout, os.Stderr)))
}
