import { promisify } from 'node:util';
import { publicOnlyLookup } from './egress-client.js';

// The resolver is a stand-in, and nothing here opens a connection.
function lookUp(...addresses) {
  const lookup = publicOnlyLookup(async () => addresses.map((address) => ({ address, family: 4 })));
  return promisify(lookup)('hooks.example', { all: true });
}

test('a name is refused if any of its addresses is not public', async () => {
  await expect(lookUp('102.89.0.1')).resolves.toEqual([{ address: '102.89.0.1', family: 4 }]);
  await expect(lookUp('102.89.0.1', '127.0.0.1')).rejects.toThrow('public address');
  await expect(lookUp()).rejects.toThrow('public address');
});
