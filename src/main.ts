import 'reflect-metadata';
import { createProgram } from './cli/program.js';
import { OperatorError } from './platform/operator-error.js';

process.setSourceMapsEnabled(true);

try {
  await createProgram().parseAsync();
  process.exit(0);
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exit(1);
}
