package moto

import (
	"net/http"
	"slices"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
)

// A logGroup is kept here for its key, which moto cannot change.
type logGroup struct {
	Name string            `json:"logGroupName"`
	Key  string            `json:"kmsKeyId"`
	Tags map[string]string `json:"tags"`
}

func serveLogs(c *cloud.Call) (*cloud.Response, error) {
	in, err := decode[logGroup](c.Body)
	if err != nil {
		return nil, err
	}
	groups := cloud.Regional[cloud.Table[logGroup]](c.Tx, c.Region)
	if c.Operation == "AssociateKmsKey" || c.Operation == "DisassociateKmsKey" {
		g := groups.Get(in.Name)
		if g == nil {
			return nil, cloud.Errorf(http.StatusBadRequest, "ResourceNotFoundException", "The specified log group does not exist.")
		}
		g.Key = in.Key
		return cloud.JSON(cloud.None{})
	}
	return forward(c, func(reply *cloud.Response) error {
		switch c.Operation {
		case "CreateLogGroup":
			groups.Put(in.Name, &in)
			c.Created(cloud.Resource{Type: TypeLogGroup, ID: in.Name, Name: in.Name, Tags: in.Tags}, "", true)
		case "DeleteLogGroup":
			groups.Delete(in.Name)
			c.Deleted(TypeLogGroup, in.Name)
		case "DescribeLogGroups":
			return editList(reply, "logGroups", func(list []cloud.Object) []cloud.Object {
				return slices.DeleteFunc(list, func(item cloud.Object) bool {
					name, _ := item["logGroupName"].(string)
					delete(item, "kmsKeyId")
					if g := groups.Get(name); g != nil && g.Key != "" {
						item["kmsKeyId"] = g.Key
					}
					return c.Hidden(TypeLogGroup, name)
				})
			})
		}
		return nil
	})
}
