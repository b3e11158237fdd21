package msk

import (
	"maps"
	"strings"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
)

type tagged struct {
	Tags map[string]string `json:"tags"`
}

// TagOperations returns the three tagging calls.
func TagOperations() []cloud.Operation {
	on := func(f func(*cloud.Call, *Meta, *tagged) error) cloud.Handler {
		return cloud.Handle(func(c *cloud.Call, body *tagged) (any, error) {
			m, err := visible(c, c.Params["arn"])
			if err != nil {
				return nil, err
			}
			return body, f(c, m, body)
		})
	}
	return []cloud.Operation{
		{Name: "ListTagsForResource", Route: "GET /v1/tags/{arn}", Handler: on(func(_ *cloud.Call, m *Meta, out *tagged) error {
			out.Tags = m.Tags
			return nil
		})},
		{Name: "TagResource", Route: "POST /v1/tags/{arn}", Handler: on(func(_ *cloud.Call, m *Meta, in *tagged) error {
			all := maps.Clone(m.Tags)
			maps.Copy(all, in.Tags)
			if err := checkTags(all); err != nil {
				return err
			}
			m.Tags = all
			return nil
		})},
		{Name: "UntagResource", Route: "DELETE /v1/tags/{arn}", Handler: on(func(c *cloud.Call, m *Meta, _ *tagged) error {
			for _, key := range c.Request.URL.Query()["tagKeys"] {
				delete(m.Tags, key)
			}
			return nil
		})},
	}
}

func checkTags(tags map[string]string) error {
	if len(tags) > 200 {
		return BadRequest("Invalid parameter tags: a resource can have at most 200.")
	}
	for k, v := range tags {
		if k == "" || len(k) > 128 || len(v) > 256 || strings.HasPrefix(k, "aws:") {
			return BadRequest("Invalid parameter tags: keys have 1 to 128 characters and no aws: prefix, and values at most 256.")
		}
	}
	return nil
}
