import { giveConsent, type State } from '../api';
import { actions, button, list, paragraph, pressed } from '../dom';
import { notice, show } from '../screen';

const WORDING: Record<State['kind'], { purpose: string; taken: string }> = {
  verification: {
    purpose: 'to confirm who you are',
    taken: 'We may ask for a photo of your ID, and photos of your face to compare with it.',
  },
  payment: {
    purpose: 'to confirm that a payment is yours',
    taken: 'We take a few photos of your face, and compare them with the one you verified before.',
  },
};

export async function consentStep({ kind, organizationName, retake }: State): Promise<State> {
  const { purpose, taken } = WORDING[kind];
  const agree = button('Agree and continue');
  show(
    'Confirm it is you',
    notice(retake),
    paragraph(`${organizationName} asks you ${purpose}. It takes about two minutes.`),
    list([
      taken,
      `${organizationName} analyses the photos on its own servers, and may keep them as a record.`,
      'If you do not agree, close this page. Nothing has been taken yet.',
    ]),
    actions(agree),
  );
  await pressed(agree);
  return giveConsent();
}
