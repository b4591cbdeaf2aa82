import { exampleOf } from '../../support/routes.js';
import { builtDocument, resolved } from '../document.js';
import { INHERITED_NAMES } from './odd-values.js';

export function leastExample(schema) {
  return exampleOf(schema, builtDocument().components.schemas);
}

/**
 * Every place that a schema or its example has, with a valid value for it. `put` gives the whole
 * example with another value there, and makes the optional objects on the way to it.
 */
export function placesIn(schema, example, path = [], put = (value) => value, above = []) {
  const here = { path, schema, example, put };
  const own = resolved(schema);
  // A rule's conditions hold conditions.
  if (above.includes(own) || typeof example !== 'object' || example === null) return [here];
  const below = childrenOf(own, example).flatMap(([key, childSchema]) => {
    const child = Object.hasOwn(example, key) ? example[key] : leastExample(childSchema);
    const putChild = (value) =>
      put(Array.isArray(example) ? example.with(key, value) : { ...example, [key]: value });
    return placesIn(childSchema, child, [...path, key], putChild, [...above, own]);
  });
  return [here, ...below];
}

function childrenOf(schema, example) {
  if (Array.isArray(example)) return example.length > 0 ? [[0, schema.items ?? {}]] : [];
  if (schema.properties) return Object.entries(schema.properties);
  const callersOwn = schema.additionalProperties ? INHERITED_NAMES.slice(0, 2) : [];
  return [...Object.keys(example), ...callersOwn].map((key) => [key, {}]);
}
