import fs from 'node:fs';

// The build writes it, so that no test file has to wait for its server to make one.
const BUILT_DOCUMENT = new URL('../../console/generated/openapi.json', import.meta.url);

let document;
let operations;

export function builtDocument() {
  return (document ??= JSON.parse(fs.readFileSync(BUILT_DOCUMENT, 'utf8')));
}

export function allOperations() {
  return (operations ??= Object.entries(builtDocument().paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      method,
      path,
      name: `${method.toUpperCase()} ${path}`,
      pattern: patternOf(path),
    })),
  ));
}

function patternOf(path) {
  const source = path.replaceAll('.', '\\.').replace(/\{\w+\}/g, '[^/]+');
  return new RegExp(`^${source}/?$`, 'i');
}

/** A fixed segment wins over a parameter, as `/rules/catalog` does over `/rules/{id}`. */
export function operationFor(method, path) {
  const fixedPartsFirst = (operation) => operation.path.replace(/\{\w+\}/g, '~');
  return allOperations()
    .filter((operation) => operation.method === method && operation.pattern.test(path))
    .sort((a, b) => (fixedPartsFirst(a) < fixedPartsFirst(b) ? -1 : 1))[0];
}

/** The schema that a reference names, or the schema itself. */
export function resolved(schema) {
  const reference = schema.$ref ?? schema.allOf?.[0].$ref;
  return reference ? builtDocument().components.schemas[reference.split('/').at(-1)] : schema;
}
