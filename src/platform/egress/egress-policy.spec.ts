import 'reflect-metadata';
import { loadSettings } from '../config/load-settings.js';
import { egressProblem, isPublicAddress } from './egress-policy.js';

// These are pure checks of text. Nothing here opens a connection.
test.each([
  ...['127.0.0.1', '10.1.2.3', '172.16.0.1', '192.168.1.1', '169.254.0.9', '100.64.0.1', '0.0.0.0'],
  ...[
    '224.0.0.1',
    '::',
    '::1',
    'fe80::1',
    'fd00::1',
    '::ffff:10.0.0.1',
    '::ffff:808:808',
    '::a00:1',
  ],
  ...['64:ff9b::a00:1', '2002:a00:1::', 'not an address'],
])('%s is not public', (address) => {
  expect(isPublicAddress(address)).toBe(false);
});

test.each(['102.89.0.1', '2c0f:f5c0::1'])('%s is public', (address) => {
  expect(isPublicAddress(address)).toBe(true);
});

test.each([
  ['https://2130706433/', /public address/],
  ['https://0x7f.1/', /public address/],
  ['https://[::1]/', /public address/],
  ['https://a.localhost./', /public address/],
  ['http://hooks.example/', /must use https/],
  ['https://user:secret@hooks.example/', /user name/],
  ['file:///tmp/x', /https:\/\/ URL/],
  ['hooks.example', /https:\/\/ URL/],
])('%s is refused', (url, problem) => {
  expect(egressProblem(url, [])).toMatch(problem);
});

test("the operator's hosts are allowed, at one port if it is named", () => {
  expect(egressProblem('http://127.0.0.1:9/a', ['127.0.0.1'])).toBeUndefined();
  expect(egressProblem('http://127.0.0.1:9/a', ['127.0.0.1:9'])).toBeUndefined();
  expect(egressProblem('http://127.0.0.1:8/a', ['127.0.0.1:9'])).toBeDefined();
});

test.each([
  ['hooks.example:80', 'http://hooks.example/', true],
  ['hooks.example:80', 'http://hooks.example:8080/', false],
  ['127.0.0.1:80', 'https://127.0.0.1/', false],
  ['127.0.0.1:443', 'https://127.0.0.1/', true],
  ['127.0.0.1:443', 'http://127.0.0.1/', false],
  ['[::1]:80, ::80', 'http://[::1]/', true],
  ['[::1]:80, ::80', 'http://[::80]:9/', true],
])("a scheme's usual port counts like any other: %s for %s", (hosts, url, isAllowed) => {
  const { egressAllowHosts } = loadSettings({ EGRESS_ALLOW_HOSTS: hosts });
  expect(egressProblem(url, egressAllowHosts) === undefined).toBe(isAllowed);
});
