// Command provider runs provider-candor's controllers.
package main

import (
	"os"

	"github.com/alecthomas/kingpin/v2"
	ctrl "sigs.k8s.io/controller-runtime"

	"github.com/provider-candor/provider-candor/internal/provider"
	"github.com/provider-candor/provider-candor/internal/version"
)

func main() {
	app := kingpin.New("provider", "A Crossplane provider whose conditions tell the truth.").Version(version.Version).UsageWriter(os.Stdout)
	flags := provider.NewFlags(app)
	if _, err := app.Parse(provider.SpellBooleans(app, os.Args[1:])); err != nil {
		app.Fatalf("%s, try --help", err)
	}
	app.FatalIfError(provider.Run(ctrl.SetupSignalHandler(), flags), "")
}
