// Jest runs this before each test file. Every helper and test sends its requests with supertest.
import { afterAll, afterEach } from '@jest/globals';
import supertest from 'supertest';
import { mismatches } from './mismatches.js';

const found = new Set();
const { assert } = supertest.Test.prototype;

supertest.Test.prototype.assert = function (error, response, done) {
  if (response) {
    const { status, type } = response;
    const request = { method: this.method.toLowerCase(), path: new URL(this.url).pathname };
    for (const one of mismatches({ ...request, status, type, text: textOf(response) })) {
      found.add(one);
    }
  }
  return assert.call(this, error, response, done);
};

/** A test's own parser leaves what it read in `body`. */
function textOf({ text, body }) {
  return text ?? (typeof body === 'string' || Buffer.isBuffer(body) ? String(body) : '');
}

/** Not thrown from the request itself, where a retry or an expected failure would hide it. */
function failOnMismatches() {
  const lines = [...found];
  found.clear();
  if (lines.length === 0) return;
  throw new Error(`Responses depart from the OpenAPI document:\n${lines.join('\n')}`);
}

afterEach(failOnMismatches);
afterAll(failOnMismatches);
