/** Computes again only when one of the keys has changed. */
export function remembered<Value>(): (keys: unknown[], compute: () => Value) => Value {
  let last: { keys: unknown[]; value: Value } | undefined;
  return (keys, compute) => {
    if (!last || last.keys.some((key, i) => key !== keys[i])) last = { keys, value: compute() };
    return last.value;
  };
}
