/** Values by their dotted paths, such as `person.address.city`. */
export type Edits = Record<string, unknown>;

export function valueAt(values: object, path: string): unknown {
  return path
    .split('.')
    .reduce<unknown>((inner, key) => (inner as Edits | undefined)?.[key], values);
}

export function toNested(edits: Edits): object {
  const root: Edits = {};
  for (const [path, value] of Object.entries(edits)) {
    const keys = path.split('.');
    const last = keys.pop() as string;
    const parent = keys.reduce((outer, key) => (outer[key] ??= {}) as Edits, root);
    parent[last] = value;
  }
  return root;
}

/** The edits that differ from what is saved. An absent value is the same as an empty one. */
export function changesTo(saved: object, edits: Edits): Edits {
  const isChange = ([path, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(valueAt(saved, path) ?? '');
  return Object.fromEntries(Object.entries(edits).filter(isChange));
}
