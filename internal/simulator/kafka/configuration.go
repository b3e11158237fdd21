package kafka

import (
	"fmt"
	"strconv"
	"time"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/msk"
)

var (
	configurations = msk.Kind[configuration]{Type: TypeConfiguration, Path: "configuration", Usable: []string{msk.Active}}

	// MSK does not answer NotFoundException about a configuration.
	errNoConfiguration = msk.BadRequest("Configuration ARN does not exist.")
	errNoRevision      = msk.BadRequest("The configuration has no such revision.")
)

type configurationResource = msk.Resource[configuration]

type configuration struct {
	description string
	versions    []string
	revisions   []revision
}

type revision struct {
	Revision    int
	Created     time.Time
	Description string
	Properties  []byte
}

type configurationInput struct {
	Name        string   `json:"name"`
	Description string   `json:"description"`
	Versions    []string `json:"kafkaVersions"`
	Properties  []byte   `json:"serverProperties"`
}

func (in *configurationInput) revision(c *cloud.Call, n int) revision {
	return revision{Revision: n, Created: c.Now().UTC(), Description: in.Description, Properties: in.Properties}
}

func onConfiguration(f func(*cloud.Call, *configurationResource, *configurationInput) (any, error)) cloud.Handler {
	return cloud.Handle(func(c *cloud.Call, in *configurationInput) (any, error) {
		r, err := configurations.Get(c, c.Params["arn"])
		if err != nil {
			return nil, errNoConfiguration
		}
		return f(c, r, in)
	})
}

func createConfiguration(c *cloud.Call, in *configurationInput) (any, error) {
	data := configuration{description: in.Description, versions: in.Versions, revisions: []revision{in.revision(c, 1)}}
	r, err := configurations.Add(c.Tx, msk.Entry(c, in.Name, nil), msk.Active, data)
	if err != nil {
		return nil, err
	}
	return viewConfiguration(r), nil
}

func describeConfiguration(_ *cloud.Call, r *configurationResource, _ *configurationInput) (any, error) {
	return viewConfiguration(r), nil
}

func updateConfiguration(c *cloud.Call, r *configurationResource, in *configurationInput) (any, error) {
	if !r.Usable() {
		return nil, msk.BadRequest("You can't update a configuration in %s state.", r.State)
	}
	r.Data.revisions = append(r.Data.revisions, in.revision(c, len(r.Data.revisions)+1))
	return viewConfiguration(r), nil
}

func deleteConfiguration(c *cloud.Call, r *configurationResource, _ *configurationInput) (any, error) {
	for _, user := range clusters.Table(c.Tx, c.Region).All() {
		if ref := user.Data.Configuration; ref != nil && ref.ARN == r.ARN {
			return nil, msk.BadRequest("Configuration is in use by one or more clusters. Dissociate the configuration from the clusters.")
		}
	}
	r.Delete(ConfigurationDelete, "DELETE_FAILED")
	return cloud.Object{"arn": r.ARN, "state": r.State}, nil
}

func describeRevision(c *cloud.Call, r *configurationResource, _ *configurationInput) (any, error) {
	n, err := strconv.Atoi(c.Params["revision"])
	if err != nil || n < 1 || n > len(r.Data.revisions) {
		return nil, errNoRevision
	}
	v := viewRevision(&r.Data.revisions[n-1])
	v["arn"], v["serverProperties"] = r.ARN, r.Data.revisions[n-1].Properties
	return v, nil
}

func listRevisions(c *cloud.Call, r *configurationResource, _ *configurationInput) (any, error) {
	var t cloud.Table[revision]
	for i := range r.Data.revisions {
		t.Put(fmt.Sprintf("%09d", i), &r.Data.revisions[i])
	}
	return msk.Page(c, &t, "revisions", nil, viewRevision)
}

func viewRevision(r *revision) cloud.Object {
	return cloud.Object{"revision": r.Revision, "creationTime": r.Created, "description": r.Description}
}

func viewConfiguration(r *configurationResource) cloud.Object {
	return cloud.Object{
		"arn": r.ARN, "name": r.Name, "state": r.State, "creationTime": r.Created,
		"description": r.Data.description, "kafkaVersions": r.Data.versions,
		"latestRevision": viewRevision(&r.Data.revisions[len(r.Data.revisions)-1]),
	}
}
