package simulator_test

import (
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	sdk "github.com/aws/aws-sdk-go-v2/service/sts"
	"github.com/aws/aws-sdk-go-v2/service/sts/types"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
	"github.com/provider-candor/provider-candor/internal/simulator/sts"
)

// whoIs returns the account that a key acts in, or the error's code.
func (b *bed) whoIs(c cloud.Credentials) string {
	out, err := sdk.NewFromConfig(b.configFor(c)).GetCallerIdentity(b.t.Context(), nil)
	if err != nil {
		return outcome(out, err)
	}
	return *out.Account
}

func issued(c *types.Credentials) cloud.Credentials {
	return cloud.Credentials{AccessKeyID: *c.AccessKeyId, SecretAccessKey: *c.SecretAccessKey, SessionToken: *c.SessionToken}
}

func TestKeysPickTheAccount(t *testing.T) {
	b := newBed(t)
	second := b.NewKey()
	b.Revoke(b.AccessKeyID)
	expect(t, "second key", b.ID, b.whoIs(second))
	expect(t, "revoked key", "InvalidClientTokenId", b.whoIs(b.Credentials))
	expect(t, "unknown key", cloud.DefaultAccountID, b.whoIs(cloud.Credentials{AccessKeyID: "any", SecretAccessKey: "any"}))
}

func TestAssumeRole(t *testing.T) {
	b := newBed(t)
	owner := b.another(t)
	role := "arn:aws:iam::" + owner.ID + ":role/path/spoke"
	sts.In(owner.Account).Restrict(role, sts.Trust{ExternalID: "shared"})
	assume := func(externalID string) (*sdk.AssumeRoleOutput, error) {
		return sdk.NewFromConfig(b.config()).AssumeRole(t.Context(), &sdk.AssumeRoleInput{RoleArn: &role, RoleSessionName: aws.String("test"), ExternalId: &externalID})
	}

	expect(t, "wrong external ID", "AccessDenied", outcome(assume("other")))
	key := issued(must(assume("shared")).Credentials)
	expect(t, "account of the role", owner.ID, b.whoIs(key))
	expect(t, "record", []sts.Assumption{{
		RoleARN: role, SessionName: "test", ExternalID: "shared", AccessKeyID: key.AccessKeyID,
		Caller: "arn:aws:iam::" + b.ID + ":user/simulator",
	}}, sts.In(owner.Account).Assumptions())

	sts.In(owner.Account).SetLifetime(time.Nanosecond)
	expect(t, "expired key", "ExpiredToken", b.whoIs(issued(must(assume("shared")).Credentials)))
}

func TestWebIdentity(t *testing.T) {
	b := newBed(t)
	out := must(sdk.NewFromConfig(b.config()).AssumeRoleWithWebIdentity(t.Context(), &sdk.AssumeRoleWithWebIdentityInput{
		RoleArn: aws.String("arn:aws:iam::" + b.ID + ":role/pod"), RoleSessionName: aws.String("test"), WebIdentityToken: aws.String("token"),
	}))
	expect(t, "calls", map[string]int{"sts:AssumeRoleWithWebIdentity": 1}, b.Counts(cloud.Match{}))
	expect(t, "account", b.ID, b.whoIs(issued(out.Credentials)))
	expect(t, "token", "token", sts.In(b.Account).Assumptions()[0].WebIdentityToken)
}
