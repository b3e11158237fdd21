package cloud

import (
	"net/url"
	"strconv"
)

// FormList returns the values of prefix.1, prefix.2 and so on.
func FormList(form url.Values, prefix string) []string {
	var list []string
	for i := 1; form.Has(prefix + "." + strconv.Itoa(i)); i++ {
		list = append(list, form.Get(prefix+"."+strconv.Itoa(i)))
	}
	return list
}

// FormTags returns the tags in prefix.1.Key, prefix.1.Value and so on, or nil.
func FormTags(form url.Values, prefix string) map[string]string {
	var tags map[string]string
	for i := 1; ; i++ {
		member := prefix + "." + strconv.Itoa(i)
		if !form.Has(member + ".Key") {
			return tags
		}
		if tags == nil {
			tags = map[string]string{}
		}
		tags[form.Get(member+".Key")] = form.Get(member + ".Value")
	}
}
