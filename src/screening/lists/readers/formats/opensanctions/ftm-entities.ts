import {
  CUT_SHORT,
  type ListFile,
  type Progress,
  readText,
  refusal,
} from '../../files/list-file.js';
import { cleanText } from '../../parties/text.js';

const MAX_LINE_CHARACTERS = 16 * 1024 * 1024;

export interface Entity {
  id: string;
  schema: string;
  caption?: unknown;
  target?: unknown;
  properties: Record<string, unknown>;
}

/** Sorted, since an export gives a property's values in no fixed order. */
export function valuesOf(entity: Entity, ...properties: string[]): string[] {
  return properties.flatMap((property) => {
    const values = [entity.properties[property]].flat();
    return values.filter((value) => typeof value === 'string').sort();
  });
}

/** The entities that a nested export holds inside a property. */
export function nestedIn(entity: Entity, property: string): Entity[] {
  return [entity.properties[property]].flat().filter(isEntity);
}

export async function* readEntities(file: ListFile, progress: Progress): AsyncGenerator<Entity> {
  let lineNumber = 0;
  for await (const line of readLines(file, progress)) {
    lineNumber += 1;
    if (line.trim() === '') {
      continue;
    }
    const entity = parseJson(line);
    if (!isEntity(entity)) {
      throw refusal(file, `line ${lineNumber} is not a whole FollowTheMoney entity, ${CUT_SHORT}`);
    }
    yield { ...entity, id: cleanText(entity.id) };
  }
}

async function* readLines(file: ListFile, progress: Progress): AsyncGenerator<string> {
  let unfinished = '';
  for await (const text of readText(file, progress)) {
    const lines = text.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    if (unfinished.length > MAX_LINE_CHARACTERS) {
      throw refusal(file, 'it has a line too long for an entity. Export one entity a line.');
    }
    yield* lines;
  }
  yield unfinished;
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function isEntity(value: unknown): value is Entity {
  const { id, schema, properties } = (value ?? {}) as Partial<Entity>;
  return typeof id === 'string' && typeof schema === 'string' && Object(properties) === properties;
}
