// Package launchtemplate simulates EC2's launch templates. It replaces moto's,
// which cannot delete versions, page, or show a change of tags.
package launchtemplate

import (
	"cmp"
	"encoding/xml"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
)

// Type is a launch template's type in the ledger.
const Type = "ec2.LaunchTemplate"

const maxPage = 200

type service struct{ cloud.API }

// New returns the service.
func New() cloud.Service {
	return &service{cloud.API{Name: "ec2", Operations: []cloud.Operation{
		{Name: "CreateLaunchTemplate", Handler: idempotent(create)},
		{Name: "DescribeLaunchTemplates", Handler: describe},
		{Name: "ModifyLaunchTemplate", Handler: on(modify)},
		{Name: "DeleteLaunchTemplate", Handler: on(remove)},
		{Name: "CreateLaunchTemplateVersion", Handler: idempotent(on(createVersion))},
		{Name: "DescribeLaunchTemplateVersions", Handler: on(describeVersions)},
		{Name: "DeleteLaunchTemplateVersions", Handler: on(deleteVersions)},
		{Name: "CreateTags", Handler: changeTags},
		{Name: "DeleteTags", Handler: changeTags},
		{Name: "DescribeTags", Handler: describeTags},
	}}}
}

// Claim leaves the tags of other resources to moto.
func (s *service) Claim(c *cloud.Call) bool {
	if strings.HasSuffix(c.Operation, "Tags") && !strings.HasPrefix(taggedID(c), "lt-") {
		return false
	}
	return s.API.Claim(c)
}

type region struct {
	templates cloud.Table[template]
	tokens    map[string]answer
}

type answer struct {
	request string
	reply   *cloud.Response
}

type template struct {
	id, name string
	created  time.Time
	tags     map[string]string
	versions cloud.Table[version]
	// issued is the highest number ever given: numbers are not reused.
	issued, latest, preferred int64
}

func in(c *cloud.Call) *region { return cloud.Regional[region](c.Tx, c.Region) }

func refuse(code, format string, args ...any) error {
	return cloud.Errorf(http.StatusBadRequest, code, format, args...)
}

// envelope gives a reply the root element that clients look for.
type envelope struct {
	operation string
	body      any
}

// MarshalXML implements xml.Marshaler.
func (v envelope) MarshalXML(e *xml.Encoder, _ xml.StartElement) error {
	return e.EncodeElement(v.body, xml.StartElement{Name: xml.Name{Local: v.operation + "Response"}})
}

func reply(c *cloud.Call, body any) (*cloud.Response, error) {
	return cloud.XML(envelope{operation: c.Operation, body: body})
}

// idempotent answers a repeated client token as it was answered first.
func idempotent(h cloud.Handler) cloud.Handler {
	return func(c *cloud.Call) (*cloud.Response, error) {
		r, token := in(c), c.Form.Get("ClientToken")
		if first, ok := r.tokens[token]; ok {
			if first.request != string(c.Body) {
				return nil, refuse("IdempotentParameterMismatch", "The client token was used with other parameters.")
			}
			return first.reply, nil
		}
		res, err := h(c)
		if err == nil && token != "" {
			if r.tokens == nil {
				r.tokens = map[string]answer{}
			}
			r.tokens[token] = answer{request: string(c.Body), reply: res}
		}
		return res, err
	}
}

// on finds the template that a call names.
func on(h func(*cloud.Call, *template) (*cloud.Response, error)) cloud.Handler {
	return func(c *cloud.Call) (*cloud.Response, error) {
		t, err := lookUp(c, c.Form.Get("LaunchTemplateId"), c.Form.Get("LaunchTemplateName"))
		if err != nil {
			return nil, err
		}
		return h(c, t)
	}
}

var (
	validID   = regexp.MustCompile(`^lt-[0-9a-f]{17}$`)
	validName = regexp.MustCompile(`^[\w().\-/]{3,128}$`)
)

func lookUp(c *cloud.Call, id, name string) (*template, error) {
	switch {
	case (id == "") == (name == ""):
		return nil, refuse("InvalidParameterCombination", "Specify either a launch template ID or a launch template name.")
	case name != "":
		for _, t := range in(c).templates.All() {
			if t.name == name && !c.Hidden(Type, t.id) {
				return t, nil
			}
		}
		return nil, refuse("InvalidLaunchTemplateName.NotFoundException", "The specified launch template, with template name %s, does not exist.", name)
	case !validID.MatchString(id):
		return nil, refuse("InvalidLaunchTemplateId.Malformed", "The specified ID for the launch template, %s, is malformed.", id)
	}
	if t := in(c).templates.Get(id); t != nil && !c.Hidden(Type, id) {
		return t, nil
	}
	return nil, refuse("InvalidLaunchTemplateId.NotFound", "The specified launch template, with template ID %s, does not exist.", id)
}

type tagXML struct {
	Resource string `xml:"resourceId,omitempty"`
	Key      string `xml:"key"`
	Value    string `xml:"value"`
}

type templateXML struct {
	ID      string    `xml:"launchTemplateId"`
	Name    string    `xml:"launchTemplateName"`
	Created time.Time `xml:"createTime"`
	Default int64     `xml:"defaultVersionNumber"`
	Latest  int64     `xml:"latestVersionNumber"`
	Tags    []tagXML  `xml:"tagSet>item"`
}

func (t *template) tagList(resource string) (tags []tagXML) {
	for _, k := range slices.Sorted(maps.Keys(t.tags)) {
		tags = append(tags, tagXML{Resource: resource, Key: k, Value: t.tags[k]})
	}
	return tags
}

func (t *template) xml() templateXML {
	return templateXML{ID: t.id, Name: t.name, Created: t.created, Default: t.preferred, Latest: t.latest, Tags: t.tagList("")}
}

func (t *template) reply(c *cloud.Call) (*cloud.Response, error) {
	return reply(c, struct {
		Template templateXML `xml:"launchTemplate"`
	}{Template: t.xml()})
}

// addTemplate adds a template with no version yet, and returns it with its entry for the ledger.
func addTemplate(tx *cloud.Tx, regionName, name string, tags map[string]string) (*template, cloud.Resource) {
	t := &template{id: "lt-" + cloud.RandomString(cloud.Hex, 17), name: name, created: tx.Now().UTC(), tags: map[string]string{}, preferred: 1}
	maps.Copy(t.tags, tags)
	cloud.Regional[region](tx, regionName).templates.Put(t.id, t)
	return t, cloud.Resource{Type: Type, ID: t.id, Name: name, Region: regionName, Tags: tags}
}

func create(c *cloud.Call) (*cloud.Response, error) {
	name := c.Form.Get("LaunchTemplateName")
	if !validName.MatchString(name) {
		return nil, refuse("InvalidLaunchTemplateName.MalformedException", "A launch template name must be between 3 and 128 characters, and may contain letters, numbers, and the following characters: - ( ) . / _.")
	}
	if _, err := lookUp(c, "", name); err == nil {
		return nil, refuse("InvalidLaunchTemplateName.AlreadyExistsException", "Launch template name already in use.")
	}
	data, err := parseData(c.Form)
	if err != nil {
		return nil, err
	}
	t, entry := addTemplate(c.Tx, c.Region, name, cloud.FormTags(c.Form, "TagSpecification.1.Tag"))
	t.add(c.Tx, c.Form.Get("VersionDescription"), data)
	c.Created(entry, "", true)
	return t.reply(c)
}

func filters(c *cloud.Call) map[string][]string {
	all := map[string][]string{}
	for i := 1; c.Form.Has("Filter." + strconv.Itoa(i) + ".Name"); i++ {
		prefix := "Filter." + strconv.Itoa(i)
		all[c.Form.Get(prefix+".Name")] = cloud.FormList(c.Form, prefix+".Value")
	}
	return all
}

func (t *template) passes(filters map[string][]string) bool {
	for name, values := range filters {
		key, byTag := strings.CutPrefix(name, "tag:")
		if !slices.ContainsFunc(values, func(v string) bool {
			_, hasKey := t.tags[v]
			have, tagged := t.tags[key]
			return (byTag && tagged && have == v) || (name == "tag-key" && hasKey) || (name == "launch-template-name" && t.name == v)
		}) {
			return false
		}
	}
	return true
}

func page[T any](c *cloud.Call, t *cloud.Table[T], keep func(*T) bool) ([]*T, string, error) {
	size, err := strconv.Atoi(cmp.Or(c.Form.Get("MaxResults"), strconv.Itoa(maxPage)))
	if err != nil || size < 1 || size > maxPage {
		return nil, "", refuse("InvalidParameterValue", "MaxResults must be from 1 to %d.", maxPage)
	}
	rows, next, ok := t.Page(c.Form.Get("NextToken"), size, keep)
	if !ok {
		return nil, "", refuse("InvalidPaginationToken", "The pagination token is invalid.")
	}
	return rows, next, nil
}

func describe(c *cloud.Call) (*cloud.Response, error) {
	var named []*template
	for _, id := range cloud.FormList(c.Form, "LaunchTemplateId") {
		t, err := lookUp(c, id, "")
		if err != nil {
			return nil, err
		}
		named = append(named, t)
	}
	for _, name := range cloud.FormList(c.Form, "LaunchTemplateName") {
		t, err := lookUp(c, "", name)
		if err != nil {
			return nil, err
		}
		named = append(named, t)
	}
	wanted := filters(c)
	rows, next, err := page(c, &in(c).templates, func(t *template) bool {
		return (named == nil || slices.Contains(named, t)) && t.passes(wanted) && !c.Hidden(Type, t.id)
	})
	if err != nil {
		return nil, err
	}
	out := struct {
		Templates []templateXML `xml:"launchTemplates>item"`
		Next      string        `xml:"nextToken,omitempty"`
	}{Next: next}
	for _, t := range rows {
		out.Templates = append(out.Templates, t.xml())
	}
	return reply(c, out)
}

func modify(c *cloud.Call, t *template) (*cloud.Response, error) {
	if c.Form.Has("SetDefaultVersion") {
		v, err := t.version(c.Form.Get("SetDefaultVersion"))
		if err != nil {
			return nil, err
		}
		t.preferred = v.number
	}
	return t.reply(c)
}

func remove(c *cloud.Call, t *template) (*cloud.Response, error) {
	in(c).templates.Delete(t.id)
	c.Deleted(Type, t.id)
	return t.reply(c)
}

// taggedID returns the resource that a call about tags concerns.
func taggedID(c *cloud.Call) string {
	if ids := filters(c)["resource-id"]; len(ids) > 0 {
		return ids[0]
	}
	return c.Form.Get("ResourceId.1")
}

type tagsXML struct {
	Tags []tagXML `xml:"tagSet>item"`
}

func changeTags(c *cloud.Call) (*cloud.Response, error) {
	t, err := lookUp(c, taggedID(c), "")
	if err != nil {
		return nil, err
	}
	for k, v := range cloud.FormTags(c.Form, "Tag") {
		if t.tags[k] = v; c.Operation == "DeleteTags" {
			delete(t.tags, k)
		}
	}
	return reply(c, tagsXML{})
}

func describeTags(c *cloud.Call) (*cloud.Response, error) {
	var out tagsXML
	if t, err := lookUp(c, taggedID(c), ""); err == nil {
		out.Tags = t.tagList(t.id)
	}
	return reply(c, out)
}
