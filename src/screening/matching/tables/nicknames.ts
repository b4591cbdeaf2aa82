import { groupsOf } from './table-text.js';

/** Each group is a full name, followed by its short forms. */
export const NICKNAMES = groupsOf(`
  abraham abe; albert al bert; alexander alex sasha sandy; alexei alyosha; andrew andy drew;
  angela angie; anthony tony; antonio toni tony; barbara barb; benjamin ben benny;
  bernard bernie; catherine cathy kate katie; charles charlie chuck; christopher chris;
  daniel dan danny; david dave; deborah debbie; dmitry dima; donald don; douglas doug;
  edward ed eddie ted; ekaterina katya; elizabeth liz beth betty lizzy; emmanuel emma manny;
  francis frank; francisco paco pancho; frederick fred freddie; geoffrey jeff geoff;
  gerald gerry jerry; gregory greg; guillermo memo; henry harry hank; ignacio nacho; ivan vanya;
  jacob jake; james jim jimmy jamie; jennifer jen jenny; jesus chuy; john jack johnny;
  jonathan jon; jose pepe; joseph joe joey; joshua josh; kenneth ken kenny; lawrence larry;
  leonard leo len; margaret maggie meg peggy; maria masha; matthew matt; michael mike mick;
  mikhail misha; natalia natasha; nathaniel nat nate; nicholas nick; nikolai kolya;
  patricia pat trish; patrick pat paddy; pavel pasha; peter pete; philip phil; raymond ray;
  rebecca becky; richard rick dick richie; robert bob rob bobby; ronald ron; samuel sam sammy;
  stephen steve; susan sue; theodore ted theo teddy; thomas tom tommy; timothy tim;
  victoria vicky; vincent vince; vladimir volodya vova vlad; william bill will billy;
  yevgeny zhenya;
  abimbola bimbo; abiodun biodun; adebayo bayo; adekunle kunle; adewale wale; ayodeji deji ayo;
  ayodele dele ayo; babajide jide; babatunde tunde; bamidele dele; folasade sade;
  funmilayo funmi; kolawole kola; olalekan lekan; olanrewaju lanre; olatunji tunji; olawale wale;
  olayinka yinka; olufemi femi; oluwafemi femi; olugbenga gbenga; olukayode kayode;
  olusegun segun; oluwasegun segun; oluwaseun seun; oluyemi yemi; temitope tope; titilayo titi;
  chiamaka amaka; chidiebere chidi; chinonso nonso; chukwuebuka ebuka; chukwuemeka emeka;
  nnaemeka emeka; ifeanyichukwu ifeanyi; ikechukwu ike; okechukwu okey; onyekachi onyeka;
  uchenna uche; uchechukwu uche; ugochukwu ugo; abubakar habu; abdullah audu; suleiman sule;
`);
