import { isUtf8 } from 'node:buffer';
import { ApiError } from '../platform/http/api-error.js';
import { isRecord } from '../platform/http/input/field.js';
import type { Adapter } from './mapping/adapter.js';
import { Payload } from './mapping/payload.js';
import { xmlToJson } from './mapping/xml-to-json.js';

/** `body` is parsed JSON, or the bytes of XML. */
export function readPayload(adapter: Adapter, body: unknown): Payload {
  const isXml = Buffer.isBuffer(body);
  if (isXml && adapter.acceptsXml) return new Payload(xmlToJson(decode(body)));
  if (!isXml && isRecord(body)) return new Payload(body);
  const orXml = adapter.acceptsXml ? ', or XML, sent as application/xml' : '';
  throw ApiError.invalidField('body', `must be a JSON object, sent as application/json${orXml}`);
}

function decode(bytes: Buffer): string {
  if (!isUtf8(bytes)) throw new ApiError(400, 'malformed_xml', 'Send XML encoded as UTF-8.');
  return bytes.toString().trimStart();
}
