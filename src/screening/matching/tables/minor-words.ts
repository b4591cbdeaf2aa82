import { wordsOf } from './table-text.js';

export const TITLES = wordsOf(`
  mr mrs ms miss mister madam madame monsieur mme herr frau senor senora sir dame lord lady
  dr doctor prof professor engr engineer barr barrister arc pharm esq phd jr jnr junior sr snr
  chief alhaji alhaja alh hajiya hajia haji hajji mallam malam mal oba obong otunba olori igwe
  emir sarki prince princess hrh hon honourable honorable excellency senator sen president
  governor minister ambassador amb comrade elder deacon deaconess pastor rev reverend bishop
  evangelist apostle imam sheikh shaikh shaykh sheik ustaz mullah maulavi mawlawi maulana qari
  ayatollah general gen colonel col major maj captain capt lieutenant lt brigadier admiral rtd
`);

/** Words that put a father's name after a person's own. */
export const LINEAGE_WORDS = wordsOf('bin ibn bint binti ben ould');

export const PARTICLES = wordsOf(`
  al el ul ur ad ar as ash at az bin ibn bint binti ould de del della der den di da dos du la le
  van von the of and for et und
`);
