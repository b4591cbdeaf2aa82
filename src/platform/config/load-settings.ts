import { plainToInstance } from 'class-transformer';
import { validateSync } from 'class-validator';
import { OperatorError } from '../operator-error.js';
import { Settings } from './settings.js';

/** Reads the environment, where an empty variable is an unset one, and names all that is wrong. */
export function loadSettings(env: NodeJS.ProcessEnv): Settings {
  const given = Object.entries(env)
    .map(([name, value]) => [name, value?.trim()] as const)
    .filter(([, value]) => value);
  const settings = plainToInstance(Settings, Object.fromEntries(given), {
    excludeExtraneousValues: true,
    exposeDefaultValues: true,
  });
  const problems = validateSync(settings).flatMap((error) =>
    Object.values(error.constraints ?? {}),
  );
  if (problems.length > 0) {
    throw new OperatorError(['The settings are not valid:', ...problems].join('\n  '));
  }
  return settings;
}
