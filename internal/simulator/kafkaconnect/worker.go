package kafkaconnect

import (
	"encoding/base64"
	"regexp"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/msk"
)

var (
	workers = msk.Kind[worker]{Type: TypeWorkerConfiguration, Path: "worker-configuration", Usable: []string{msk.Active}}

	keyConverter   = regexp.MustCompile(`(?m)^\s*key\.converter\s*[=:]`)
	valueConverter = regexp.MustCompile(`(?m)^\s*value\.converter\s*[=:]`)
)

type workerResource = msk.Resource[worker]

type worker struct {
	Name        string            `json:"name"`
	Description string            `json:"description"`
	Properties  string            `json:"propertiesFileContent"`
	Tags        map[string]string `json:"tags"`
}

func createWorker(c *cloud.Call, in *worker) (any, error) {
	text, err := base64.StdEncoding.DecodeString(in.Properties)
	if err != nil {
		return nil, invalid("propertiesFileContent", "it must be base64")
	}
	if !keyConverter.Match(text) || !valueConverter.Match(text) {
		return nil, invalid("propertiesFileContent", "key.converter and value.converter are required")
	}
	if err := checkQuota(c, "worker configurations", workers.Table(c.Tx, c.Region).Len()+1, 100); err != nil {
		return nil, err
	}
	r, err := workers.Add(c.Tx, msk.Entry(c, in.Name, in.Tags), msk.Active, *in)
	if err != nil {
		return nil, err
	}
	return summarizeWorker(r), nil
}

func deleteWorker(c *cloud.Call, r *workerResource, _ *cloud.None) (any, error) {
	if c.InUse(r.ARN) {
		return nil, busy(c, "The worker configuration cannot be deleted because it is in use by one or more connectors.")
	}
	r.Delete(WorkerConfigurationDelete, msk.Active)
	return summarizeWorker(r), nil
}

func workerRevision(r *workerResource) cloud.Object {
	return described(cloud.Object{"revision": 1, "creationTime": r.Created}, "description", r.Data.Description)
}

func summarizeWorker(r *workerResource) cloud.Object {
	return described(cloud.Object{
		"workerConfigurationArn": r.ARN, "workerConfigurationState": r.State, "name": r.Name,
		"creationTime": r.Created, "latestRevision": workerRevision(r),
	}, "description", r.Data.Description)
}

func describeWorker(r *workerResource) cloud.Object {
	v, revision := summarizeWorker(r), workerRevision(r)
	revision["propertiesFileContent"] = r.Data.Properties
	v["latestRevision"] = revision
	return v
}
