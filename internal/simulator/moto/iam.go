package moto

import (
	"net/http"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
)

func serveIAM(c *cloud.Call) (*cloud.Response, error) {
	role, name := c.Form.Get("RoleName"), c.Form.Get("PolicyName")
	policy := role + ":" + name
	if c.Hidden(TypeRole, role) || c.Hidden(TypeRolePolicy, policy) {
		return nil, cloud.Errorf(http.StatusNotFound, "NoSuchEntity", "The role or policy cannot be found.")
	}
	return forward(c, func(*cloud.Response) error {
		switch c.Operation {
		case "CreateRole":
			c.Created(cloud.Resource{Type: TypeRole, ID: role, Name: role, Tags: cloud.FormTags(c.Form, "Tags.member")}, "", true)
		case "DeleteRole":
			c.Deleted(TypeRole, role)
		case "PutRolePolicy":
			c.Created(cloud.Resource{Type: TypeRolePolicy, ID: policy, Name: name}, "", true)
		case "DeleteRolePolicy":
			c.Deleted(TypeRolePolicy, policy)
		}
		return nil
	})
}
