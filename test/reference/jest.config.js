import fs from 'node:fs';
import base from '../../jest.config.js';

if (!fs.existsSync(process.env.REFERENCE_DATA ?? '')) {
  console.error('Set REFERENCE_DATA to the folder of the reference data. Nothing was checked.');
  process.exit(1);
}

export default {
  ...base,
  testMatch: ['<rootDir>/test/reference/*.spec.ts'],
  testPathIgnorePatterns: [],
  testTimeout: 1_200_000,
};
