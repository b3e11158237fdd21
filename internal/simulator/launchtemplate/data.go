package launchtemplate

import (
	"cmp"
	"encoding/base64"
	"html"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

const maxUserData = 16 << 10

// Data is what a version holds, as a request spells it after "LaunchTemplateData.",
// such as "BlockDeviceMapping.1.Ebs.VolumeSize".
type Data map[string]string

func parseData(form url.Values) (Data, error) {
	d := Data{}
	for k := range form {
		if path, ok := strings.CutPrefix(k, "LaunchTemplateData."); ok {
			d[path] = form.Get(k)
		}
	}
	userData, err := base64.StdEncoding.DecodeString(d["UserData"])
	switch members := d.members(); {
	case len(d) == 0:
		return nil, refuse("MissingParameter", "The request must contain the parameter LaunchTemplateData.")
	case err != nil:
		return nil, refuse("InvalidUserData.Malformed", "Invalid BASE64 encoding of user data.")
	case len(userData) > maxUserData:
		return nil, refuse("InvalidUserData.Malformed", "User data is limited to %d bytes.", maxUserData)
	case members["InstanceType"] != nil && members["InstanceRequirements"] != nil:
		return nil, refuse("InvalidParameterCombination", "Either the instance type or the instance requirements can be specified, not both.")
	}
	return d, nil
}

// members splits data by the first part of each path. A leaf's value has the empty path.
func (d Data) members() map[string]Data {
	members := map[string]Data{}
	for path, value := range d {
		first, rest, _ := strings.Cut(path, ".")
		if members[first] == nil {
			members[first] = Data{}
		}
		members[first][rest] = value
	}
	return members
}

// over returns d with those of source's members that it lacks.
func (d Data) over(source Data) Data {
	merged, members := maps.Clone(d), d.members()
	for path, value := range source {
		if first, _, _ := strings.Cut(path, "."); members[first] == nil {
			merged[path] = value
		}
	}
	return merged
}

// irregular holds the lists that a reply does not call by their name in a
// request plus "Set", with the name of their entries.
var irregular = map[string][2]string{
	"LicenseSpecification":                {"licenseSet", "item"},
	"NetworkInterface.SecurityGroupId":    {"groupSet", "groupId"},
	"SecondaryInterface.PrivateIpAddress": {"privateIpAddressesSet", "item"},
}

func (d Data) xml() string {
	var b strings.Builder
	d.write(&b, "")
	return b.String()
}

func (d Data) write(b *strings.Builder, parent string) {
	if leaf, ok := d[""]; ok {
		b.WriteString(html.EscapeString(leaf))
		return
	}
	members := d.members()
	for _, name := range slices.Sorted(maps.Keys(members)) {
		path := strings.TrimPrefix(parent+"."+name, ".")
		element := strings.ToLower(name[:1]) + name[1:]
		entries := members[name].members()
		if entries["1"] == nil {
			members[name].element(b, element, path)
			continue
		}
		names := cmp.Or(irregular[path], [2]string{element + "Set", "item"})
		b.WriteString("<" + names[0] + ">")
		for i := 1; i <= len(entries); i++ {
			entries[strconv.Itoa(i)].element(b, names[1], path)
		}
		b.WriteString("</" + names[0] + ">")
	}
}

func (d Data) element(b *strings.Builder, name, path string) {
	b.WriteString("<" + name + ">")
	d.write(b, path)
	b.WriteString("</" + name + ">")
}
