package plugin

import (
	"fmt"

	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	// The protocol's generated code is internal to its module. Linking its server
	// registers the messages, which is all that a client needs.
	_ "github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
)

// A message is one of tfplugin5.proto's, with its fields named as they are there.
type message struct{ protoreflect.Message }

func newMessage(name string) message {
	t, err := protoregistry.GlobalTypes.FindMessageByName(protoreflect.FullName("tfplugin5." + name))
	if err != nil {
		panic(fmt.Sprintf("the plugin protocol has no message %s: %v", name, err))
	}
	return message{t.New()}
}

func (m message) field(name protoreflect.Name) protoreflect.FieldDescriptor {
	return m.Descriptor().Fields().ByName(name)
}

func (m message) has(name protoreflect.Name) bool               { return m.Has(m.field(name)) }
func (m message) get(name protoreflect.Name) protoreflect.Value { return m.Get(m.field(name)) }
func (m message) child(name protoreflect.Name) message          { return message{m.get(name).Message()} }
func (m message) set(name protoreflect.Name, scalar any) {
	m.Set(m.field(name), protoreflect.ValueOf(scalar))
}

func (m message) newChild(name protoreflect.Name) message {
	return message{m.Mutable(m.field(name)).Message()}
}

// each converts the elements of a repeated field.
func each[T any](m message, name protoreflect.Name, convert func(message) T) []T {
	var out []T
	list := m.get(name).List()
	for n := range list.Len() {
		out = append(out, convert(message{list.Get(n).Message()}))
	}
	return out
}

func (m message) setValue(name protoreflect.Name, v *tfprotov5.DynamicValue) {
	if v != nil {
		c := m.newChild(name)
		c.set("msgpack", v.MsgPack)
		c.set("json", v.JSON)
	}
}

func (m message) value(name protoreflect.Name) *tfprotov5.DynamicValue {
	if !m.has(name) {
		return nil
	}
	c := m.child(name)
	return &tfprotov5.DynamicValue{MsgPack: c.get("msgpack").Bytes(), JSON: c.get("json").Bytes()}
}

func (m message) setIdentity(name protoreflect.Name, id *tfprotov5.ResourceIdentityData) {
	if id != nil {
		m.newChild(name).setValue("identity_data", id.IdentityData)
	}
}

func (m message) identity(name protoreflect.Name) *tfprotov5.ResourceIdentityData {
	if !m.has(name) {
		return nil
	}
	return &tfprotov5.ResourceIdentityData{IdentityData: m.child(name).value("identity_data")}
}

func (m message) diagnostics() []*tfprotov5.Diagnostic {
	return each(m, "diagnostics", func(d message) *tfprotov5.Diagnostic {
		out := &tfprotov5.Diagnostic{
			Severity: tfprotov5.DiagnosticSeverity(d.get("severity").Enum()),
			Summary:  d.get("summary").String(),
			Detail:   d.get("detail").String(),
		}
		if d.has("attribute") {
			out.Attribute = d.child("attribute").asPath()
		}
		return out
	})
}

func (m message) asPath() *tftypes.AttributePath {
	return tftypes.NewAttributePathWithSteps(each(m, "steps", func(s message) tftypes.AttributePathStep {
		switch {
		case s.has("attribute_name"):
			return tftypes.AttributeName(s.get("attribute_name").String())
		case s.has("element_key_int"):
			return tftypes.ElementKeyInt(s.get("element_key_int").Int())
		default:
			return tftypes.ElementKeyString(s.get("element_key_string").String())
		}
	}))
}
