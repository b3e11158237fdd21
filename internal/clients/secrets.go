package clients

import (
	"context"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	toolscache "k8s.io/client-go/tools/cache"
	ctrlcache "sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// A secretCache watches each Secret that is asked for by itself, as the kubelet
// does, so that the provider holds no Secret that it has no use for.
type secretCache struct {
	live client.WithWatch

	mu          sync.Mutex
	watches     map[types.NamespacedName]*secretWatch
	subscribers []func(types.NamespacedName)
}

type secretWatch struct {
	store  toolscache.Store
	synced func() bool
	stop   context.CancelFunc
	used   time.Time
}

func newSecretCache(live client.WithWatch) *secretCache {
	return &secretCache{live: live, watches: map[types.NamespacedName]*secretWatch{}}
}

func (c *secretCache) get(ctx context.Context, name types.NamespacedName) (*corev1.Secret, error) {
	w := c.touch(name)
	if w == nil || !w.synced() {
		// A direct read also brings out the reason if the watch cannot start.
		secret, err := getSecret(ctx, c.live, name)
		if err == nil || kerrors.IsNotFound(err) {
			c.watch(name) //nolint:contextcheck // The watch outlives this call.
		}
		return secret, err
	}
	item, found, err := w.store.GetByKey(name.String())
	if err != nil {
		return nil, err
	}
	if secret, ok := item.(*corev1.Secret); found && ok {
		return secret.DeepCopy(), nil
	}
	return nil, kerrors.NewNotFound(corev1.Resource("secrets"), name.Name)
}

func getSecret(ctx context.Context, kube client.Reader, name types.NamespacedName) (*corev1.Secret, error) {
	secret := &corev1.Secret{}
	if err := kube.Get(ctx, name, secret); err != nil {
		return nil, err
	}
	return secret, nil
}

func (c *secretCache) touch(name types.NamespacedName) *secretWatch {
	c.mu.Lock()
	defer c.mu.Unlock()
	w := c.watches[name]
	if w != nil {
		w.used = time.Now()
	}
	return w
}

func (c *secretCache) watch(name types.NamespacedName) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.watches[name] != nil {
		return
	}
	only := func(o metav1.ListOptions) *client.ListOptions {
		return &client.ListOptions{Raw: &o, Namespace: name.Namespace, FieldSelector: fields.OneTermEqualSelector("metadata.name", name.Name)}
	}
	changed := func(any) { c.notify(name) }
	store, informer := toolscache.NewInformerWithOptions(toolscache.InformerOptions{
		ObjectType: &corev1.Secret{},
		Transform:  ctrlcache.TransformStripManagedFields(),
		ListerWatcher: &toolscache.ListWatch{
			ListWithContextFunc: func(ctx context.Context, o metav1.ListOptions) (runtime.Object, error) {
				list := &corev1.SecretList{}
				return list, c.live.List(ctx, list, only(o))
			},
			WatchFuncWithContext: func(ctx context.Context, o metav1.ListOptions) (watch.Interface, error) {
				return c.live.Watch(ctx, &corev1.SecretList{}, only(o))
			},
		},
		Handler: toolscache.ResourceEventHandlerFuncs{AddFunc: changed, DeleteFunc: changed, UpdateFunc: func(_, s any) { changed(s) }},
	})
	ctx, stop := context.WithCancel(context.Background()) //nolint:gosec // forget calls it.
	go informer.RunWithContext(ctx)
	c.watches[name] = &secretWatch{store: store, synced: informer.HasSynced, stop: stop, used: time.Now()}
	secretWatches.Inc()
}

func (c *secretCache) subscribe(fn func(types.NamespacedName)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.subscribers = append(c.subscribers, fn)
}

func (c *secretCache) notify(name types.NamespacedName) {
	c.mu.Lock()
	subscribers := c.subscribers
	c.mu.Unlock()
	for _, fn := range subscribers {
		fn(name)
	}
}

// forget stops the watches that were last used before the given time.
func (c *secretCache) forget(before time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for name, w := range c.watches {
		if w.used.Before(before) {
			w.stop()
			delete(c.watches, name)
			secretWatches.Dec()
		}
	}
}
