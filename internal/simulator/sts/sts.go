// Package sts simulates the AWS Security Token Service. Any role of any
// account can be assumed, unless a test restricts it.
package sts

import (
	"cmp"
	"encoding/xml"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
)

var (
	roleARN     = regexp.MustCompile(`^arn:aws:iam::(\d{12}):role/(?:.*/)?([\w+=,.@-]+)$`)
	sessionName = regexp.MustCompile(`^[\w+=,.@-]{2,64}$`)
)

// An Assumption is one successful AssumeRole or AssumeRoleWithWebIdentity.
type Assumption struct {
	RoleARN     string
	SessionName string
	ExternalID  string
	// Caller is the principal that asked, and is empty for a web identity.
	Caller            string
	WebIdentityToken  string
	Tags              map[string]string
	TransitiveTagKeys []string
	// AccessKeyID is the key that was issued.
	AccessKeyID string
}

// Trust is what a role asks of those who assume it. Empty fields ask nothing.
type Trust struct {
	ExternalID       string
	WebIdentityToken string
	// AccountID is the account that the caller must be in.
	AccountID string
}

type state struct {
	lifetime    time.Duration
	trust       map[string]Trust
	assumptions []Assumption
}

// Controls steer the roles of one account.
type Controls struct{ account *cloud.Account }

// In returns the controls for the roles that belong to an account.
func In(a *cloud.Account) Controls { return Controls{a} }

// SetLifetime sets how long credentials last, whatever their caller asks for.
func (c Controls) SetLifetime(d time.Duration) {
	c.account.Do(func(tx *cloud.Tx) { cloud.State[state](tx).lifetime = d })
}

// Restrict sets a role's trust policy.
func (c Controls) Restrict(roleARN string, t Trust) {
	c.account.Do(func(tx *cloud.Tx) {
		s := cloud.State[state](tx)
		if s.trust == nil {
			s.trust = map[string]Trust{}
		}
		s.trust[roleARN] = t
	})
}

// Assumptions returns each time that a role was assumed, oldest first.
func (c Controls) Assumptions() (out []Assumption) {
	c.account.Do(func(tx *cloud.Tx) { out = slices.Clone(cloud.State[state](tx).assumptions) })
	return out
}

const webIdentity = "AssumeRoleWithWebIdentity"

type service struct{ cloud.API }

// New returns the service.
func New() cloud.Service {
	return &service{cloud.API{Name: "sts", Operations: []cloud.Operation{
		{Name: "GetCallerIdentity", Handler: getCallerIdentity},
		{Name: "AssumeRole", Handler: assume},
		{Name: webIdentity, Handler: assume},
	}}}
}

// Claim books a web identity's unsigned call to the account of its role.
func (s *service) Claim(c *cloud.Call) bool {
	if c.Operation == webIdentity {
		c.Service = s.Name
		if m := roleARN.FindStringSubmatch(c.Form.Get("RoleArn")); m != nil {
			c.ActsIn = m[1]
		}
	}
	return s.API.Claim(c)
}

type result struct {
	XMLName xml.Name

	Arn     string `xml:",omitempty"`
	Account string `xml:",omitempty"`
	UserID  string `xml:"UserId,omitempty"`

	Credentials *credentials
	Role        *assumedRole `xml:"AssumedRoleUser"`
}

type credentials struct {
	AccessKeyID     string `xml:"AccessKeyId"`
	SecretAccessKey string
	SessionToken    string
	Expiration      time.Time
}

type assumedRole struct {
	Arn string
	ID  string `xml:"AssumedRoleId"`
}

func reply(c *cloud.Call, r result) (*cloud.Response, error) {
	r.XMLName.Local = c.Operation + "Result"
	return cloud.XML(struct {
		XMLName xml.Name
		Result  result
	}{xml.Name{Local: c.Operation + "Response"}, r})
}

func getCallerIdentity(c *cloud.Call) (*cloud.Response, error) {
	return reply(c, result{Arn: c.Principal, Account: c.AccountID, UserID: "AIDA" + c.AccountID})
}

func invalid(field, value string) error {
	return cloud.Errorf(http.StatusBadRequest, "ValidationError", "Value '%s' at '%s' failed to satisfy constraint", value, field)
}

func assume(c *cloud.Call) (*cloud.Response, error) {
	a := assumption(c)
	role := roleARN.FindStringSubmatch(a.RoleARN)
	if role == nil {
		return nil, invalid("roleArn", a.RoleARN)
	}
	if !sessionName.MatchString(a.SessionName) {
		return nil, invalid("roleSessionName", a.SessionName)
	}
	duration := cmp.Or(c.Form.Get("DurationSeconds"), "3600")
	seconds, err := strconv.Atoi(duration)
	if err != nil || seconds < 900 || seconds > 43200 {
		return nil, invalid("durationSeconds", duration)
	}

	owner := c.Peer(role[1])
	s := cloud.State[state](owner)
	t := s.trust[a.RoleARN]
	meets := func(want, got string) bool { return want == "" || want == got }
	if !meets(t.ExternalID, a.ExternalID) || !meets(t.WebIdentityToken, a.WebIdentityToken) || !meets(t.AccountID, c.AccountID) {
		return nil, cloud.Errorf(http.StatusForbidden, "AccessDenied", "User: %s is not authorized to perform: sts:%s on resource: %s", c.Principal, c.Operation, a.RoleARN)
	}

	principal := owner.ARN("sts", "", "assumed-role/"+role[2]+"/"+a.SessionName)
	key := owner.IssueKey(principal, cmp.Or(s.lifetime, time.Duration(seconds)*time.Second))
	a.AccessKeyID = key.AccessKeyID
	s.assumptions = append(s.assumptions, a)
	return reply(c, result{
		Credentials: &credentials{key.AccessKeyID, key.SecretAccessKey, key.SessionToken, key.Expires.UTC()},
		Role:        &assumedRole{Arn: principal, ID: "AROA" + role[1] + ":" + a.SessionName},
	})
}

func assumption(c *cloud.Call) Assumption {
	a := Assumption{
		RoleARN:           c.Form.Get("RoleArn"),
		SessionName:       c.Form.Get("RoleSessionName"),
		ExternalID:        c.Form.Get("ExternalId"),
		WebIdentityToken:  c.Form.Get("WebIdentityToken"),
		Tags:              cloud.FormTags(c.Form, "Tags.member"),
		TransitiveTagKeys: cloud.FormList(c.Form, "TransitiveTagKeys.member"),
	}
	if c.Operation != webIdentity {
		a.Caller = c.Principal
	}
	return a
}
