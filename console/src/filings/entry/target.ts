import { useLocation } from 'react-router';

/** The field that a checklist item leads to. It travels in a link's state, and not in the URL. */
export interface Target {
  form: string;
  field: string;
}

/** The report whose checklist led to another page, and the settings that it still lacks. */
export interface Errand {
  report: string;
  gaps: string[];
}

export function useErrand(): Errand | undefined {
  return (useLocation().state as { errand?: Errand } | null)?.errand;
}

/** A new object each time that a link to this form is followed. */
export function useTarget(form: string): Target | undefined {
  const target = (useLocation().state as { target?: Target } | null)?.target;
  return target?.form === form ? target : undefined;
}

export function focusField(form: HTMLElement | null, path: string): void {
  const field = form?.querySelector<HTMLElement>(`[data-field="${CSS.escape(path)}"]`);
  if (!field) return;
  field.closest('details')?.setAttribute('open', '');
  field.focus({ preventScroll: true });
  field.scrollIntoView({ block: 'center' });
}
