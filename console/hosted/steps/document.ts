import { sendDocument, type State } from '../api';
import { actions, button, paragraph, pressed } from '../dom';
import { askForPhoto } from '../photo';
import { notice, show } from '../screen';

const DOCUMENTS = [
  { type: 'national_id', label: 'National ID or NIN slip' },
  { type: 'passport', label: 'Passport' },
  { type: 'drivers_license', label: 'Driver’s licence' },
  { type: 'voters_card', label: 'Voter’s card' },
  { type: 'residence_permit', label: 'Residence permit' },
];

export async function documentStep({ retake }: State): Promise<State> {
  const type = await askForType(retake);
  const photo = await askForPhoto({
    subject: 'document',
    title: type === 'passport' ? 'Show the photo page' : 'Show the front of your ID',
    tips: ['Lay it flat, with all four corners in the frame.', 'Use good light, with no glare.'],
    question: 'Can you read every word, and see all four corners?',
  });
  return sendDocument(type, photo);
}

function askForType(problem: string | null): Promise<string> {
  const choices = DOCUMENTS.map(({ type, label }) => ({ type, control: button(label, 'plain') }));
  show(
    problem ? 'Let’s try your ID again' : 'Choose your ID',
    notice(problem),
    paragraph('Which one do you have with you?'),
    actions(...choices.map(({ control }) => control)),
  );
  return Promise.race(choices.map(({ type, control }) => pressed(control).then(() => type)));
}
