package console

import (
	"fmt"
	"sync/atomic"
	"time"
)

const (
	// quietFor keeps short runs free of progress.
	quietFor = 2 * time.Second
	// logEvery paces progress where it cannot be overwritten.
	logEvery    = 5 * time.Second
	redrawEvery = 200 * time.Millisecond
)

// Progress shows how far a long job has come. The total is zero if it is not
// known. Call step as items are done, from any goroutine, and stop at the end.
func (c *Console) Progress(doing string, total int) (step func(n int), stop func()) {
	var done atomic.Int64
	quit, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		timer := time.NewTimer(quietFor)
		defer timer.Stop()
		for {
			select {
			case <-quit:
				return
			case <-timer.C:
			}
			line := fmt.Sprintf("%s: %d so far", doing, done.Load())
			if total > 0 {
				line = fmt.Sprintf("%s: %d of %d", doing, done.Load(), total)
			}
			timer.Reset(c.showProgress(line))
		}
	}()
	return func(n int) { done.Add(int64(n)) }, func() {
		close(quit)
		<-stopped
		c.mu.Lock()
		defer c.mu.Unlock()
		c.eraseProgress()
	}
}

func (c *Console) showProgress(line string) (next time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.errTerminal {
		fmt.Fprintln(c.Err, line)
		return logEvery
	}
	c.eraseProgress()
	fmt.Fprint(c.Err, line)
	c.counting = true
	return redrawEvery
}

func (c *Console) eraseProgress() {
	if c.counting {
		fmt.Fprint(c.Err, "\r\x1b[K")
		c.counting = false
	}
}
