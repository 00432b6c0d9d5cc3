import { appText } from '../strings';
import { type Action, button, iconButton } from './controls';
import { type Child, h } from './dom';

/** Opens a modal dialog, which is a sheet on a phone. It leaves the page when it is closed. */
export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const close = () => dialog.close();
  const heading = h(
    'div',
    { class: 'dialog-heading' },
    h('h2', {}, title),
    iconButton({ label: appText().close, icon: 'close', run: close }),
  );
  const dialog = h('dialog', { 'aria-label': title }, h('div', {}, heading, ...content));
  dialog.addEventListener('close', () => dialog.remove());
  // A drag that selects text and ends outside is a click on the backdrop too.
  let pressedOutside = false;
  dialog.addEventListener('pointerdown', ({ target }) => (pressedOutside = target === dialog));
  dialog.addEventListener('click', ({ target }) => {
    if (pressedOutside && target === dialog) close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}

/** Resolves to the answer that `content` gives, or to undefined if the dialog is dismissed. */
export function ask<Answer>(
  title: string,
  content: (answer: (value?: Answer) => void) => Child[],
): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const answer = (value?: Answer) => {
      resolve(value);
      dialog.close();
    };
    const dialog = openDialog(title, ...content(answer));
    dialog.addEventListener('close', () => resolve(undefined));
  });
}

export async function confirmAction(title: string, detail: string, yes: string): Promise<boolean> {
  const agreed = await ask<boolean>(title, (answer) => [
    h('p', {}, detail),
    h(
      'div',
      { class: 'buttons end' },
      button({ label: appText().cancel, run: () => answer(false) }, '', { autofocus: true }),
      button({ label: yes, run: () => answer(true) }, 'danger'),
    ),
  ]);
  return agreed === true;
}

export function openMenu(title: string, actions: Action[], footnote?: string): void {
  void ask<Action>(title, (answer) => [
    h(
      'div',
      { class: 'menu' },
      ...actions.map((action) => button({ ...action, run: () => answer(action) }, 'quiet')),
    ),
    footnote && h('p', { class: 'muted small' }, footnote),
  ]).then((action) => action?.run());
}
