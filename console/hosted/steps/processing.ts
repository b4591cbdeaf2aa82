import { readState, type State } from '../api';
import { pause } from '../dom';
import { showWaiting } from '../screen';

const POLL_MS = 1500;

export async function processingStep(): Promise<State> {
  showWaiting('Checking your photo');
  for (;;) {
    await pause(POLL_MS);
    const state = await readState();
    if (state.step !== 'processing') return state;
  }
}
