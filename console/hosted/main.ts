import { readState, Refusal, type State } from './api';
import { reportToParent } from './embedding';
import { offerRetry, showOrganization } from './screen';
import { consentStep } from './steps/consent';
import { documentStep } from './steps/document';
import { showDone, showExpired, showInvalidLink } from './steps/endings';
import { livenessStep } from './steps/liveness';
import { processingStep } from './steps/processing';
import { selfieStep } from './steps/selfie';

/** Each step lasts until the server gives the next state. */
const STEPS = {
  consent: consentStep,
  document: documentStep,
  selfie: selfieStep,
  liveness: livenessStep,
  processing: processingStep,
};

async function followServer(): Promise<void> {
  let state = await readState();
  showOrganization(state.organizationName);
  for (;;) {
    reportToParent(state);
    if (state.step === 'done') return showDone(state);
    if (state.step === 'expired') return showExpired(state);
    const { step } = state;
    state = await STEPS[step](state).catch((error: unknown) => recover(step, error));
  }
}

/** Reads the state again, and says what was refused if the step is still the same. */
async function recover(step: State['step'], error: unknown): Promise<State> {
  if (!(error instanceof Refusal)) {
    await offerRetry('That did not work', 'Close any other app that uses the camera.');
    return readState();
  }
  const state = await readState();
  if (state.step !== step || error.problem.code === 'wrong_step') return state;
  return { ...state, retake: explain(error) };
}

function explain({ problem }: Refusal): string {
  if (problem.status === 413) return 'That file is too large. Choose a smaller one.';
  if (problem.errors) return 'We cannot use that kind of file. Try a photo instead.';
  return problem.detail || 'That did not work. Please try again.';
}

followServer().catch(showInvalidLink);
