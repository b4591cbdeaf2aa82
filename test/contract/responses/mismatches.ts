import { operationFor } from '../document.js';
import { violations } from './strict-schema.js';

const JSON_TYPE = /^application\/(problem\+)?json$/;
const API_PATH = /^\/(api\/v1|v1|health)\//i;
const PROBLEM = { $ref: '#/components/schemas/Problem' };

/** Each way in which an answer departs from the OpenAPI document. */
export function mismatches({ method, path, status, type, text }) {
  if (!API_PATH.test(path) || method === 'head' || method === 'options') return [];
  const operation = operationFor(method, path);
  const found = status >= 400 ? ofError(type, text) : ofSuccess(operation, status, type, text);
  const name = operation?.name ?? `${method.toUpperCase()} ${path}`;
  return [...new Set(found)].map((mismatch) => `${name} ${status}: ${mismatch}`);
}

function ofError(type, text) {
  // Node answers by itself, with no body, to a request that is not HTTP or has too long a head.
  if (!type && !text) return [];
  if (type !== 'application/problem+json') return [`an error is sent as ${type}`];
  return violations(PROBLEM, JSON.parse(text));
}

function ofSuccess(operation, status, type, text) {
  const response = operation?.responses[status];
  if (!response) return [`the ${operation ? 'status' : 'route'} is not documented`];
  const { content = {} } = response;
  const documented = content[type];
  if (!documented) return type || response.content ? [`the type ${type} is not documented`] : [];
  return JSON_TYPE.test(type) ? violations(documented.schema, JSON.parse(text)) : [];
}
