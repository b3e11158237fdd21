package campaign

import (
	"slices"
	"time"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/kafka"
	"github.com/provider-candor/provider-candor/internal/simulator/kafkaconnect"
	"github.com/provider-candor/provider-candor/internal/simulator/msk"
	"github.com/provider-candor/provider-candor/internal/simulator/resolver"
)

const (
	killProvider = "ProviderKill"
	killPlugin   = "PluginKill"
)

// holds are the moments in a write at which a kill is aimed. A write in transit
// takes effect late: after a provider kill, once its successor is running.
var holds = []cloud.Effect{cloud.HoldBefore, cloud.HoldInTransit, cloud.HoldAfter}

// storm puts the random faults in force. Writes are few, so they are hit harder.
func (c *campaign) storm() {
	writes, reads := cloud.Match{Writes: true}, cloud.Match{Reads: true}
	for _, f := range []cloud.Fault{
		{Match: writes, Effect: cloud.LoseReply, Probability: 0.25},
		{Match: writes, Effect: cloud.Throttle, Probability: 0.1},
		{Match: writes, Effect: cloud.ServerError, Probability: 0.1},
		{Match: reads, Effect: cloud.Throttle, Probability: 0.02},
		{Match: reads, Effect: cloud.ServerError, Probability: 0.02},
		{Match: reads, Effect: cloud.LoseReply, Probability: 0.01},
		{Match: reads, Effect: cloud.Replay, Probability: 0.04},
		{Match: reads, Effect: cloud.Invisible, Probability: 0.3},
	} {
		f.Seed = c.dice.Uint64()
		c.weather = append(c.weather, c.h.Cloud.Inject(f))
	}
}

func (c *campaign) calm() {
	for _, in := range c.weather {
		in.Remove()
	}
}

func (c *campaign) injected() int {
	n := c.kills[killProvider] + c.kills[killPlugin]
	for _, in := range c.weather {
		n += in.Hits()
	}
	return n
}

// kill ends a process in the middle of the next write, or anywhere if none comes.
func (c *campaign) kill(victim string, pick int) {
	hold := c.h.Cloud.Inject(cloud.Fault{Match: cloud.Match{Writes: true}, Effect: holds[pick%len(holds)], Times: 1})
	defer hold.Remove()
	select {
	case <-hold.Reached():
	case <-time.After(2 * time.Second):
	}

	from := c.h.Cloud.Now()
	if victim == killPlugin {
		if c.h.Provider.KillPlugins() == 0 {
			return
		}
	} else {
		c.h.Provider.Restart()
		c.downtime = append(c.downtime, span{from, c.h.Cloud.Now()})
	}
	c.kills[victim]++
	c.t.Logf("%s %s", stamp(from), victim)
}

// breakOne makes a serving resource fail, as the cloud may at any time.
func (c *campaign) breakOne(live []*stack, pick int) {
	e := c.evidence()
	for i := range live {
		for _, o := range live[(pick+i)%len(live)].subjects {
			own := e.resourcesOf(o)
			at := slices.IndexFunc(own, func(r cloud.Resource) bool { return r.UsableAt(e.now) })
			if at >= 0 && c.breakResource(own[at]) {
				o.broken = true
				c.moves["break"]++
				return
			}
		}
	}
}

func (c *campaign) breakResource(r cloud.Resource) bool {
	switch r.Type {
	case kafkaconnect.TypeConnector, kafka.TypeCluster:
		return kafka.In(c.h.Cloud).Fail(r.ID, msk.Reason{Code: "Campaign", Message: "It broke."}) == nil
	case resolver.AssociationType:
		resolver.In(c.h.Cloud, region).SetStatus(r.ID, "FAILED", "It broke.")
		return true
	}
	return false
}
