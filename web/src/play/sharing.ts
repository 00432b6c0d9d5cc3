import { linkTo } from '../core/links';
import type { GameState, Line } from '../core/types';
import { playText } from '../strings';
import { type Action, field, notationInput } from '../ui/controls';
import { openDialog } from '../ui/dialog';
import { toast } from '../ui/notices';

/** Plain HTTP has no clipboard, so there the text is offered for copying by hand. */
async function copy(title: string, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(playText().copied);
  } catch {
    const input = notationInput(text, { readonly: true, autofocus: true });
    openDialog(title, field(playText().copyThis, input));
    input.select();
  }
}

export function copyLinkAction(link: string): Action {
  const { copyLink } = playText();
  return { label: copyLink, icon: 'link', run: () => void copy(copyLink, link) };
}

export function sharingActions(line: Line, { position }: GameState): Action[] {
  const { copyPosition } = playText();
  return [
    copyLinkAction(linkTo(line)),
    { label: copyPosition, icon: 'edit', run: () => void copy(copyPosition, position) },
  ];
}
