package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
	"time"
)

// A column holds the figures of one fleet.
type column struct {
	subject *subject
	size    int
	figures map[*figure]float64
	err     error
}

func (c *column) String() string { return fmt.Sprintf("%d %ss", c.size, c.subject.name) }

// A figure is a row of the report.
type figure struct {
	name, format string
	// most returns the target for a fleet of some size, if there is one.
	most func(o *options, size int) (float64, bool)
}

func atMost(v float64) func(*options, int) (float64, bool) {
	// A small fleet has too few objects to share a process and a page.
	return func(_ *options, size int) (float64, bool) { return v, size >= 1000 }
}

var (
	restCalls    = &figure{"Cloud calls per object per sweep", "%.4f", atMost(0.02)}
	restCPU      = &figure{"CPU per object per sweep, ms", "%.4f", atMost(0.2)}
	sweepCPU     = &figure{"  without --poll, ms", "%.4f", nil}
	pollCPU      = &figure{"  for each --poll, ms", "%.2f", nil}
	restShare    = &figure{"  as a share of the baseline", "%.4f", atMost(1.0 / 30)}
	restGrowth   = &figure{"  as a multiple of the smallest fleet's", "%.2f", atMost(1.2)}
	restRequests = &figure{"API server requests at rest", "%.0f", atMost(0)}
	restMemory   = &figure{"Resident memory at rest, MiB", "%.0f", func(_ *options, size int) (float64, bool) {
		if size <= 1000 {
			return 150, true
		}
		return 400, size <= 10000
	}}

	readCalls   = &figure{"Cloud calls per full read", "%.2f", nil}
	readCPU     = &figure{"CPU per full read, ms", "%.1f", nil}
	readMemory  = &figure{"Peak memory during full reads, MiB", "%.0f", nil}
	hourlyCalls = &figure{"Calls per object per sweep, with hourly reads", "%.4f", nil}
	hourlyCPU   = &figure{"CPU per object per sweep, with hourly reads, ms", "%.4f", nil}
	hourlyShare = &figure{"  as a share of the baseline", "%.4f", nil}

	baselineCalls = &figure{"Baseline: calls per object per poll", "%.2f", nil}
	baselineCPU   = &figure{"Baseline: CPU per object per poll, ms", "%.1f", nil}

	failureDelay = &figure{"FAILED to Ready=False, worst case, s", "%.1f", func(o *options, _ int) (float64, bool) {
		return o.healthPoll.Seconds() + 2, true
	}}
	massFailureDelay = &figure{fmt.Sprintf("  when up to %d in a region fail at once, s", massFailure), "%.1f", nil}
	restartDelay     = &figure{"Restart to a full picture, s", "%.1f", nil}

	createAlone     = &figure{"One create alone: time to Ready, s", "%.1f", nil}
	createMedian    = &figure{"All at once: median time to Ready, s", "%.0f", nil}
	createLast      = &figure{"  longest time to Ready, s", "%.0f", nil}
	createCPU       = &figure{"  CPU per create, ms", "%.0f", nil}
	createCalls     = &figure{"  cloud calls per create", "%.1f", nil}
	createThrottled = &figure{"  of which throttled", "%.1f", nil}
	createRequests  = &figure{"  API server requests per create", "%.1f", nil}
	createMemory    = &figure{"  peak memory, MiB", "%.0f", nil}

	rows = []*figure{
		restCalls, restCPU, restShare, restGrowth, sweepCPU, pollCPU, restRequests, restMemory,
		readCalls, readCPU, readMemory, hourlyCalls, hourlyCPU, hourlyShare, baselineCalls, baselineCPU,
		failureDelay, massFailureDelay, restartDelay,
		createAlone, createMedian, createLast, createCPU, createCalls, createThrottled, createRequests, createMemory,
	}
)

// merge joins the columns of equal fleets, and works out the derived figures.
func merge(o *options, measured []*column) []*column {
	var columns []*column
	for _, s := range o.subjects {
		var smallest float64
		for _, size := range slices.Compact(slices.Sorted(slices.Values(append([]int{o.creates}, o.sizes...)))) {
			f := map[*figure]float64{}
			for _, c := range measured {
				if c.subject == s && c.size == size {
					maps.Copy(f, c.figures)
				}
			}
			if len(f) > 0 {
				columns = append(columns, &column{subject: s, size: size, figures: f})
			}
			if f[restCPU] == 0 {
				continue
			}
			derive(o, f)
			if smallest == 0 {
				smallest = f[restCPU]
			} else {
				f[restGrowth] = f[restCPU] / smallest
			}
		}
	}
	return columns
}

func derive(o *options, f map[*figure]float64) {
	if f[readCPU] > 0 {
		sweeps := float64(time.Hour / o.healthPoll)
		f[hourlyCalls], f[hourlyCPU] = f[restCalls]+f[readCalls]/sweeps, f[restCPU]+f[readCPU]/sweeps
	}
	for share, cpu := range map[*figure]*figure{restShare: restCPU, hourlyShare: hourlyCPU} {
		if f[cpu] > 0 && f[baselineCPU] > 0 {
			f[share] = f[cpu] / f[baselineCPU]
		}
	}
}

// report prints the table, and returns an error if a target was missed.
func report(w io.Writer, o *options, measured []*column) error {
	columns := merge(o, measured)
	lines := []string{""}
	for _, c := range columns {
		lines[0] += "\t" + c.String()
	}
	missed := 0
	for _, row := range rows {
		line, filled := row.name, false
		for _, c := range columns {
			value, ok := c.figures[row]
			if line += "\t"; !ok {
				continue
			}
			verdict, met := row.judge(o, c, value)
			line, filled = line+fmt.Sprintf(row.format, value)+verdict, true
			if !met {
				missed++
			}
		}
		if filled {
			lines = append(lines, line)
		}
	}
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	if _, err := fmt.Fprintf(table, "\n%s\n\nHealth poll %s; %d regions; %s.\n", strings.Join(lines, "\n"), o.healthPoll, len(regions), machine()); err != nil {
		return err
	}
	if err := table.Flush(); err != nil || missed == 0 {
		return err
	}
	return fmt.Errorf("%d figures miss their targets", missed)
}

func (f *figure) judge(o *options, c *column, value float64) (verdict string, met bool) {
	if f.most == nil || !c.subject.targeted {
		return "", true
	}
	switch most, ok := f.most(o, c.size); {
	case !ok:
		return "", true
	case value <= most:
		return fmt.Sprintf(" (ok: <= %.3g)", most), true
	default:
		return fmt.Sprintf(" (MISSED: > %.3g)", most), false
	}
}
