package cloud

import (
	"slices"
	"time"
)

// Outcomes of a call, besides the code of the error that it was answered with.
const (
	// OutcomePending is a call that has not been answered yet.
	OutcomePending = "Pending"
	// OutcomeOK is a call that succeeded.
	OutcomeOK = "OK"
	// OutcomeDropped is a call that was abandoned before it took effect.
	OutcomeDropped = "Dropped"
)

// A Record is one call in the log.
type Record struct {
	At         time.Time
	Service    string
	Operation  string
	Region     string
	AccessKey  string
	Invocation string
	Write      bool
	// URL is the path and query, unescaped.
	URL string
	// Body is kept for writes only.
	Body string
	// Outcome is an Outcome constant or an error code. A call whose reply was
	// lost has the outcome that the client never saw.
	Outcome string
	// Fault is the effect that was injected, if any.
	Fault Effect
}

// String names the call in a test's failure.
func (r Record) String() string { return r.Service + ":" + r.Operation + " " + r.Outcome }

// Calls returns the calls that match, oldest first. Contains does not see the
// bodies of reads.
func (a *Account) Calls(m Match) []Record {
	return get(a, func(tx *Tx) (out []Record) {
		for _, r := range tx.calls {
			if m.matches(r, r.Body) {
				out = append(out, *r)
			}
		}
		return out
	})
}

// Count returns the number of calls that match.
func (a *Account) Count(m Match) int {
	return get(a, func(tx *Tx) (n int) {
		for _, r := range tx.calls {
			if m.matches(r, r.Body) {
				n++
			}
		}
		return n
	})
}

// Counts returns the number of calls that match, by "service:Operation".
func (a *Account) Counts(m Match) map[string]int {
	counts := map[string]int{}
	for _, r := range a.Calls(m) {
		counts[r.Service+":"+r.Operation]++
	}
	return counts
}

// ResetCalls empties the call log.
func (a *Account) ResetCalls() { a.Do(func(tx *Tx) { tx.calls = nil }) }

// maxRecords bounds the log of a sandbox that is left running.
const maxRecords = 500_000

func (tx *Tx) log(c *Call) *Record {
	if len(tx.calls) >= maxRecords {
		tx.calls = slices.Delete(tx.calls, 0, maxRecords/2)
	}
	r := &Record{
		At: tx.Now(), Service: c.Service, Operation: c.Operation, Region: c.Region, AccessKey: c.AccessKey,
		Invocation: c.Invocation, Write: c.Write, URL: c.url(), Outcome: OutcomePending,
	}
	if c.Write {
		r.Body = string(c.Body)
	}
	tx.calls = append(tx.calls, r)
	return r
}
