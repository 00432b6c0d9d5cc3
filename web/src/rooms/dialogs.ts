// Making a room, and moving a seat between browsers.
import { type Kind, type Line, usualRules } from '../core/types';
import { gameChoice, sideChoice, type SideWish } from '../play/options';
import { RulesForm } from '../play/rules_form';
import { keepOwnName, ownName } from '../storage/own_name';
import { roomText } from '../strings';
import { button, field, notationInput, setEnabled } from '../ui/controls';
import { openDialog } from '../ui/dialog';
import { type Child, fill, h, notation } from '../ui/dom';
import { explain } from '../ui/notices';
import { navigate } from '../ui/router';
import { askForSeat, type SeatedRoom, untilAnswered } from './api';
import { roomAddress } from './links';
import { claimSeat, newRequest } from './requests';
import { takeSeat } from './seating';

const LONGEST_NAME = 40;

/** Whatever is typed is kept, for `ownName` to give. */
export function nameField(): HTMLElement {
  const input = h('input', {
    type: 'text',
    dir: 'auto',
    autocomplete: 'nickname',
    maxlength: LONGEST_NAME,
    value: ownName(),
  });
  // What is pasted may bring tabs or direction overrides with it, which the server refuses.
  const unwanted = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;
  input.addEventListener('input', () => keepOwnName(input.value.replace(unwanted, ' ').trim()));
  return field(roomText().yourName, input);
}

/**
 * A dialog that ends in a seat. `prepare` gives a request that is safe to repeat, which is sent
 * until it is answered. If it is refused, the dialog stays open and says why. A form that is not
 * ready gives none.
 */
function openSeatDialog(
  title: string,
  label: string,
  prepare: () => Promise<(() => Promise<SeatedRoom>) | undefined>,
  ...content: Child[]
): void {
  const problem = h('div', { class: 'note warning', role: 'alert' });
  const open = new AbortController();
  const onMiss = () => fill(problem, roomText().reconnecting);
  const send = async () => {
    setEnabled(submit, false);
    fill(problem);
    try {
      const request = await prepare();
      const seated = request && (await untilAnswered(request, open.signal, onMiss));
      if (!seated) setEnabled(submit, true);
      else if (!open.signal.aborted) navigate(roomAddress(seated.id));
    } catch (error) {
      fill(problem, ...explain(error));
      setEnabled(submit, true);
    }
  };
  const submit = button({ label, run: () => void send() }, 'primary');
  const dialog = openDialog(title, ...content, problem, submit);
  dialog.addEventListener('close', () => open.abort());
  dialog.addEventListener('keydown', ({ key, target }) => {
    if (key === 'Enter' && target instanceof HTMLInputElement) submit.click();
  });
}

/** It is not kept past its dialog: nobody has the link of a room whose answer was lost. */
function roomRequest({ game, start }: Line, side: SideWish): () => Promise<SeatedRoom> {
  const request = newRequest('rooms', { game, position: start ?? '', side, name: ownName() });
  return async () => takeSeat(await askForSeat(request));
}

export function openInvitation(rules = usualRules('hawalis')): void {
  const text = roomText();
  let side: SideWish = 'south';
  let form = new RulesForm(rules);
  const chooseGame = (chosen: Kind) => {
    const { element } = form;
    form = new RulesForm(usualRules(chosen));
    element.replaceWith(form.element);
  };
  const prepare = async () => {
    const line = await form.line();
    return line && roomRequest(line, side);
  };
  openSeatDialog(
    text.playFriend,
    text.makeLink,
    prepare,
    gameChoice(rules.kind, chooseGame),
    form.element,
    sideChoice(side, (chosen) => (side = chosen)),
    nameField(),
  );
}

export function openCodeEntry(): void {
  const text = roomText();
  const input = notationInput('', { autofocus: true });
  openSeatDialog(
    text.enterCode,
    text.takeSeat,
    () => Promise.resolve(claimSeat.bind(null, input.value)),
    h('p', {}, text.whereToGetCode),
    field(text.code, input),
  );
}

export function showCode(code: string, link: string): void {
  const text = roomText();
  openDialog(
    text.moveSeat,
    h('p', {}, text.howToUseCode),
    h('p', { class: 'muted' }, notation(link.replace(/#.*/, ''))),
    h('p', { class: 'seat-code' }, notation(code.toUpperCase())),
    h('p', { class: 'muted small' }, text.codeWarning),
  );
}
