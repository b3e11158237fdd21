package main

import (
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/prometheus/procfs"
)

// millisecondsPerTick is the unit of CPU times in /proc.
const millisecondsPerTick = 10

// A usage is what processes have spent and what they hold.
type usage struct {
	// milliseconds is user and system CPU time.
	milliseconds float64
	// mebibytes is resident memory, mapped files included.
	mebibytes float64
}

func (u *usage) add(s procfs.ProcStat) {
	u.milliseconds += (float64(s.UTime+s.STime) + float64(s.CUTime+s.CSTime)) * millisecondsPerTick
	u.mebibytes += float64(s.ResidentMemory()) / (1 << 20)
}

// processes returns those that keep accepts.
func processes(keep func(procfs.ProcStat) bool) ([]procfs.ProcStat, error) {
	all, err := procfs.AllProcs()
	if err != nil {
		return nil, fmt.Errorf("cannot read /proc, so the benchmark needs Linux: %w", err)
	}
	var kept []procfs.ProcStat
	for _, p := range all {
		// A process that cannot be read has just ended.
		if s, err := p.Stat(); err == nil && keep(s) {
			kept = append(kept, s)
		}
	}
	return kept, nil
}

func total(keep func(procfs.ProcStat) bool) (usage, error) {
	var u usage
	found, err := processes(keep)
	for _, s := range found {
		u.add(s)
	}
	return u, err
}

// usageOf adds up a process and its children, both living and ended.
func usageOf(pid int) (usage, error) {
	return total(func(s procfs.ProcStat) bool { return s.PID == pid || s.PPID == pid })
}

// ownPluginUsage is that of the plugin that the benchmark itself runs.
func ownPluginUsage() (usage, error) {
	return total(func(s procfs.ProcStat) bool { return s.PPID == os.Getpid() && strings.HasPrefix(s.Comm, "terraform") })
}

// watchMemory samples a process and its children until peak is called.
func watchMemory(pid int) (peak func() float64) {
	stop, result := make(chan struct{}), make(chan float64)
	go func() {
		var most float64
		for tick := time.Tick(time.Second / 2); ; {
			if u, err := usageOf(pid); err == nil {
				most = max(most, u.mebibytes)
			}
			select {
			case <-tick:
			case <-stop:
				result <- most
				return
			}
		}
	}()
	return func() float64 {
		close(stop)
		return <-result
	}
}

// machine describes the hardware, and how busy it has been.
func machine() string {
	fs, err := procfs.NewDefaultFS()
	if err != nil {
		return err.Error()
	}
	cpus, err := fs.CPUInfo()
	if err != nil || len(cpus) == 0 {
		return "unknown processors"
	}
	text := fmt.Sprintf("%d cores of %s", len(cpus), cpus[0].ModelName)
	if load, err := fs.LoadAvg(); err == nil {
		text += fmt.Sprintf(", load average %.1f over the last 15 minutes", load.Load15)
	}
	return text
}
