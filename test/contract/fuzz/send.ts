import { randomUUID } from 'node:crypto';
import request from 'supertest';
import { credentialsOf, readText } from '../../support/routes.js';
import { inBrief } from './damaged-files.js';
import { toJson } from './odd-values.js';
import { HANG_MS } from './runs.js';

// Node refuses a request with a longer head before the product sees it.
const MAX_PARAMETER_LENGTH = 600;

/** Sends a call as its `caller`, and gives the answer with a description of both. */
export async function send(operation, call) {
  const credentials = (operation.security ?? []).flatMap(Object.keys);
  const target = targetOf(operation, call);
  const sent = request(call.caller.url)[operation.method](target);
  sent.set({ ...credentialsOf(call.caller, { credentials }), ...headersOf(call) });
  attachBody(sent, operation, call);
  const { status, body: text } = await sent
    .timeout(HANG_MS)
    .buffer()
    .parse(readText)
    .catch((error) => ({ status: 'no answer', body: error.message }));
  const describe = () =>
    [
      target,
      toJson(call.header),
      call.type,
      call.text ?? toJson(call.body),
      call.fileName,
      call.file,
    ]
      .filter(Boolean)
      .map(inBrief)
      .concat(`${status}: ${String(text).slice(0, 400)}`)
      .join('\n');
  return { status, text, describe, isAccepted: status < 300 };
}

function asText(value) {
  const text = typeof value === 'string' && !value.startsWith('<raw>') ? value : toJson(value);
  return (text ?? '').slice(0, MAX_PARAMETER_LENGTH).toWellFormed();
}

function targetOf(operation, { path, query, search, pathSuffix = '' }) {
  const escaped = (value) => encodeURIComponent(asText(value));
  const pathname = operation.path.replace(
    /\{(\w+)\}/g,
    (_, name) => escaped(path[name]) + pathSuffix,
  );
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    [value]
      .flat()
      .slice(0, 3)
      .map((one) => `${name}=${escaped(one)}`),
  );
  return `${pathname}?${[...pairs, search].filter(Boolean).join('&')}`;
}

/** A header cannot hold a control character, and carries other text as its bytes. */
function headersOf({ header }) {
  const asBytes = (value) => Buffer.from(asText(value).replace(/\p{Cc}/gu, '')).toString('latin1');
  const given = Object.entries(header).map(([name, value]) => [name.toLowerCase(), asBytes(value)]);
  return { 'idempotency-key': randomUUID(), ...Object.fromEntries(given) };
}

function attachBody(sent, { requestBody }, { body, file, fileName = 'a.csv', text, type }) {
  const isForm = requestBody?.content['multipart/form-data'] !== undefined;
  if (isForm && text === undefined && type === undefined) {
    for (const [name, value] of Object.entries(body)) {
      if (name !== 'file') sent.field(name, asText(value));
    }
    return void sent.attach(
      'file',
      Buffer.from(file),
      fileName.slice(0, MAX_PARAMETER_LENGTH) || 'a',
    );
  }
  const content = text ?? file ?? toJson(body);
  if (content === undefined && type === undefined) return;
  sent.set('content-type', type ?? 'application/json');
  sent.serialize((bytes) => bytes).send(Buffer.from(content ?? '{}'));
}
