import { wordsOf } from './table-text.js';

export interface LegalForm {
  /** Forms of one kind are each other's translations. `any` contradicts no other kind. */
  kind: 'any' | 'limited' | 'shares' | 'partnership';
  words: string[];
  phrases: string[];
}

export const LEGAL_FORMS: LegalForm[] = [
  {
    kind: 'any',
    words: wordsOf('company co comp cia compania compagnie kompaniya corporation corp cv'),
    phrases: ['de cv'],
  },
  {
    kind: 'limited',
    words: wordsOf(`
      limited ltd ltda limitada llc ooo tov too gmbh mbh sarl srl sro bv sl pte pty pvt sdn bhd
      fze fzco fzc dmcc wll oy aps doo kft sia uab
    `),
    phrases: [
      'limited liability company',
      'limited liability',
      'private limited',
      'gesellschaft mit beschrankter haftung',
      'obshchestvo s ogranichennoy otvetstvennostyu',
      'societe a responsabilite limitee',
      'sociedad limitada',
      'sociedad de responsabilidad limitada',
      'besloten vennootschap',
      'free zone establishment',
      'sp z o o',
    ],
  },
  {
    kind: 'shares',
    words: wordsOf(`
      plc inc incorporated jsc ojsc cjsc pjsc ao oao zao pao ag aktiengesellschaft sa sas spa sal
      nv ab aktiebolag asa oyj se kk berhad tbk
    `),
    phrases: [
      'public limited company',
      'joint stock company',
      'open joint stock company',
      'closed joint stock company',
      'public joint stock company',
      'aktsionernoe obshchestvo',
      'otkrytoe aktsionernoe obshchestvo',
      'zakrytoe aktsionernoe obshchestvo',
      'publichnoe aktsionernoe obshchestvo',
      'societe anonyme',
      'sociedad anonima',
      'societa per azioni',
      'naamloze vennootschap',
      'anonim sirketi',
      'kabushiki kaisha',
      'a s',
    ],
  },
  {
    kind: 'partnership',
    words: wordsOf('lp llp kg ohg partnership kommanditgesellschaft'),
    phrases: ['limited partnership', 'limited liability partnership'],
  },
];
