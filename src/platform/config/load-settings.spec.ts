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
