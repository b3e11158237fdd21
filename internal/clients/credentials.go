package clients

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/credentials/endpointcreds"
	"github.com/aws/aws-sdk-go-v2/credentials/stscreds"
	"github.com/aws/aws-sdk-go-v2/service/sts"
	ststypes "github.com/aws/aws-sdk-go-v2/service/sts/types"
)

const (
	sessionName = "provider-candor"
	// sessionLength is the most that AWS grants to a chained role.
	sessionLength = time.Hour
)

// agentClient never uses a proxy, since the agent is on the pod's own node.
var agentClient = &http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: 10 * time.Second}

// credentialsOf builds an identity's chain of credentials. It makes no call.
func (r *Resolver) credentialsOf(i *Identity) aws.CredentialsProvider {
	set := i.settings.AWS
	var last aws.CredentialsProvider
	switch {
	case set.Problem != "":
		return aws.CredentialsProviderFunc(func(context.Context) (aws.Credentials, error) {
			return aws.Credentials{}, errors.New(set.Problem)
		})
	case set.Caller:
		last = i.renewing("cannot get your own AWS credentials", r.opts.CallerCredentials.Retrieve)
	case set.Agent.URL != "":
		last = i.renewing("cannot get credentials from the EKS Pod Identity Agent", endpointcreds.New(set.Agent.URL, func(o *endpointcreds.Options) {
			o.HTTPClient = agentClient
			o.AuthorizationTokenProvider = endpointcreds.TokenProviderFunc(func() (string, error) { return i.readTokenFile(set.Agent.TokenFile) })
		}).Retrieve)
	case set.Web.RoleARN != "":
		last = i.renewing("cannot assume role "+set.Web.RoleARN+" with the web identity token", func(ctx context.Context) (aws.Credentials, error) {
			return r.assumeWithToken(ctx, i)
		})
	default:
		last = credentials.NewStaticCredentialsProvider(set.Keys.ID, set.Keys.Secret, set.Keys.SessionToken)
	}
	for _, link := range set.Chain {
		last = i.assuming(link, last)
	}
	return last
}

func (i *Identity) assuming(link role, as aws.CredentialsProvider) aws.CredentialsProvider {
	assume := func(ctx context.Context) (aws.Credentials, error) {
		return stscreds.NewAssumeRoleProvider(sts.NewFromConfig(i.Session("").config(as)), link.ARN, func(o *stscreds.AssumeRoleOptions) {
			o.RoleSessionName, o.Duration, o.TransitiveTagKeys = sessionName, sessionLength, link.TransitiveKeys
			if link.ExternalID != "" {
				o.ExternalID = aws.String(link.ExternalID)
			}
			for _, t := range link.Tags {
				o.Tags = append(o.Tags, ststypes.Tag{Key: aws.String(t[0]), Value: aws.String(t[1])})
			}
		}).Retrieve(ctx)
	}
	return i.renewing("cannot assume role "+link.ARN, assume)
}

func (r *Resolver) assumeWithToken(ctx context.Context, i *Identity) (aws.Credentials, error) {
	web := i.settings.AWS.Web
	token, err := r.currentToken(ctx, i)
	if err != nil {
		return aws.Credentials{}, err
	}
	return stscreds.NewWebIdentityRoleProvider(sts.NewFromConfig(i.Session("").config(nil)), web.RoleARN, fixedToken(token), func(o *stscreds.WebIdentityRoleOptions) {
		o.RoleSessionName = cmp.Or(web.SessionName, sessionName)
	}).Retrieve(ctx)
}

// currentToken reads the token anew, since an operation can outlast the one
// that its identity began with. The role, and so the account, stays the same.
func (r *Resolver) currentToken(ctx context.Context, i *Identity) (string, error) {
	web := i.settings.AWS.Web
	if web.TokenFile != "" {
		return i.readTokenFile(web.TokenFile)
	}
	if secret, err := r.Secret(ctx, web.TokenSecret.NamespacedName); err == nil {
		if token, ok := parseToken(secret.Data[web.TokenSecret.Key]); ok {
			i.remember(token)
			return token, nil
		}
	}
	return web.Token, nil
}

func (i *Identity) readTokenFile(path string) (string, error) {
	data, err := os.ReadFile(path) //nolint:gosec // Only configs that may use the pod's files get here.
	if err != nil {
		return "", fmt.Errorf("cannot read the token file: %w", err)
	}
	token, ok := parseToken(data)
	if !ok {
		return "", fmt.Errorf("the token file %s must hold the bare token, on one line", path)
	}
	i.remember(token)
	return token, nil
}

type fixedToken string

func (t fixedToken) GetIdentityToken() ([]byte, error) { return []byte(t), nil }

// renewing caches credentials, and renews them before they expire.
func (i *Identity) renewing(failure string, retrieve aws.CredentialsProviderFunc) aws.CredentialsProvider {
	var m memo[aws.Credentials]
	fetch := func(ctx context.Context) (aws.Credentials, time.Time, error) {
		c, err := retrieve(ctx)
		if err != nil {
			return c, never, &describedError{text: i.Scrub(failure + ": " + Describe(err)), cause: err}
		}
		i.remember(c.SecretAccessKey, c.SessionToken)
		if !c.CanExpire {
			return c, never, nil
		}
		return c, c.Expires, nil
	}
	return aws.CredentialsProviderFunc(func(ctx context.Context) (aws.Credentials, error) { return m.get(ctx, fetch) })
}
