import 'reflect-metadata';
import { loadSettings } from './load-settings.js';

test('unset and empty variables take their defaults', () => {
  const settings = loadSettings({ PORT: '', REDIS_URL: ' ' });
  expect(settings).toMatchObject({
    port: 3000,
    redisUrl: undefined,
    allowSignup: true,
    trustProxy: 0,
  });
  expect(settings.publicUrl).toBe('http://127.0.0.1:3000');
});

test('values are read', () => {
  const env = {
    PORT: '0',
    ALLOW_SIGNUP: 'Off',
    TRUST_PROXY: 'on',
    PUBLIC_URL: 'https://a.example/',
  };
  const settings = loadSettings({ ...env, DATABASE_URL: 'postgres://me@/db?host=/run' });
  expect(settings).toMatchObject({ port: 0, allowSignup: false, trustProxy: 1 });
  expect(settings.publicUrl).toBe('https://a.example');
});

test('every wrong setting is named, and no value is repeated', () => {
  const env = {
    PORT: '80a',
    DATABASE_URL: 'mysql://u:hunter2@db',
    MASTER_KEY: 'hunter2',
    TRUST_PROXY: 'x',
  };
  expect(() => loadSettings(env)).toThrow(
    /PORT must[^]*DATABASE_URL must[^]*MASTER_KEY must[^]*TRUST_PROXY must/,
  );
  expect(() => loadSettings(env)).not.toThrow(/hunter2/);
});

test('S3 needs a bucket and explicit credentials', () => {
  expect(() => loadSettings({ S3_BUCKET: 'files' })).toThrow(/needs S3_ACCESS_KEY_ID/);
  expect(() => loadSettings({ S3_ENDPOINT: 'http://127.0.0.1:9000' })).toThrow(/needs S3_BUCKET/);
});

test('clamd is named by a host and port, or by a socket', () => {
  for (const url of ['tcp://clamd:3310', 'tcp://[::1]:3310', 'unix:///run/clamd.ctl']) {
    expect(loadSettings({ CLAMD_URL: url }).clamdUrl).toBe(url);
  }
  for (const url of ['tcp://clamd', 'unix://clamd.ctl', 'clamd:3310']) {
    expect(() => loadSettings({ CLAMD_URL: url })).toThrow(/CLAMD_URL must/);
  }
});

test('a language model needs an address and a name, and its key stays out of the address', () => {
  const model = { LLM_URL: 'http://127.0.0.1:9/v1', LLM_MODEL: 'small' };
  expect(loadSettings(model)).toMatchObject({ llmModel: 'small', llmTimeoutSeconds: 30 });
  expect(() => loadSettings({ LLM_URL: model.LLM_URL })).toThrow(/needs LLM_MODEL/);
  expect(() => loadSettings({ LLM_API_KEY: 'key' })).toThrow(/need LLM_URL/);
  expect(() => loadSettings({ ...model, LLM_URL: 'http://a:b@127.0.0.1:9' })).toThrow(/password/);
  expect(() => loadSettings({ ...model, LLM_API_KEY: 'two words' })).toThrow(/LLM_API_KEY must/);
});
