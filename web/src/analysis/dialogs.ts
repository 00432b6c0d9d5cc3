// The dialogs of an analysis: a move's notes, opening a record, and the analyses that are saved.
import { analysisAddress } from '../core/links';
import { gameTitle } from '../play/summary';
import { deleteAnalysis, listAnalyses, type SavedAnalysis } from '../storage/analyses';
import { analysisText, locale, playText } from '../strings';
import { button, buttonRow, choice, field, iconButton, toggle, VERBATIM } from '../ui/controls';
import { confirmAction, openDialog } from '../ui/dialog';
import { fill, h, notation } from '../ui/dom';
import { filePicker } from '../ui/files';
import { attempt, explain, PlainError } from '../ui/notices';
import { navigate } from '../ui/router';
import { Study } from './study';
import { lineFrom, type MoveNode } from './tree';
import { asComment, readTree, writeTree } from './tree_record';

const MARKS = ['!!', '!', '!?', '?!', '?', '??'];
const LONGEST_COMMENT = 10_000;
const MOST_MEGABYTES = 2;
const MOVES_LISTED = 12;

/** The comment and the mark are kept as they are typed, so no way of leaving loses them. */
export function editNotes(node: MoveNode, onChange: () => void): void {
  const text = analysisText();
  const change = (notes: Partial<MoveNode>) => {
    Object.assign(node, notes);
    onChange();
  };
  const box = (name: 'preface' | 'comment') => {
    const properties = { rows: 3, dir: 'auto', maxlength: LONGEST_COMMENT };
    const input = h('textarea', { ...properties, autofocus: name === 'comment' }, node[name]);
    input.addEventListener('input', () => change({ [name]: asComment(input.value) }));
    return field(text[name], input);
  };
  const { marks, unplayable } = node;
  const others = marks.filter((mark) => !MARKS.includes(mark));
  const options = MARKS.map((mark) => [mark, notation(mark)] as const);
  const chosen = marks.find((mark) => MARKS.includes(mark)) ?? '';
  const dialog = openDialog(
    node.parent ? text.notesOn(node.move) : text.notesOnStart,
    node.preface && box('preface'),
    box('comment'),
    node.parent &&
      choice(text.mark, [['', text.noMark], ...options], chosen, (mark) =>
        change({ marks: mark ? [mark, ...others] : others }),
      ),
    unplayable.length > 0 &&
      toggle(text.keepUnplayable, true, (on) => change({ unplayable: on ? unplayable : [] })),
    button({ label: text.done, run: () => dialog.close() }, 'primary'),
  );
}

/** One that is saved already, just as it is, is not saved again. */
async function openRecord(file: Blob): Promise<void> {
  if (file.size > MOST_MEGABYTES * 1e6) throw new PlainError(playText().tooLarge(MOST_MEGABYTES));
  const tree = await readTree(new Uint8Array(await file.arrayBuffer()));
  const record = writeTree(tree);
  const study = new Study(tree, listAnalyses().find((saved) => saved.record === record)?.id);
  study.current = lineFrom(study.tree.root).at(-1) ?? study.current;
  study.save();
  navigate(study.address());
}

/** A record that is refused stays in its box, under the reason. */
export function askForRecord(): void {
  const text = analysisText();
  const box = h('textarea', { class: 'notation', rows: 6, autofocus: true, ...VERBATIM });
  const problem = h('div', { class: 'note warning', role: 'status' });
  const open = ([file = new Blob()]: Blob[]) =>
    openRecord(file).catch((error: unknown) => fill(problem, ...explain(error)));
  openDialog(
    text.openRecord,
    problem,
    field(playText().recordText, box),
    buttonRow(
      button({ label: text.open, run: () => void open([new Blob([box.value])]) }, 'primary'),
      ...filePicker(text.chooseFile, open),
    ),
  );
}

function savedRow(analysis: SavedAnalysis, onDelete: () => void): HTMLElement {
  const text = playText();
  const { game, moves, updated } = analysis;
  const date = new Date(updated).toLocaleDateString(locale(), { dateStyle: 'medium' });
  const remove = async () => {
    const { deleteSaved, deleteSavedWarning } = analysisText();
    if (await confirmAction(deleteSaved, deleteSavedWarning, text.delete)) onDelete();
  };
  const opening = moves.slice(0, MOVES_LISTED).join(' ') + (moves[MOVES_LISTED] ? ' …' : '');
  const href = analysisAddress(analysis);
  const onclick = (event: Event) => {
    event.preventDefault();
    navigate(href);
  };
  return h(
    'li',
    {},
    h(
      'a',
      { href, onclick },
      h('span', {}, ...gameTitle(game)),
      h('span', {}, notation(opening)),
      h('span', { class: 'muted small' }, `${text.moveCount(moves.length)} · ${date}`),
    ),
    iconButton({ label: text.delete, icon: 'bin', run: () => attempt(remove()) }),
  );
}

/** `onDelete` hears the id of each that is deleted. */
export function showSaved(onDelete: (id: string) => void): void {
  const text = analysisText();
  const list = h('ul', { class: 'saved-analyses' });
  const draw = () => {
    const rows = listAnalyses().map((analysis) =>
      savedRow(analysis, () => {
        deleteAnalysis(analysis.id);
        draw();
        onDelete(analysis.id);
      }),
    );
    fill(list, ...rows, rows.length === 0 && h('li', { class: 'muted' }, text.noneSaved));
  };
  draw();
  openDialog(text.saved, list);
}
