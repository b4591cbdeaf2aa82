import fc from 'fast-check';
import { fileDamage } from './damaged-files.js';
import { oddValueFor, toJson } from './odd-values.js';
import { placesIn } from './places.js';

const WRONG_TYPES = [
  ...['text/plain', 'application/xml', 'application/x-www-form-urlencoded', 'application/json'],
  ...['multipart/form-data', 'multipart/form-data; boundary=x', 'application/json; charset=utf-16'],
  ...['application/json; charset=', ';', 'application/octet-stream'],
];
const NOT_OBJECTS = [
  '',
  'null',
  '1',
  '"a"',
  '[]',
  '{}',
  '{"a":1,}',
  "{'a':1}",
  '\ufeff{}',
  '--x\r\n',
];
const ODD_QUERIES = [
  'a=1',
  'page=1&page=2',
  'page[a]=1',
  '__proto__=1',
  'a=%',
  'a=%ED%A0%80',
  '=&',
];
const BROKEN_ESCAPES = ['%', '%ff', '%ED%A0%80', '%c0%80'];

/** Without it, a provider is called at its live address. So it keeps naming our own server. */
const PINNED_FIELD = 'baseUrl';

/** The schema of a whole call: its parameters by where they go, and its body. */
export function callSchema({ parameters = [], requestBody }) {
  const group = (place) => {
    const own = parameters.filter((parameter) => parameter.in === place);
    return {
      type: 'object',
      properties: Object.fromEntries(own.map(({ name, schema = {} }) => [name, schema])),
      required: own.filter(({ required }) => required).map(({ name }) => name),
    };
  };
  const { 'application/json': json, 'multipart/form-data': form } = requestBody?.content ?? {};
  const body = (json ?? form)?.schema;
  const properties = { path: group('path'), query: group('query'), header: group('header') };
  if (body) properties.body = body;
  return { type: 'object', properties, required: Object.keys(properties) };
}

/** The fields and parameters of a call that can be given another value. */
export function fieldsOf(schema, call) {
  return placesIn(schema, call).filter(
    ({ path }) => path.length > 1 && ![PINNED_FIELD, 'file'].includes(path.at(-1)),
  );
}

/** A function that changes a valid call. It takes any call that is shaped as `example` is. */
export function changeTo(schema, example) {
  const fields = fieldsOf(schema, example);
  const kinds = [{ weight: 1, arbitrary: envelopeChange(example) }];
  if (fields.length > 0)
    kinds.push({ weight: 2 + fields.length, arbitrary: fieldChanges(schema, fields) });
  if (example.file) kinds.push({ weight: 8, arbitrary: fileChange });
  return fc.oneof(...kinds);
}

function fieldChanges(schema, fields) {
  const one = fc
    .constantFrom(...fields)
    .chain((field) => oddValueFor(field).map((value) => setField(schema, field.path, value)));
  const two = fc.tuple(one, one).map(
    ([first, second]) =>
      (call) =>
        second(first(call)),
  );
  return fc.oneof({ weight: 4, arbitrary: one }, { weight: 1, arbitrary: two });
}

function setField(schema, path, value) {
  return (call) => {
    const field = fieldsOf(schema, call).find((one) => String(one.path) === String(path));
    return field ? field.put(value) : call;
  };
}

const fileChange = fc.oneof(
  {
    weight: 4,
    arbitrary: fileDamage.map((damage) => (call) => ({ ...call, file: damage(call.file) })),
  },
  oddValueFor({ path: [], schema: { type: 'string', maxLength: 300 }, example: 'a' }).map(
    (fileName) => (call) => ({ ...call, fileName: String(toJson(fileName)).slice(1, -1) }),
  ),
);

/** JSON is only ever cut short or replaced whole: a changed byte could make a URL name another server. */
function envelopeChange(example) {
  const set = (key, values) =>
    fc.constantFrom(...values).map((value) => (call) => ({ ...call, [key]: value }));
  const cutShort = fc.nat().map((at) => (call) => {
    const json = toJson(call.body ?? {});
    return { ...call, text: json.slice(0, at % json.length) };
  });
  const encoding = fc.constantFrom('gzip', 'br', 'other').map((name) => (call) => ({
    ...call,
    header: { ...call.header, 'content-encoding': name },
  }));
  const kinds = [set('type', WRONG_TYPES), set('text', NOT_OBJECTS), set('search', ODD_QUERIES)];
  if (Object.keys(example.path).length > 0) kinds.push(set('pathSuffix', BROKEN_ESCAPES));
  return fc.oneof(...kinds, cutShort, encoding);
}
