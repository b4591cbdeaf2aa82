import { wordsOf } from './table-text.js';

/** Words that say what an organization does or where, rather than which one it is. */
export const GENERIC_WORDS = wordsOf(`
  africa african agency agro air aircraft airlines airways america american arab army asia asset
  associates association auto aviation banco bank banking banque brothers building bureau business
  capital cargo center central chemical chemicals china church commerce commercial committee
  communications concept concepts construction consulting contracting cooperative council credit
  defense department design development digital east eastern electric electronic electronics
  energy engineering enterprises equipment estate europe exchange export factory farms federal
  federation finance financial first food foods foundation front fund gas global gold golden
  government group grupo gulf health holding hotel import industrial industries institute
  insurance integrated international investment islamic logistics machinery management
  manufacturing marine maritime marketing media medical metal microfinance mining ministry motor
  motors movement national network new nigeria north ocean office oil organization partners
  petrochemical petroleum pharma pharmacy plant power production products project properties real
  research resources royal school science scientific sea security services ship shipping society
  solutions sons south star state steel stores supply systems technical technology telecom trade
  trading transport travel trust union unit united universal university ventures west works world
`);
