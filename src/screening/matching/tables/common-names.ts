import { wordsOf } from './table-text.js';

// One spelling stands for its whole family and for all that sound the same.

/** Names so widespread that two of them together still fit a great many people. */
export const VERY_COMMON_NAMES = wordsOf(`
  muhammad ahmad ali abdullah abdul ibrahim hassan hussein umar usman abubakar musa yusuf sani
  suleiman adamu bello isa idris haruna yakubu ismail mustafa mahmud saleh said abdulrahman garba
  lawal aminu kabir nasir bashir yahya shehu dauda aisha fatima zainab maryam khadija amina halima
  john james joseph david michael peter paul daniel samuel emmanuel mary maria jose juan
  khan singh kumar kim lee wang zhang chen liu
`);

const HAUSA_AND_MUSLIM = `
  abba abbas abdulaziz abdulkadir abdulkarim abdullatif abdulmalik abdulsalam abdulrashid
  abdulrazak abdulhamid abdulwahab adil ado akram alhassan amin amir anas anwar asma auwal ayuba
  aziz baba babangida badamasi bala balarabe bashar bilal bilkisu binta buba buhari bukar dahiru
  danjuma danladi danlami faisal farida faruk gambo ghali habib habiba hadi hafiz hafsat hajara
  hakim halilu hamid hamisu hamza hanif hashim hassana hauwa husaina iliya ilyas imran inuwa ishaq
  jafar jalal jamal jamil jamila jibril jummai junaid kadir kamal kamil karim kasim khalid khalil
  ladi ladan laila lami latif lawan lukman madaki magaji mahdi maikudi maimuna majid malik mansur
  masud modu mubarak mukhtar munir murtala nabil nafisa najib nazir nuhu nur nura rabi rabia rabiu
  rahim rahma rahman rashid rashida reza ridwan rukayya saad saadatu sabo sadiq sadiya safiya
  sagir salah salam salihu salim salisu salma salman sami samir samira sanusi shafiu shah sharif
  shuaibu sufyan sule sultan sumayya tahir talatu tanimu tanko tariq tijani tukur ummi wada wali
  walid waziri yaro yasin yasir yunus zahra zakari zubair zulaihat zuwaira
`;

const YORUBA = `
  abimbola abiodun abiola adebayo adebisi adebowale adedayo adegoke adekunle adeleke adeniyi
  adeola adesina adetunji adewale adeyemi adeyinka afolabi ajayi akande akin akinola akinwale
  akinyemi alabi ayo ayodeji ayodele babajide babalola babatunde balogun bamidele bisi bola bolaji
  bolanle bukola busayo damilola dayo dele femi folake folasade funke funmilayo gbenga idowu
  kayode kehinde kemi kola kolawole kunle lanre lola niyi ogunbiyi ogundipe ogunleye ojo oke ola
  oladele oladipo olalekan olamide olaniyan olanrewaju olatunji olawale olayinka olu olufemi
  olumide olusegun oluwaseun oluwole omolara omotayo opeyemi oyewole remi rotimi sade salami segun
  seun seyi sola taiwo tayo temitope titilayo tobi tola tope tosin toyin tunde wale yemi yetunde
  yinka
`;

const IGBO_AND_SOUTHERN = `
  ada adaeze adaobi akpan amadi amaka anyanwu bassey chiamaka chibueze chibuike chibuzor chidi
  chidinma chigozie chijioke chika chima chinedu chinonso chinwe chinyere chioma chisom chukwu
  chukwudi chukwuemeka chukwuma ebere ebuka edet effiong ekene emeka etim eze ibe ifeanyi ifeoma
  igwe ike ikechukwu ikenna kalu kelechi ndubuisi ngozi njoku nkechi nkem nnamdi nneka nwachukwu
  nwafor nwankwo nweke nwosu obi obinna obiora odo ogbonna okafor okechukwu okeke okereke okoli
  okon okonkwo okoro okoye okpara onuoha onyeka orji uche uchenna udo ugo ugochukwu ugwu umeh uzoma
`;

const ENGLISH_VIRTUES = `
  bright confidence courage destiny divine endurance excel favor felicity fortune genesis glory
  godsent godspower godswill goodluck goodness goodnews happiness happy harmony heritage honest
  justice kindness liberty marvellous marvelous marvel melody merit miracle noble passion perpetua
  praise progress promise prosper prudence purity rejoice salvation success testimony thankgod
  treasure triumph trinity unity victory virtue wealth wisdom wonder
`;

const WORLDWIDE = `
  abraham alan albert alberto alexander alexei alfredo alice ana andrei andrew angel angela anne
  anthony antonio barbara ben benjamin blessing boris brian carlos carmen catherine charles
  charity christian christopher comfort cristina deborah dmitry dorothy eduardo edward elena
  elizabeth emily emma eric esther eva faith favour felix fernando florence francis francisco
  frank friday gabriel george gift gloria godwin grace hannah hans helen henry hope igor innocent
  irina isaac ivan jack jacob jan jane jean jennifer jessica jesus jonathan jorge joshua joy juana
  julia kenneth kevin kingsley laura linda love lucky lucy luis manuel margaret mario mark martha
  martin matthew mercy miguel mikhail monday moses natalia nicholas oleg olga oscar pablo patience
  patricia patrick peace pedro philip pierre precious rafael raul rebecca ricardo richard robert
  roberto rosa rose ruth sarah sergei simon solomon sophia stephen sunday susan thomas timothy
  victor victoria vincent vladimir william yuri
  adams allen alvarez anderson brown castro clark cruz daniels davis diaz fernandez flores garcia
  gomez gonzalez gutierrez harris hernandez ivanov jackson jimenez johnson jones lewis lopez
  martinez miller moore morales moreno muller ortiz perez ramirez ramos reyes rivera rodriguez
  ruiz sanchez santos schmidt silva smith taylor thompson torres walker white williams wilson
  choi das devi gupta huang kang lin nguyen park patel sharma sun tan tran wei wong wu xu yang
  zhao zhou
`;

export const COMMON_NAMES = [
  HAUSA_AND_MUSLIM,
  YORUBA,
  IGBO_AND_SOUTHERN,
  ENGLISH_VIRTUES,
  WORLDWIDE,
].flatMap(wordsOf);
