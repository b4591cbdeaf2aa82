import { createRequire } from 'node:module';
import { builtDocument } from '../document.js';

// Loaded on first use, since most unit tests never get a response.
const require = createRequire(import.meta.url);

const validators = new Map();
let ajv;

/** What a schema of the OpenAPI document finds wrong with a value. */
export function violations(schema, value) {
  ajv ??= createAjv();
  if (!validators.has(schema)) validators.set(schema, ajv.compile(strict(schema)));
  const validate = validators.get(schema);
  return validate(value) ? [] : validate.errors.map(inWords);
}

function createAjv() {
  const Ajv = require('ajv');
  const options = { allErrors: true, strict: false, validateSchema: false, inlineRefs: false };
  const instance = new Ajv({ ...options, meta: false, code: { optimize: false } });
  require('ajv-formats')(instance);
  for (const [name, schema] of Object.entries(builtDocument().components.schemas)) {
    instance.addSchema(strict(schema), name);
  }
  return instance;
}

/** OpenAPI 3.0's dialect as JSON Schema, with every object closed unless it says otherwise. */
function strict({ nullable, exclusiveMinimum, ...schema }) {
  if (nullable) return { if: { type: 'null' }, else: strict({ exclusiveMinimum, ...schema }) };
  if (schema.$ref) return { $ref: schema.$ref.split('/').at(-1) };
  if (exclusiveMinimum) schema.exclusiveMinimum = schema.minimum;
  if (schema.items) schema.items = strict(schema.items);
  for (const keyword of ['allOf', 'oneOf', 'anyOf']) {
    if (schema[keyword]) schema[keyword] = schema[keyword].map(strict);
  }
  const isComposed = schema.allOf ?? schema.oneOf ?? schema.anyOf;
  return schema.type === 'object' && !isComposed ? closed(schema) : schema;
}

function closed({ properties = {}, additionalProperties: others = false, ...schema }) {
  const entries = Object.entries(properties).map(([name, property]) => [name, strict(property)]);
  return {
    ...schema,
    properties: Object.fromEntries(entries),
    additionalProperties: typeof others === 'object' ? strict(others) : others,
  };
}

function inWords({ instancePath, message, params }) {
  const path = `body${instancePath.replace(/\/\d+(?=\/|$)/g, '[]').replaceAll('/', '.')}`;
  const field = params.additionalProperty;
  return field === undefined ? `${path} ${message}` : `${path}.${field} is not documented`;
}
