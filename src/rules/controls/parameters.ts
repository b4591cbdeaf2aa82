/** A figure of a control that an organization may change. */
export interface Parameter {
  label: string;
  default: number;
  min: number;
  max: number;
  integer: boolean;
  /** The way in which it makes the control fire more, which is the only way for a mandatory one. */
  stricter: 'lower' | 'higher';
}

type Kind = (label: string, byDefault: number) => Parameter;

function kind(shape: Omit<Parameter, 'label' | 'default'>): Kind {
  return (label, byDefault) => ({ label, default: byDefault, ...shape });
}

const WHOLE = { integer: true } as const;
const DECIMAL = { integer: false } as const;

/** A number of payments or accounts from which a control fires. */
export const count = kind({ ...WHOLE, min: 1, max: 10_000, stricter: 'lower' });
export const multiple = kind({ ...DECIMAL, min: 1, max: 1_000, stricter: 'lower' });
export const minPercent = kind({ ...DECIMAL, min: 0, max: 100, stricter: 'lower' });
export const maxPercent = kind({ ...DECIMAL, min: 0, max: 100, stricter: 'higher' });
/** In major units. */
export const amount = kind({ ...DECIMAL, min: 0, max: 1e12, stricter: 'lower' });
export const quantity = kind({ ...WHOLE, min: 1, max: 100_000, stricter: 'lower' });

export const minutes = kind({ ...WHOLE, min: 1, max: 1_440, stricter: 'higher' });
export const hours = kind({ ...WHOLE, min: 1, max: 720, stricter: 'higher' });
export const days = kind({ ...WHOLE, min: 1, max: 60, stricter: 'higher' });

export const NIGHT = {
  nightFromHour: kind({ ...WHOLE, min: 0, max: 23, stricter: 'lower' })('Night starts at', 22),
  nightUntilHour: kind({ ...WHOLE, min: 0, max: 23, stricter: 'higher' })('Night ends at', 5),
};

/** The product knows no balances, so "large" is a share of the organization's own threshold. */
export function percentOfHighValue(byDefault: number): Parameter {
  return minPercent('Least amount, in percent of the high-value threshold', byDefault);
}

export function parameterProblem(parameter: Parameter, value: unknown): string | undefined {
  const { min, max, integer } = parameter;
  const isValid =
    typeof value === 'number' && value >= min && value <= max && (!integer || value % 1 === 0);
  return isValid ? undefined : `must be a ${integer ? 'whole ' : ''}number from ${min} to ${max}`;
}

export function isWeaker(parameter: Parameter, value: number): boolean {
  return parameter.stricter === 'lower' ? value > parameter.default : value < parameter.default;
}
