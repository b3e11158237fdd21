// Command bench measures what it costs to watch a fleet. It runs the provider
// binary against a real API server and the simulated cloud, and compares the
// figures with the project's targets. docs/performance.md explains the method.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/go-logr/logr"
	"golang.org/x/sync/errgroup"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"
)

type options struct {
	provider   string
	subjects   []*subject
	sizes      []int
	parts      []string
	healthPoll time.Duration
	sweeps     int
	sample     int
	creates    int
	parallel   int
}

// The parts of the benchmark.
const (
	partRest     = "rest"
	partBaseline = "baseline"
	partFailure  = "failure"
	partRestart  = "restart"
	partReads    = "reads"
	partCreate   = "create"
)

var allParts = []string{partRest, partBaseline, partFailure, partRestart, partReads, partCreate}

func main() {
	log.SetFlags(log.Ltime)
	ctrllog.SetLogger(logr.Discard())
	o, err := parseFlags()
	if err == nil {
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
		err = run(ctx, o)
		stop()
	}
	if err != nil {
		log.Fatal(err)
	}
}

func parseFlags() (*options, error) {
	o := &options{}
	flag.StringVar(&o.provider, "provider", os.Getenv("CANDOR_PROVIDER"), "path of the provider binary (default $CANDOR_PROVIDER)")
	kinds := flag.String("kinds", "RuleAssociation,Connector", "kinds to measure")
	sizes := flag.String("sizes", "1000,10000", "sizes of the fleets")
	parts := flag.String("parts", strings.Join(allParts, ","), "parts to run")
	flag.DurationVar(&o.healthPoll, "health-poll", 30*time.Second, "the provider's --health-poll; a shorter one counts less idle CPU to each sweep")
	flag.IntVar(&o.sweeps, "sweeps", 4, "sweeps over which to measure a fleet at rest")
	flag.IntVar(&o.sample, "sample", 1000, "most objects to read for the baseline, and for the cost of a full read")
	flag.IntVar(&o.creates, "creates", 1000, "objects to create at once")
	flag.IntVar(&o.parallel, "parallel", 1, "fleets to measure at a time; more is quicker, but disturbs the figures")
	flag.Parse()

	if o.provider == "" {
		return nil, errors.New("no provider binary was named: run make bench, or pass -provider")
	}
	if o.healthPoll < time.Second || min(o.sweeps, o.sample, o.creates, o.parallel) < 1 {
		return nil, errors.New("-health-poll must be at least 1s, and -sweeps, -sample, -creates and -parallel at least 1")
	}
	for name := range strings.SplitSeq(*kinds, ",") {
		i := slices.IndexFunc(subjects, func(s *subject) bool { return s.name == name })
		if i < 0 {
			return nil, fmt.Errorf("-kinds has %q: use RuleAssociation or Connector", name)
		}
		o.subjects = append(o.subjects, subjects[i])
	}
	for text := range strings.SplitSeq(*sizes, ",") {
		n, err := strconv.Atoi(text)
		if err != nil || n < minFleet || n%len(regions) != 0 {
			return nil, fmt.Errorf("-sizes has %q: use a multiple of %d, at least %d", text, len(regions), minFleet)
		}
		o.sizes = append(o.sizes, n)
	}
	slices.Sort(o.sizes)
	o.parts = strings.Split(*parts, ",")
	for _, part := range o.parts {
		if !slices.Contains(allParts, part) {
			return nil, fmt.Errorf("-parts has %q: use some of %s", part, strings.Join(allParts, ","))
		}
	}
	return o, nil
}

func (o *options) runs(part string) bool { return slices.Contains(o.parts, part) }

// run measures each fleet in a sandbox of its own. It prints what it has even if
// a measurement fails.
func run(ctx context.Context, o *options) error {
	var group errgroup.Group
	group.SetLimit(o.parallel)
	var columns []*column
	add := func(s *subject, size int, measure func(*bed, context.Context) error) {
		c := &column{subject: s, size: size, figures: map[*figure]float64{}}
		columns = append(columns, c)
		group.Go(func() error {
			if c.err = withBed(ctx, o, c, measure); c.err != nil {
				c.err = fmt.Errorf("cannot measure %s: %w", c, c.err)
			}
			return nil
		})
	}
	for _, s := range o.subjects {
		if o.runs(partCreate) {
			add(s, o.creates, (*bed).measureCreates)
		}
	}
	for _, s := range o.subjects {
		for _, size := range o.sizes {
			if !slices.Equal(o.parts, []string{partCreate}) {
				add(s, size, (*bed).measureFleet)
			}
		}
	}
	errs := []error{group.Wait()}
	for _, c := range columns {
		errs = append(errs, c.err)
	}
	return errors.Join(append(errs, report(os.Stdout, o, columns))...)
}
