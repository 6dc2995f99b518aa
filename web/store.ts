import { useLayoutEffect, useState } from "preact/hooks";

/** A value that components can follow. */
export class Store<T> {
  private listeners = new Set<(value: T) => void>();

  constructor(private current: T) {}

  get value() {
    return this.current;
  }

  set(value: T) {
    if (value === this.current) return;
    this.current = value;
    for (const listener of this.listeners) listener(value);
  }

  /** A store that follows this one, and stays still while `derive` gives the same. */
  map<Derived>(derive: (value: T) => Derived) {
    const derived = new Store(derive(this.current));
    this.subscribe((value) => derived.set(derive(value)));
    return derived;
  }

  subscribe(listener: (value: T) => void) {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }
}

export function useStore<T>(store: Store<T>): T {
  const [, redraw] = useState(store.value);
  useLayoutEffect(() => {
    redraw(() => store.value);
    return store.subscribe((value) => redraw(() => value));
  }, [store]);
  return store.value;
}
