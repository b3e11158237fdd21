package kafkaconnect

import (
	"strings"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/msk"
)

const createFailed = "CREATE_FAILED"

var plugins = msk.Kind[plugin]{Type: TypeCustomPlugin, Path: "custom-plugin", Usable: []string{msk.Active, msk.Updating}}

type pluginResource = msk.Resource[plugin]

type plugin struct {
	Name        string `json:"name"`
	Description string `json:"description"`
	ContentType string `json:"contentType"`
	Location    struct {
		S3 struct {
			Bucket  string `json:"bucketArn"`
			Key     string `json:"fileKey"`
			Version string `json:"objectVersion,omitempty"`
		} `json:"s3Location"`
	} `json:"location"`
	Tags map[string]string `json:"tags"`

	// digest is empty until the archive has been copied.
	digest string
}

func createPlugin(c *cloud.Call, in *plugin) (any, error) {
	bucket, ok := strings.CutPrefix(in.Location.S3.Bucket, "arn:aws:s3:::")
	if !ok || in.Location.S3.Key == "" {
		return nil, invalid("location", "specify the ARN of a bucket and a file key")
	}
	if in.ContentType != "JAR" && in.ContentType != "ZIP" {
		return nil, invalid("contentType", "it must be JAR or ZIP")
	}
	object := bucket + "/" + in.Location.S3.Key
	missing := c.Missing("s3.Bucket", bucket) || (c.Exists("s3.Bucket", bucket) && !c.Exists("s3.Object", object))
	if missing && switches(c.Tx).RefuseMissingObject {
		return nil, invalid("location", "s3://"+object+" does not exist")
	}
	if err := checkQuota(c, "custom plugins", plugins.Table(c.Tx, c.Region).Len()+1, 100); err != nil {
		return nil, err
	}
	r, err := plugins.Add(c.Tx, msk.Entry(c, in.Name, in.Tags), msk.Creating, *in)
	if err != nil {
		return nil, err
	}
	r.Then(CustomPluginCreate, func() {
		switch {
		case missing:
			r.Enter(createFailed, &msk.Reason{Code: "InvalidInput.S3ObjectNotFound", Message: "The object s3://" + object + " does not exist."})
		case !r.Finish(CustomPluginCreate, createFailed):
			r.Data.digest = cloud.RandomString(cloud.Hex, 32)
			r.Enter(msk.Active, nil)
		}
	})
	return cloud.Object{"customPluginArn": r.ARN, "customPluginState": r.State, "name": r.Name, "revision": 1}, nil
}

func deletePlugin(c *cloud.Call, r *pluginResource, _ *cloud.None) (any, error) {
	if c.InUse(r.ARN) {
		return nil, busy(c, "The custom plugin cannot be deleted because it is in use by one or more connectors.")
	}
	r.Delete(CustomPluginDelete, r.State)
	return cloud.Object{"customPluginArn": r.ARN, "customPluginState": r.State}, nil
}

func summarizePlugin(r *pluginResource) cloud.Object {
	p := &r.Data
	v := cloud.Object{"customPluginArn": r.ARN, "customPluginState": r.State, "name": r.Name, "creationTime": r.Created}
	if p.digest != "" {
		v["latestRevision"] = described(cloud.Object{
			"revision": 1, "creationTime": r.Created, "contentType": p.ContentType, "location": p.Location,
			"fileDescription": cloud.Object{"fileMd5": p.digest, "fileSize": 1024},
		}, "description", p.Description)
	}
	return described(v, "description", p.Description)
}

func describePlugin(r *pluginResource) cloud.Object {
	v := summarizePlugin(r)
	v["stateDescription"] = r.Reason
	return v
}
