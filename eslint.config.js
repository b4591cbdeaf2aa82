import eslint from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const unusedVariables = { argsIgnorePattern: '^_', ignoreRestSiblings: true };

export default defineConfig(
  { ignores: ['**/dist/', '**/generated/', '.data*/'] },
  {
    extends: [eslint.configs.recommended, typescript.configs.recommended],
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', unusedVariables],
    },
  },
  {
    files: ['src/**/*.ts', 'console/{src,hosted}/**/*.{ts,tsx}'],
    ignores: ['**/*.spec.ts'],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-imports': [
        'error',
        { name: '@nestjs/common', importNames: ['forwardRef'], message: 'Imports run one way.' },
      ],
    },
  },
);
