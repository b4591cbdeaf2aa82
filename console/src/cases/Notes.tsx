import { Anchor, Group, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Schemas } from '../api/client';
import { useCan, useMe } from '../api/me';
import { useMemberChoices } from '../api/member-choices';
import { ActionButton } from '../shared/ActionButton';
import { Section } from '../shared/Section';
import { Tag } from '../shared/Tag';
import { Time } from '../shared/Time';
import { countOf, nameOf } from '../shared/words';
import { type Case, justAfter, markRead } from './case';
import { NoteForm } from './NoteForm';

type Note = Schemas['Note'];

/** A reply to a reply joins its thread, so that the indent stays at one level. */
function toThreads(notes: Note[]): { first: Note; replies: Note[] }[] {
  const threadOf = new Map<string | null, { first: Note; replies: Note[] }>();
  for (const note of notes) {
    const thread = threadOf.get(note.parentId);
    thread?.replies.push(note);
    threadOf.set(note.id, thread ?? { first: note, replies: [] });
  }
  return [...new Set(threadOf.values())];
}

export function Notes({ file }: { file: Case }): ReactNode {
  const me = useMe();
  const canWrite = useCan('POST /api/v1/cases/{id}/notes');
  const [replyingTo, setReplyingTo] = useState<string>();
  const { notes, unread } = file;
  const byOthers = notes.filter(({ author }) => author.id !== me.user.id);
  const fresh = byOthers.slice(byOthers.length - unread.notes);
  const show = (note: Note): ReactNode => (
    <NoteView key={note.id} note={note} isNew={fresh.includes(note)} />
  );
  return (
    <Section
      title="Notes"
      description="A note cannot be edited or removed."
      actions={
        unread.notes > 0 && (
          <>
            <Tag tone="warn">
              {unread.notes} unread
              {unread.mentions > 0 && `, ${countOf(unread.mentions, 'mention')} of you`}
            </Tag>
            <ActionButton
              label="Mark as read"
              action={() => markRead(file, { notesSeenAt: justAfter(notes) })}
            />
          </>
        )
      }
    >
      {notes.length === 0 && <Text c="dimmed">No notes yet.</Text>}
      {toThreads(notes).map(({ first, replies }) => (
        <Stack key={first.id} gap={6} component="article">
          {show(first)}
          <Stack gap="xs" className="thread">
            {replies.map(show)}
            {replyingTo === first.id ? (
              <NoteForm
                caseId={file.id}
                parentId={first.id}
                onDone={() => setReplyingTo(undefined)}
              />
            ) : (
              canWrite && (
                <Anchor component="button" w="fit-content" onClick={() => setReplyingTo(first.id)}>
                  Reply
                </Anchor>
              )
            )}
          </Stack>
        </Stack>
      ))}
      {canWrite && <NoteForm caseId={file.id} />}
    </Section>
  );
}

function NoteView({ note, isNew }: { note: Note; isNew: boolean }): ReactNode {
  const members = useMemberChoices('mention');
  return (
    <div className="wraps">
      <Group gap="xs">
        <Text fw={600}>{nameOf(note.author)}</Text>
        <Text size="xs" c="dimmed">
          <Time value={note.createdAt} />
        </Text>
        {note.mentionedUserIds.map((id) => (
          <Tag key={id}>
            @{members.find(({ value }) => value === id)?.label ?? 'A former member'}
          </Tag>
        ))}
        {isNew && <Tag tone="warn">New</Tag>}
      </Group>
      <Text style={{ whiteSpace: 'pre-wrap' }}>{note.body}</Text>
    </div>
  );
}
