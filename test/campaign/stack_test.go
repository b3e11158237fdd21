package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"text/template"
	"time"

	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"

	"github.com/provider-candor/provider-candor/internal/sandbox"
	"github.com/provider-candor/provider-candor/test/harness"
)

// Annotations that a file in testdata may put on an object.
const (
	// neverAnnotation says that it must never be Ready, and gives the
	// condition that has to be False in the end.
	neverAnnotation = "campaign/never"
	// markAnnotation is text in its resource's ID, if that has no tags or name.
	markAnnotation = "campaign/mark"
)

// A deck deals the files in testdata in random order, each once in a round.
type deck struct {
	all, left []*template.Template
	rounds    int
}

func newDeck(t *testing.T) *deck {
	t.Helper()
	files, err := template.ParseGlob("testdata/" + *only + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	d := &deck{all: files.Templates()}
	slices.SortFunc(d.all, func(a, b *template.Template) int { return strings.Compare(a.Name(), b.Name()) })
	return d
}

func (d *deck) deal(dice *rand.Rand) *template.Template {
	if len(d.left) == 0 {
		d.left = slices.Clone(d.all)
		dice.Shuffle(len(d.left), func(i, j int) { d.left[i], d.left[j] = d.left[j], d.left[i] })
	}
	next := d.left[0]
	if d.left = d.left[1:]; len(d.left) == 0 {
		d.rounds++
	}
	return next
}

// A stack is a few objects of different kinds that are applied, edited and
// deleted together. Its exported fields fill in its file.
type stack struct {
	*foreign

	// Name is that of its objects and their resources, and Number is as unique.
	Name   string
	Number int
	// API follows the service in an apiVersion, and so picks the scope.
	API string
	// Edit counts from 1.
	Edit int

	file     *template.Template
	subjects []*subject
	deleted  bool
}

// Region is where every resource lives.
func (*stack) Region() string { return region }

// Flip is 1 and 2 by turns, for fields with few values.
func (s *stack) Flip() int { return 2 - s.Edit%2 }

// A subject is one object, and what was done to it.
type subject struct {
	object *harness.Object
	uid    types.UID
	// typ is its resource's type in the ledger, and mark is text in that
	// resource's name or ID.
	typ, mark string
	never     string
	broken    bool
	// deleted is when its deletion was asked for.
	deleted  time.Time
	timeline []moment
}

func (o *subject) String() string { return o.typ + " " + o.object.Key.Name }

func (c *campaign) create() {
	n := 1000 + len(c.stacks)
	s := &stack{
		foreign: c.foreign, Name: fmt.Sprint("stack-", n), Number: n, file: c.deck.deal(c.dice),
		API: []string{"candor.m.crossplane.io/v1beta1", "candor.crossplane.io/v1beta1"}[c.dice.IntN(2)],
	}
	for _, object := range c.apply(s) {
		r := object.Get()
		service, _, _ := strings.Cut(object.Kind.Group, ".")
		s.subjects = append(s.subjects, &subject{
			object: object, uid: r.GetUID(), typ: service + "." + object.Kind.Kind,
			mark: cmp.Or(r.GetAnnotations()[markAnnotation], s.Name), never: r.GetAnnotations()[neverAnnotation],
		})
	}
	c.stacks = append(c.stacks, s)
	c.moves["create"]++
}

func (c *campaign) edit(s *stack) {
	c.apply(s)
	c.moves["edit"]++
}

func (c *campaign) apply(s *stack) harness.Objects {
	s.Edit++
	var text strings.Builder
	if err := s.file.Execute(&text, s); err != nil {
		c.t.Fatal(err)
	}
	objects := c.h.Parse(text.String())
	for _, u := range objects {
		c.watcher.follow(u.GroupVersionKind())
	}
	return c.h.ApplyObjects(objects...)
}

func (c *campaign) delete(s *stack) {
	s.deleted = true
	now := c.h.Cloud.Now()
	for _, o := range s.subjects {
		o.deleted = now
		o.object.Delete()
	}
}

// settled says what the object still lacks, now that the cloud is calm.
func (o *subject) settled() error {
	r, err := o.object.TryGet()
	if err != nil {
		return err
	}
	switch edit := r.Field("spec.forProvider.tags.edit"); {
	case o.never != "":
		err = r.Meets(harness.Condition(o.never, "False"), harness.Not(harness.Reason(o.never, "Creating")))
	case o.broken:
		err = r.Meets(harness.Reason("Ready", "Failed"))
	default:
		err = r.Meets(harness.Settled, harness.Field("status.atProvider.tags.edit", edit))
	}
	if err != nil {
		return fmt.Errorf("%w%s", err, conditions(r))
	}
	return nil
}

func (o *subject) gone() error {
	r, err := o.object.TryGet()
	switch {
	case kerrors.IsNotFound(err):
		return nil
	case err != nil:
		return err
	}
	return errors.New("it still exists" + conditions(r))
}

func conditions(r harness.Revision) string {
	var b strings.Builder
	for _, c := range sandbox.Conditions(r.Unstructured) {
		b.WriteString("\n  " + c.String())
	}
	return b.String() + "\n  " + r.GetAnnotations()["candor.crossplane.io/record"]
}
