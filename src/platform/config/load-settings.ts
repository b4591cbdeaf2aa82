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
  problems.push(...s3Problems(settings), ...modelProblems(settings));
  if (problems.length > 0) {
    throw new OperatorError(['The settings are not valid:', ...problems].join('\n  '));
  }
  return settings;
}

function s3Problems(settings: Settings): string[] {
  const { s3Bucket, s3Endpoint, s3AccessKeyId, s3SecretAccessKey } = settings;
  if (!s3Bucket) return s3Endpoint ? ['S3_ENDPOINT needs S3_BUCKET.'] : [];
  // Without them the SDK would go looking for credentials, as far as a metadata service.
  if (s3AccessKeyId && s3SecretAccessKey) return [];
  return ['S3_BUCKET needs S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY.'];
}

function modelProblems({ llmUrl, llmModel, llmApiKey }: Settings): string[] {
  if (!llmUrl) return llmModel || llmApiKey ? ['LLM_MODEL and LLM_API_KEY need LLM_URL.'] : [];
  const url = URL.parse(llmUrl);
  if (url?.username || url?.password) return ['LLM_URL must hold no password: use LLM_API_KEY.'];
  if (llmApiKey && !/^[!-~]+$/.test(llmApiKey)) return ['LLM_API_KEY must be one word of ASCII.'];
  return llmModel ? [] : ['LLM_URL needs LLM_MODEL.'];
}
