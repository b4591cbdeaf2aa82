import type { Schemas } from '../api/client';

export type Rule = Schemas['RuleResponse'];
export type RuleStatus = Rule['status'];
export type Impact = Omit<Schemas['ShadowResults'], 'ruleId' | 'version'>;
