import base from '../../jest.config.js';

export default {
  ...base,
  testMatch: ['<rootDir>/test/browser/*.spec.ts'],
  testPathIgnorePatterns: [],
  testTimeout: 300_000,
  maxWorkers: 1,
};
