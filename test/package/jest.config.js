import base from '../../jest.config.js';

export default {
  ...base,
  testMatch: ['<rootDir>/test/package/*.spec.ts'],
  testPathIgnorePatterns: [],
  testTimeout: 1_200_000,
};
