package moto

import (
	"bytes"
	"net/http"
	"strings"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
)

// tag is spelled one way by KMS, and another by Firehose and S3.
type tag struct{ Key, Value, TagKey, TagValue string }

func tagMap(tags []tag) map[string]string {
	if len(tags) == 0 {
		return nil
	}
	m := map[string]string{}
	for _, t := range tags {
		m[t.Key+t.TagKey] = t.Value + t.TagValue
	}
	return m
}

type kmsKey struct {
	ID          string `json:"KeyId"`
	Description string
	Tags        []tag
}

// serveKMS counts a key as deleted once its deletion is scheduled.
func serveKMS(c *cloud.Call) (*cloud.Response, error) {
	in, err := decode[kmsKey](c.Body)
	if err != nil {
		return nil, err
	}
	id := in.ID[strings.LastIndex(in.ID, "/")+1:]
	if c.Hidden(TypeKey, id) {
		return nil, cloud.Errorf(http.StatusBadRequest, "NotFoundException", "Key '%s' does not exist", in.ID)
	}
	// moto lets a key that is pending deletion be changed, and so revived.
	if c.Write && c.Operation != "CancelKeyDeletion" && (*cloud.State[pendingKeys](c.Tx))[id] {
		return nil, cloud.Errorf(http.StatusBadRequest, "KMSInvalidStateException", "%s is pending deletion.", c.ARN("kms", c.Region, "key/"+id))
	}
	// Several of moto's writes crash on a key's ARN.
	if c.Write && strings.Contains(in.ID, ":key/") {
		c.Body = bytes.Replace(c.Body, []byte(in.ID), []byte(id), 1)
	}
	return forward(c, func(reply *cloud.Response) error {
		switch c.Operation {
		case "CreateKey":
			out, err := decode[struct{ KeyMetadata kmsKey }](reply.Body)
			c.Created(cloud.Resource{Type: TypeKey, ID: out.KeyMetadata.ID, Name: in.Description, Tags: tagMap(in.Tags)}, "Enabled", true)
			return err
		case "EnableKey":
			c.Entered(TypeKey, id, "Enabled", true)
		case "DisableKey":
			c.Entered(TypeKey, id, "Disabled", false)
		case "ScheduleKeyDeletion":
			cloud.State[pendingKeys](c.Tx).set(id, true)
			c.Deleted(TypeKey, id)
		case "CancelKeyDeletion":
			cloud.State[pendingKeys](c.Tx).set(id, false)
			c.Created(cloud.Resource{Type: TypeKey, ID: id}, "Disabled", false)
		case "ListKeys":
			return dropFromList(reply, "Keys", func(k kmsKey) bool { return c.Hidden(TypeKey, k.ID) })
		}
		return nil
	})
}

type pendingKeys map[string]bool

func (p *pendingKeys) set(id string, pending bool) {
	if *p == nil {
		*p = pendingKeys{}
	}
	(*p)[id] = pending
}

func serveFirehose(c *cloud.Call) (*cloud.Response, error) {
	in, err := decode[struct {
		DeliveryStreamName string
		Tags               []tag
	}](c.Body)
	if err != nil {
		return nil, err
	}
	name := in.DeliveryStreamName
	if c.Hidden(TypeDeliveryStream, name) {
		return nil, cloud.Errorf(http.StatusBadRequest, "ResourceNotFoundException", "Firehose %s under account %s not found.", name, c.AccountID)
	}
	return forward(c, func(reply *cloud.Response) error {
		switch c.Operation {
		case "CreateDeliveryStream":
			c.Created(cloud.Resource{Type: TypeDeliveryStream, ID: name, Name: name, Tags: tagMap(in.Tags)}, "ACTIVE", true)
		case "DeleteDeliveryStream":
			c.Deleted(TypeDeliveryStream, name)
		case "ListDeliveryStreams":
			return dropFromList(reply, "DeliveryStreamNames", func(name string) bool { return c.Hidden(TypeDeliveryStream, name) })
		}
		return nil
	})
}
