package launchtemplate

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/provider-candor/provider-candor/internal/simulator/cloud"
)

const maxVersions = 10_000

type version struct {
	number      int64
	description string
	created     time.Time
	data        Data
	// undeletable makes its deletion fail inside a successful reply.
	undeletable bool
}

// key orders versions newest first, as EC2 lists them.
func key(number int64) string { return fmt.Sprintf("%019d", 1<<62-number) }

func (t *template) add(tx *cloud.Tx, description string, data Data) *version {
	t.issued++
	t.latest = t.issued
	v := &version{number: t.issued, description: description, created: tx.Now().UTC(), data: data}
	t.versions.Put(key(v.number), v)
	return v
}

func (t *template) version(name string) (*version, error) {
	number, _ := strconv.ParseInt(name, 10, 64) // There is no version 0.
	switch name {
	case "$Latest":
		number = t.latest
	case "$Default":
		number = t.preferred
	}
	if v := t.versions.Get(key(number)); v != nil {
		return v, nil
	}
	return nil, refuse("InvalidLaunchTemplateId.VersionNotFound", "Could not find launch template version %s for template %s.", name, t.id)
}

type versionXML struct {
	ID          string    `xml:"launchTemplateId"`
	Name        string    `xml:"launchTemplateName"`
	Number      int64     `xml:"versionNumber"`
	Description string    `xml:"versionDescription,omitempty"`
	Created     time.Time `xml:"createTime"`
	Default     bool      `xml:"defaultVersion"`
	Data        innerXML  `xml:"launchTemplateData"`
}

type innerXML struct {
	XML string `xml:",innerxml"`
}

func (t *template) versionXML(v *version) versionXML {
	return versionXML{
		ID: t.id, Name: t.name, Number: v.number, Description: v.description, Created: v.created,
		Default: v.number == t.preferred, Data: innerXML{v.data.xml()},
	}
}

func createVersion(c *cloud.Call, t *template) (*cloud.Response, error) {
	data, err := parseData(c.Form)
	if err != nil {
		return nil, err
	}
	if t.versions.Len() >= maxVersions {
		return nil, refuse("VersionLimitExceeded", "A launch template can have at most %d versions.", maxVersions)
	}
	if c.Form.Has("SourceVersion") {
		source, err := t.version(c.Form.Get("SourceVersion"))
		if err != nil {
			return nil, err
		}
		data = data.over(source.data)
	}
	return reply(c, struct {
		Version versionXML `xml:"launchTemplateVersion"`
	}{Version: t.versionXML(t.add(c.Tx, c.Form.Get("VersionDescription"), data))})
}

func describeVersions(c *cloud.Call, t *template) (*cloud.Response, error) {
	var named []*version
	for _, name := range cloud.FormList(c.Form, "LaunchTemplateVersion") {
		v, err := t.version(name)
		if err != nil {
			return nil, err
		}
		named = append(named, v)
	}
	least, _ := strconv.ParseInt(c.Form.Get("MinVersion"), 10, 64)
	most, err := strconv.ParseInt(c.Form.Get("MaxVersion"), 10, 64)
	if err != nil {
		most = t.latest
	}
	rows, next, err := page(c, &t.versions, func(v *version) bool {
		return (named == nil || slices.Contains(named, v)) && least <= v.number && v.number <= most
	})
	if err != nil {
		return nil, err
	}
	out := struct {
		Versions []versionXML `xml:"launchTemplateVersionSet>item"`
		Next     string       `xml:"nextToken,omitempty"`
	}{Next: next}
	for _, v := range rows {
		out.Versions = append(out.Versions, t.versionXML(v))
	}
	return reply(c, out)
}

type outcomeXML struct {
	ID      string `xml:"launchTemplateId"`
	Number  string `xml:"versionNumber"`
	Code    string `xml:"responseError>code,omitempty"`
	Message string `xml:"responseError>message,omitempty"`
}

func deleteVersions(c *cloud.Call, t *template) (*cloud.Response, error) {
	names := cloud.FormList(c.Form, "LaunchTemplateVersion")
	if len(names) == 0 || len(names) > maxPage {
		return nil, refuse("InvalidParameterValue", "Specify from 1 to %d versions.", maxPage)
	}
	var out struct {
		Deleted []outcomeXML `xml:"successfullyDeletedLaunchTemplateVersionSet>item"`
		Failed  []outcomeXML `xml:"unsuccessfullyDeletedLaunchTemplateVersionSet>item"`
	}
	for _, name := range names {
		o := outcomeXML{ID: t.id, Number: name}
		switch v, err := t.version(name); {
		case err != nil:
			o.Code, o.Message = "launchTemplateVersionDoesNotExist", "The launch template version does not exist."
		case v.number == t.preferred:
			o.Code, o.Message = "unexpectedError", "The default version cannot be deleted."
		case v.undeletable:
			o.Code, o.Message = "unexpectedError", "An unexpected error occurred."
		default:
			t.versions.Delete(key(v.number))
			out.Deleted = append(out.Deleted, o)
			continue
		}
		out.Failed = append(out.Failed, o)
	}
	for _, newest := range t.versions.All() {
		t.latest = newest.number
		break
	}
	return reply(c, out)
}
