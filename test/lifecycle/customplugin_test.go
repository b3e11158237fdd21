package lifecycle

import (
	"fmt"
	"testing"

	"github.com/provider-candor/provider-candor/internal/simulator/kafkaconnect"
	"github.com/provider-candor/provider-candor/test/harness"
)

var pluginManifest = manifestOf("kafkaconnect/CustomPlugin", "code",
	`name: code, contentType: ZIP, location: {s3: {bucketArn: "arn:aws:s3:::code", fileKey: code.zip}}`)

// AWS does not say at which point it finds out that the archive is missing.
func TestCustomPluginWithNoArchive(t *testing.T) {
	t.Parallel()
	const why = "s3://code/code.zip does not exist"
	cases := map[string]struct {
		switches kafkaconnect.Switches
		want     harness.Check
	}{
		"Fails":     {want: harness.All(hasFailed, harness.Message("Ready", "CREATE_FAILED", why))},
		"IsRefused": {kafkaconnect.Switches{RefuseMissingObject: true}, harness.All(outOfSync, harness.Message("Synced", why))},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			h := harness.New(t)
			h.Cloud.Strict()
			kafkaconnect.In(h.Cloud).Set(tc.switches)
			o := h.Apply(pluginManifest)
			o.Wait(tc.want)
			o.Record().Never(harness.Ready)
			o.Delete()
			o.WaitGone()
			h.ExpectEmptyCloud()
		})
	}
}

// MSK Connect reports a full quota as throttling, which the plugin retries by itself.
func TestFullQuotaIsExplainedAndNotFinal(t *testing.T) {
	h := harness.New(t)
	connect := kafkaconnect.In(h.Cloud)
	connect.Set(kafkaconnect.Switches{Quotas: true})
	var last string
	for i := range 100 {
		last = connect.SeedPlugin("us-east-1", fmt.Sprint("other-", i), nil)
	}
	o := h.Apply(pluginManifest)
	o.Wait(outOfSync, harness.Message("Synced", "limit of 100 custom plugins"))

	if err := connect.Remove(last); err != nil {
		t.Fatal(err)
	}
	o.Wait(harness.Settled)
	expectLiving(t, h, kafkaconnect.TypeCustomPlugin, 100)
}
