const MOST_CACHED = 32;

/** Keeps the last few values by a key, so that boards of one size share a graph, and every table made for it. */
export function recentValues<Value>(): (key: string, make: () => Value) => Value {
  const values = new Map<string, Value>();
  return (key, make) => {
    let value = values.get(key);
    if (value === undefined) {
      if (values.size >= MOST_CACHED) values.clear();
      values.set(key, (value = make()));
    }
    return value;
  };
}

/** Makes a table or scratch space once for each graph or mesh, so that hot loops need not allocate. */
export function oncePer<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, { key: Key; value: Value }>();
  let latest: { key: Key; value: Value } | undefined;
  return (key) => {
    if (latest?.key !== key) {
      let entry = values.get(key);
      if (!entry) values.set(key, (entry = { key, value: make(key) }));
      latest = entry;
    }
    return latest.value;
  };
}
