import { groupsOf } from './table-text.js';

/** Each group is one name or word, as different languages and clerks write it. */
export const SPELLING_FAMILIES = groupsOf(`
  muhammad mohammed mohamed mohammad muhammed muhammadu mohammadu mohamad mohd muhd mhd md
    mahamat mahamadou mamadou mamman mehmet magomed mukhammad;
  ahmad ahmed ahmadu amadu amadou ahmet akhmed akhmad; mahmud mahmoud mahmood mahmuda mahmut;
  ali aliyu aly alli; abdullah abdullahi abdallah abdulla abdalla abdoulaye abdollah;
  abdul abd abdel abdal abdol abdur abdoul; abubakar abubakr aboubacar aboubakar abubacar boubacar;
  abdulrahman abdurrahman abdelrahman abdulrahaman abderrahmane abdirahman abdalrahman;
  abdulkadir abdulqadir abdelkader abdulkader; abdulaziz abdelaziz abdulazeez;
  ibrahim ebrahim ibrahima ibraheem brahim ibragim; hassan hasan hassane hasen;
  hussein husain hussain husayn hossein hussaini husseini huseyin hossain;
  umar omar umaru oumar omer oumarou; usman uthman osman othman usmanu ousmane;
  yusuf yousef youssef yousuf yusufu yusif yosef; musa moussa mousa; isa issa isah eisa;
  suleiman sulaiman sulayman suleyman soleiman sulaimon souleymane; adamu adam adamou;
  haruna harun haroun; yakubu yaqub yacoub; ismail ismaila ismael esmail sumaila;
  mustafa mustapha mostafa moustapha; said saeed saidu sayid; sayyid sayed syed seyed seyyed;
  saleh salih; idris idrissa idriss; dauda daud dawud daoud davud; yahya yahaya yehia;
  nasir nasser nasiru naser; kabir kabiru; bashir bashiru bachir; amin aminu; jibril jibrin;
  khalid khaled; tariq tarek tarik; kasim qasim qassem kassem kasimu ghasem; faruk farouk faruq;
  yunus younes yunusa younis; zakari zakaria zakariyya; ishaq ishaku isiaka isyaku;
  jamal gamal djamel jamel; salim salem; karim kareem; rahman rehman rahaman; sadiq sadik sadeq;
  mansur mansour mansir; nur noor nour; usama osama oussama; muammar moammar moamar;
  gaddafi qaddafi qadhafi kadhafi gadhafi; shuaibu shuaib shoaib; zubair zubairu; yasir yasser;
  aisha aishat aishatu ayesha aicha; fatima fatimah fatimat fatimatu fatma; amina aminat aminatu;
  khadija khadijat hadiza hadizatu; maryam mariam miriam; zainab zaynab zeinab zainabu;
  halima halimat halimatu; hafsat hafsa hafsatu; hauwa hawa hauwau; rukayya ruqayya rukayat;
  alexander aleksandr alexandre alexandr oleksandr alejandro alexandros aleksander aliaksandr;
  alexei aleksey aleksei oleksiy aliaksei; sergei sergey serguei serhiy sergiy siarhei;
  dmitry dmitri dmytro dimitri dzmitry; vladimir volodymyr uladzimir; mikhail mykhailo;
  yevgeny evgeny evgeni yevhen eugene; nikolai nikolay mykola; andrei andrey andriy;
  yuri iouri juri; pyotr petr petro piotr; igor ihor; oleg oleh; elena yelena olena;
  nicholas nicolas nikolaos; stephen steven; catherine katherine kathryn; geoffrey jeffrey;
  kim gim; lee li ri rhee; park pak bak bag; choi choe; jong jeong jung; yong yeong young;
  chol cheol chul; song seong sung; un eun; myong myeong myung; hyon hyeon hyun;
  bin ibn; international intl; brothers bros; manufacturing mfg; services service svcs;
  enterprises enterprise ent; industries industry ind; national natl; saint st; center centre;
  technology technologies tech; holding holdings; investment investments; nigeria nig;
  organization organisation org; department dept; association assn; management mgmt;
  1 i one; 2 ii two; 3 iii three; 4 iv four; 5 v five; 6 vi six; 7 vii seven; 8 viii eight;
  9 ix nine; 10 x ten; 11 xi; 12 xii;
`);
