package mwaaserverless

import (
	"cmp"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/moto"
)

// placeholder is the definition in a bucket that the account never held.
const placeholder = "example:\n  dag_id: example\n  schedule: \"0 6 * * *\"\n"

var (
	namePattern     = regexp.MustCompile(`^[a-zA-Z0-9][a-zA-Z0-9._-]{0,254}$`)
	tokenPattern    = regexp.MustCompile(`^[!-~]{0,128}$`)
	rolePattern     = regexp.MustCompile(`^arn:aws[a-z-]*:iam::\d{12}:role/.+$`)
	schedulePattern = regexp.MustCompile(`(?m)^\s*schedule: *["']?([^"'\n]+)`)
)

// Settings are what each version has of its own.
type Settings struct {
	RoleARN              string   `json:"RoleArn"`
	DefinitionS3Location Location `json:",omitzero"`
	Code                 *Code    `json:",omitempty"`
	Description          *string  `json:",omitempty"`
	LoggingConfiguration *Logging `json:",omitempty"`
	NetworkConfiguration *Network `json:",omitempty"`
	EngineVersion        *int     `json:",omitempty"`
	TriggerMode          *string  `json:",omitempty"`
}

// A Location is an object in S3.
type Location struct {
	Bucket, ObjectKey string
	VersionID         string `json:"VersionId,omitempty"`
}

// resolved names the version that S3 gives an object in an unversioned bucket.
func (l Location) resolved() Location {
	l.VersionID = cmp.Or(l.VersionID, "null")
	return l
}

// Code says where a workflow's code is.
type Code struct{ S3Location Location }

// Logging says where its logs go.
type Logging struct{ LogGroupName string }

// Network says where its tasks run.
type Network struct {
	SecurityGroupIDs []string `json:"SecurityGroupIds"`
	SubnetIDs        []string `json:"SubnetIds"`
}

// A Version is the result of one create or update.
type Version struct {
	Settings
	ID string
	// Definition is the file as it was at that moment.
	Definition string

	made time.Time
}

// push adds a version, with the service's defaults.
func (w *Workflow) push(tx *cloud.Tx, v Version) {
	v.ID, v.made = cloud.RandomString(cloud.Hex, 32), tx.Now()
	v.TriggerMode = cmp.Or(v.TriggerMode, new("scheduled"))
	v.LoggingConfiguration = cmp.Or(v.LoggingConfiguration, &Logging{"/aws/mwaa-serverless/" + w.ARN[strings.LastIndex(w.ARN, "/")+1:] + "/"})
	w.Versions = append(w.Versions, v)
}

func (s *Settings) inherit(old Settings) {
	s.Code = cmp.Or(s.Code, old.Code)
	s.Description = cmp.Or(s.Description, old.Description)
	s.LoggingConfiguration = cmp.Or(s.LoggingConfiguration, old.LoggingConfiguration)
	s.NetworkConfiguration = cmp.Or(s.NetworkConfiguration, old.NetworkConfiguration)
	s.EngineVersion = cmp.Or(s.EngineVersion, old.EngineVersion)
	s.TriggerMode = cmp.Or(s.TriggerMode, old.TriggerMode)
}

func invalid(field, problem string) error {
	e := cloud.Errorf(http.StatusBadRequest, "ValidationException", "1 validation error detected")
	e.Fields = cloud.Object{"Reason": "fieldValidationFailed", "FieldList": []cloud.Object{{"Name": field, "Message": problem}}}
	return e
}

func (in *request) validateCreate() error {
	switch e := in.EncryptionConfiguration; {
	case !namePattern.MatchString(in.Name):
		return invalid("Name", "must match "+namePattern.String())
	case !tokenPattern.MatchString(in.ClientToken):
		return invalid("ClientToken", "must match "+tokenPattern.String())
	case e != nil && e.Type == "CUSTOMER_MANAGED_KEY" && e.KMSKeyID == "":
		return invalid("EncryptionConfiguration.KmsKeyId", "is required with CUSTOMER_MANAGED_KEY")
	}
	return validateTags(in.Tags)
}

func validateTags(tags map[string]string) error {
	for key, value := range tags {
		if len(tags) > maxTags || key == "" || len(key) > 128 || len(value) > 256 {
			return invalid("Tags", "must be at most 50, with keys of 1 to 128 characters and values of up to 256")
		}
	}
	return nil
}

func (s Settings) validate(c *cloud.Call) error {
	network := cmp.Or(s.NetworkConfiguration, &Network{})
	anyBad := func(ids []string, prefix, typ string) bool {
		return slices.ContainsFunc(ids, func(id string) bool { return !strings.HasPrefix(id, prefix) || c.Missing(typ, id) })
	}
	switch {
	case !rolePattern.MatchString(s.RoleARN):
		return invalid("RoleArn", "must be the ARN of an IAM role")
	case c.Missing(moto.TypeRole, s.RoleARN[strings.LastIndex(s.RoleARN, "/")+1:]):
		return invalid("RoleArn", "the role cannot be assumed")
	case s.Description != nil && (*s.Description == "" || len(*s.Description) > 1024):
		return invalid("Description", "must have from 1 to 1024 characters")
	case s.TriggerMode != nil && (*s.TriggerMode == "" || len(*s.TriggerMode) > 255):
		return invalid("TriggerMode", "must have from 1 to 255 characters")
	case s.EngineVersion != nil && *s.EngineVersion != 1:
		return invalid("EngineVersion", "must be one of [1]")
	case anyBad(network.SecurityGroupIDs, "sg-", moto.TypeSecurityGroup):
		return invalid("NetworkConfiguration.SecurityGroupIds", "must name security groups that exist")
	case anyBad(network.SubnetIDs, "subnet-", moto.TypeSubnet):
		return invalid("NetworkConfiguration.SubnetIds", "must name subnets that exist")
	}
	return nil
}

// snapshot checks settings and copies the definition. It releases the lock.
func snapshot(c *cloud.Call, s Settings) (Version, error) {
	if err := s.validate(c); err != nil {
		return Version{}, err
	}
	if s.Code != nil {
		if _, err := fetch(c, "Code.S3Location", s.Code.S3Location); err != nil {
			return Version{}, err
		}
	}
	definition, err := fetch(c, "DefinitionS3Location", s.DefinitionS3Location)
	return Version{Settings: s, Definition: definition}, err
}

func fetch(c *cloud.Call, field string, l Location) (string, error) {
	unreadable := invalid(field, "cannot read s3://"+l.Bucket+"/"+l.ObjectKey)
	if l.Bucket == "" || l.ObjectKey == "" || c.Missing(moto.TypeBucket, l.Bucket) {
		return "", unreadable
	}
	if !c.Exists(moto.TypeBucket, l.Bucket) {
		return placeholder, nil
	}
	u := url.URL{Path: "/" + l.Bucket + "/" + l.ObjectKey}
	if l.VersionID != "" {
		u.RawQuery = url.Values{"versionId": {l.VersionID}}.Encode()
	}
	reply, err := c.AskS3(http.MethodGet, u.RequestURI())
	if err != nil {
		return "", err
	}
	if !reply.OK() {
		return "", unreadable
	}
	return string(reply.Body), nil
}
