import { Group, Radio, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Section } from '../../shared/Section';
import { capitalize } from '../../shared/words';
import { FORMATS, withFormat } from './formats';
import type { Question } from './preview';
import { type SettingsProps, withField } from './settings';

const OWN_ACCOUNT = 'account.number';

function asksForAccount({ path, message }: Question): boolean {
  return path === `defaults.${OWN_ACCOUNT}` && message.startsWith('is needed');
}

/** Whether this section has a control that answers it. */
export function isAskedHere(question: Question): boolean {
  return (
    asksForAccount(question) ||
    FORMATS.some((format) => format.question && format.name === question.path)
  );
}

export function Questions({
  open,
  settings,
  onChange,
}: SettingsProps & { open: Question[] }): ReactNode {
  // An answered question stays, so that it keeps the focus and its answer can be changed.
  const [asked, setAsked] = useState<Question[]>([]);
  const fresh = open.filter(({ path }) => !asked.some((known) => known.path === path));
  if (fresh.length > 0) setAsked([...asked, ...fresh]);
  if (asked.length === 0) return null;
  return (
    <Section title="Questions" description="The file does not say, and a guess could misread it.">
      <Group gap="1rem 3rem" align="start">
        {asked.map((question) =>
          asksForAccount(question) ? (
            <TextInput
              key={question.path}
              label="Which account is this a statement of?"
              description="Its number. If the file has it, map that column instead."
              value={settings.defaults[OWN_ACCOUNT] ?? ''}
              onChange={({ target }) =>
                onChange(withField(settings, OWN_ACCOUNT, { fallback: target.value }))
              }
            />
          ) : (
            <FormatQuestion
              key={question.path}
              asked={question}
              settings={settings}
              onChange={onChange}
            />
          ),
        )}
      </Group>
    </Section>
  );
}

function FormatQuestion({
  asked,
  settings,
  onChange,
}: SettingsProps & { asked: Question }): ReactNode {
  const format = FORMATS.find(({ name }) => name === asked.path);
  if (!format) return null;
  // The server lists the values that fit, then gives the cause: "must be set to A or B: cause".
  const [offer = '', ...cause] = asked.message.split(': ');
  const choices = Object.entries(format.choices);
  const offered = choices.filter(([value]) => offer.includes(value));
  return (
    <Radio.Group
      label={format.question}
      description={cause.length > 0 && `${capitalize(cause.join(': '))}.`}
      value={settings[format.name] ?? null}
      onChange={(value) => onChange(withFormat(settings, format.name, value))}
    >
      <Group mt="sm">
        {(offered.length > 0 ? offered : choices).map(([value, label]) => (
          <Radio key={value} value={value} label={label} />
        ))}
      </Group>
    </Radio.Group>
  );
}
