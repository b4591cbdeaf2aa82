import base from '../../jest.config.js';

export default {
  ...base,
  testMatch: ['<rootDir>/test/faults/*.spec.ts'],
  testPathIgnorePatterns: [],
  // The run starts a Postgres of its own, since it must be free to stop it.
  globalSetup: undefined,
  globalTeardown: undefined,
  testTimeout: 300_000,
  maxWorkers: 1,
  verbose: true,
};
