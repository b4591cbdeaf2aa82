/** The domains that each may import, besides `orgs` and `platform`. See docs/architecture.md. */
const MAY_IMPORT = {
  orgs: [],
  auth: [],
  rules: [],
  screening: [],
  subjects: ['screening'],
  wallet: [],
  vision: [],
  artifacts: ['verification', 'subjects', 'vision'],
  hosted: ['artifacts', 'verification', 'step-up', 'transactions', 'subjects', 'vision'],
  verification: ['subjects', 'wallet', 'screening', 'vision'],
  customers: ['artifacts', 'cases', 'transactions', 'subjects', 'rules'],
  transactions: ['rules', 'screening', 'subjects'],
  alerts: ['transactions', 'rules', 'screening'],
  cases: ['alerts', 'transactions', 'rules', 'screening'],
  'step-up': ['transactions', 'rules'],
  backtests: ['transactions', 'rules', 'screening'],
  imports: ['transactions', 'rules'],
  adapters: ['transactions', 'rules'],
  filings: ['cases', 'alerts', 'transactions', 'rules', 'verification', 'subjects'],
  reports: ['cases', 'alerts', 'transactions', 'rules'],
  webhooks: [],
  notifications: [],
  ai: ['transactions', 'rules'],
};

const domainRules = Object.entries(MAY_IMPORT).map(([domain, lower]) => ({
  name: `${domain}-imports-only-downward`,
  from: { path: `^src/${domain}/` },
  to: { path: '^src/', pathNot: `^src/(${[domain, ...lower, 'orgs', 'platform'].join('|')})/` },
}));

const rules = [
  ...domainRules,
  {
    name: 'platform-knows-no-domain',
    from: { path: '^src/platform/' },
    to: { path: '^src/', pathNot: '^src/platform/' },
  },
  {
    name: 'every-domain-is-listed',
    from: {
      path: '^src/[^/]+/',
      pathNot: `^src/(${Object.keys(MAY_IMPORT).join('|')}|platform|cli)/`,
    },
    to: {},
  },
  {
    name: 'the-evaluator-is-pure',
    from: { path: '^src/rules/(engine|controls)/' },
    to: {
      pathNot:
        '^src/(rules/(engine|controls)/|platform/(money|scores|time|text|crypto/(tokens|mask)))',
      dependencyTypesNot: ['type-only'],
    },
  },
  {
    name: 'no-cycles',
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules|generated' },
    exclude: { path: '\\.spec\\.ts$' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
