package workspace

import "sync"

// Memos keeps what has been worked out about a scope or a file. The zero value is empty.
type Memos struct {
	mu   sync.Mutex
	kept map[string]memo
}

type memo struct {
	key   any
	value func() any
}

// Keep returns what compute gave for the last key under a name, and calls it if the key is another.
func (m *Memos) Keep(name string, key any, compute func() any) any {
	m.mu.Lock()
	last, known := m.kept[name]
	if !known || last.key != key {
		if last = (memo{key, sync.OnceValue(compute)}); m.kept == nil {
			m.kept = map[string]memo{}
		}
		m.kept[name] = last
	}
	m.mu.Unlock()
	return last.value()
}

// Forget drops what is kept under a name.
func (m *Memos) Forget(name string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.kept, name)
}

// Memo is [Memos.Keep] with a type.
func Memo[T any](owner interface {
	Keep(name string, key any, compute func() any) any
}, name string, key any, compute func() T,
) T {
	return owner.Keep(name, key, func() any { return compute() }).(T)
}
