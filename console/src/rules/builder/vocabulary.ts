import { createContext, use } from 'react';
import type { Schemas } from '../../api/client';
import type { FieldDraft, ScalarType } from './draft';

export type Vocabulary = Schemas['RuleVocabulary'];
export type RuleField = Schemas['RuleFieldResponse'];

export const VocabularyContext = createContext<Vocabulary | undefined>(undefined);

export function useVocabulary(): Vocabulary {
  const vocabulary = use(VocabularyContext);
  if (!vocabulary) throw new Error('This input must be inside the rule builder.');
  return vocabulary;
}

/** Families of fields that the API lists once, and the part of the path that tells them apart. */
const FAMILIES = [
  { pattern: /^((?:crypto\.)?metadata\.)(.*)()$/, listed: '*', initial: '', label: 'Key' },
  { pattern: /^(history\.\w+\.\w+\.)(.*)()$/, listed: '24h', initial: '24h', label: 'Window' },
  {
    pattern: /^(monetaryContext\.fees\.)([^.]*)(\..+)$/,
    listed: '0',
    initial: '0',
    label: 'Position',
  },
];

export interface PathPart {
  label: string;
  text: string;
  /** The path under which its family is listed, and the one to start from. */
  listedPath: string;
  initialPath: string;
  pathWith: (text: string) => string;
}

export function partOf(path: string): PathPart | undefined {
  const family = FAMILIES.find(({ pattern }) => pattern.test(path));
  if (!family) return undefined;
  const [, before = '', text = '', after = ''] = family.pattern.exec(path) ?? [];
  const pathWith = (part: string): string => before + part + after;
  const [listedPath, initialPath] = [pathWith(family.listed), pathWith(family.initial)];
  return { label: family.label, text, listedPath, initialPath, pathWith };
}

export function hasBlankPart(path: string): boolean {
  return partOf(path)?.text === '';
}

export function fieldAt({ fields, facts }: Vocabulary, path: string): RuleField | undefined {
  const listedPath = partOf(path)?.listedPath ?? path;
  return [...fields, ...facts].find((field) => field.path === listedPath);
}

export function isOrdering(operator: string): boolean {
  return ['gt', 'gte', 'lt', 'lte'].includes(operator);
}

export function scalarTypeOf(
  field: RuleField | undefined,
  { operator, freeType }: Pick<FieldDraft, 'operator' | 'freeType'>,
): ScalarType {
  if (field?.kind === 'any') return isOrdering(operator) ? 'number' : freeType;
  if (field?.kind === 'number' || field?.kind === 'decimal') return 'number';
  return field?.kind === 'boolean' ? 'boolean' : 'text';
}

export function operatorChoices(
  { operators }: Vocabulary,
  names: readonly string[],
): { value: string; label: string }[] {
  return operators
    .filter(({ name }) => names.includes(name))
    .map(({ name, wording }) => ({ value: name, label: wording }));
}
