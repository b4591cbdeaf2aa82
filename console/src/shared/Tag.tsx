import type { ReactNode } from 'react';

export type Tone = 'good' | 'warn' | 'bad';

export function Tag({ tone, children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className="tag" data-tone={tone}>
      {children}
    </span>
  );
}
