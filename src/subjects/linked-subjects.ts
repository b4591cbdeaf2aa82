import type { Subject } from '../platform/database/generated/client.js';
import type { Sql } from '../platform/database/sql.js';

/** How a payment names its customer. Never by name. The BVN and NIN are blind indexes. */
export type CustomerLink = Partial<Record<'externalRef' | 'bvn' | 'nin', string>>;

export type LinkedSubject = Pick<
  Subject,
  | 'id'
  | 'externalRef'
  | 'bvn'
  | 'nin'
  | 'confirmed'
  | 'standing'
  | 'recommendation'
  | 'riskScore'
  | 'riskLevel'
  | 'sanctionsHit'
  | 'pepHit'
  | 'activity'
  | 'verificationStatus'
>;

const FIELDS = ['externalRef', 'bvn', 'nin'] as const;

const FIND = `
  SELECT id, external_ref AS "externalRef", bvn, nin, confirmed, standing, recommendation, activity,
         risk_score AS "riskScore", risk_level AS "riskLevel", sanctions_hit AS "sanctionsHit",
         pep_hit AS "pepHit", verification_status AS "verificationStatus"
  FROM subjects WHERE organization_id = $1 AND environment = 'production'
    AND (external_ref = ANY($2::text[]) OR bvn = ANY($3::text[]) OR nin = ANY($4::text[]))
  ORDER BY id`;

/** The production subjects of each link, in one query. The sandbox never reaches monitoring. */
export async function findLinkedSubjects(
  sql: Sql,
  organizationId: string,
  links: CustomerLink[],
): Promise<LinkedSubject[][]> {
  const wanted = FIELDS.map((field) => links.flatMap((link) => link[field] || []));
  if (wanted.every((values) => values.length === 0)) return links.map(() => []);
  const { rows } = await sql.query<LinkedSubject>(FIND, [organizationId, ...wanted]);
  return links.map((link) => [
    ...new Set(FIELDS.flatMap((field) => holdersOf(rows, field, link[field]))),
  ]);
}

/** For acting as the customer, a number that was only quoted is not enough. */
export async function findProvenSubjectIds(
  sql: Sql,
  organizationId: string,
  link: CustomerLink,
): Promise<string[]> {
  const [linked = []] = await findLinkedSubjects(sql, organizationId, [link]);
  const named = linked.filter(({ externalRef }) => externalRef === link.externalRef);
  const proven = linked.filter(({ confirmed }) =>
    confirmed.some((index) => index === link.bvn || index === link.nin),
  );
  return (named.length > 0 ? named : proven).map(({ id }) => id);
}

/** Once a registry has tied a number to someone, others who merely quoted it do not count. */
function holdersOf(
  subjects: LinkedSubject[],
  field: keyof CustomerLink,
  value = '',
): LinkedSubject[] {
  const holders = subjects.filter((subject) => subject[field] === value);
  const proven = holders.filter(({ confirmed }) => confirmed.includes(value));
  return proven.length > 0 ? proven : holders;
}
