import countries from 'i18n-iso-countries';
import { wordsOf } from './table-text.js';

const COUNTRIES = Object.entries(countries.getNames('en', { select: 'all' }))
  .flat(2)
  .map((name) => name.toLowerCase())
  .filter((name) => /^[a-z]+$/.test(name));

const OTHER_PLACES = wordsOf(`
  branch hq headquarters nig korea syria laos moldova burma gaza crimea
  abuja lagos kano kaduna ibadan maiduguri accra abidjan dakar bamako niamey ndjamena douala cairo
  tripoli tunis algiers khartoum mogadishu nairobi kampala kinshasa harare johannesburg
  dubai sharjah doha riyadh jeddah muscat manama sanaa aden amman beirut damascus aleppo baghdad
  basra erbil tehran isfahan istanbul ankara kabul karachi islamabad mumbai delhi dhaka yangon
  bangkok jakarta manila beijing shanghai shenzhen guangzhou hongkong pyongyang seoul tokyo
  moscow petersburg minsk kyiv baku yerevan tbilisi almaty tashkent belgrade nicosia limassol
  london paris berlin frankfurt hamburg vienna zurich geneva amsterdam brussels madrid rome milan
  caracas havana managua bogota miami toronto
`);

/** Words that say where an organization's office is: countries, their codes and large cities. */
export const PLACES = [...COUNTRIES, ...OTHER_PLACES];
