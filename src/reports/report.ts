import type {
  AlertOutcomes,
  AnalystBacklog,
  ControlFigures,
  FamilyFigures,
  TimeToClose,
} from './report.responses.js';
import type { Scope } from './scope.js';
import type { PaymentFigures } from './totals/payment-figures.js';

export interface WorkFigures {
  alerts: AlertOutcomes;
  controls: ControlFigures[];
  families: FamilyFigures[];
  timeToClose: TimeToClose;
  slaBreaches: number;
  backlog: AnalystBacklog[];
}

/** What the JSON and the CSV are both written from. Its money is still in minor units. */
export interface Report {
  scope: Scope;
  payments: PaymentFigures;
  work: WorkFigures;
}
