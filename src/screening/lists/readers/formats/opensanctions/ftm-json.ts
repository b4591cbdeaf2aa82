import type { ListKind } from '../../../../listed-party.js';
import type { Reading } from '../../create-source.js';
import { type ListFile, type Progress, stageOf } from '../../files/list-file.js';
import type { ListFormat } from '../../list-format.js';
import { chooseKind } from '../../list-kind.js';
import type { ListOptions } from '../../list-source.js';
import { countRow, mergeCounted } from '../../parties/merge-by-id.js';
import { PartyDraft } from '../../parties/party-draft.js';
import { sourcePerFile } from '../../source-per-file.js';
import { type Entity, readEntities, valuesOf } from './ftm-entities.js';
import { addBelonging, ftmPartyOf, kindByTopics, ownersOf } from './ftm-party.js';
import { PARTY_SCHEMATA } from './schemata.js';

/** What must be known of the whole file before its first party can be finished. */
interface Survey {
  marksItsTargets: boolean;
  lineCounts: Map<string, number>;
  belongings: Map<string, PartyDraft>;
}

export const ftmJson: ListFormat = {
  recognises: (file) => /^\s*\{.*"schema"\s*:/.test(file.head),
  sources: sourcePerFile('FollowTheMoney JSON lines', read),
};

async function* read(
  file: ListFile,
  options: ListOptions,
  reading: Reading,
): AsyncGenerator<PartyDraft> {
  const survey = await surveyFile(file, stageOf(reading.progress, 0, 0.4));
  let defaultKind: ListKind | undefined;
  async function* readParties(): AsyncGenerator<PartyDraft> {
    for await (const entity of readEntities(file, stageOf(reading.progress, 0.4, 1))) {
      if (PARTY_SCHEMATA.has(entity.schema) && (isTarget(entity) || !survey.marksItsTargets)) {
        const kind = kindByTopics(entity) ?? (defaultKind ??= chooseKind(file, options, reading));
        yield ftmPartyOf(entity, kind);
      }
    }
  }
  for await (const party of mergeCounted(readParties(), survey.lineCounts)) {
    const belongings = survey.belongings.get(party.id);
    if (belongings) {
      party.absorb(belongings);
    }
    yield party;
  }
}

async function surveyFile(file: ListFile, progress: Progress): Promise<Survey> {
  const survey: Survey = { marksItsTargets: false, lineCounts: new Map(), belongings: new Map() };
  for await (const entity of readEntities(file, progress)) {
    survey.marksItsTargets ||= valuesOf(entity, 'topics').length > 0;
    if (PARTY_SCHEMATA.has(entity.schema)) {
      countRow(survey.lineCounts, entity.id);
    }
    for (const owner of ownersOf(entity)) {
      // The weaker kind, so that taking these in leaves the owner's kind as it is.
      const belongings = survey.belongings.get(owner) ?? new PartyDraft(owner, 'pep');
      addBelonging(belongings, entity);
      survey.belongings.set(owner, belongings);
    }
  }
  return survey;
}

function isTarget(entity: Entity): boolean {
  return entity.target === true || kindByTopics(entity) !== undefined;
}
