// `#/games`: the games kept on this device, with import and export.
import { exportAction } from '../play/actions';
import { verdict } from '../play/outcome';
import { exportGames, importFile } from '../play/records';
import { gameSummary } from '../play/summary';
import { deleteGame, listGames, type SavedGame } from '../storage/games';
import { backupText, playText } from '../strings';
import { button, buttonRow, field, iconButton, setEnabled, VERBATIM } from '../ui/controls';
import { ask, confirmAction } from '../ui/dialog';
import { type Child, fill, h } from '../ui/dom';
import { filePicker } from '../ui/files';
import { attempt, detail, explain } from '../ui/notices';
import type { View } from '../ui/router';

const PAGE_SIZE = 50;
const FAULTS_SHOWN = 10;

function gameRow(game: SavedGame, redraw: () => void): HTMLElement {
  const text = playText();
  const remove = async () => {
    if (await confirmAction(text.deleteTitle, text.deleteWarning, text.delete)) deleteGame(game.id);
    redraw();
  };
  return h(
    'li',
    { class: 'saved-game' },
    gameSummary(game, game.result ? verdict(game.result) : text.unfinished),
    iconButton(exportAction(game)),
    iconButton({ label: text.delete, icon: 'bin', run: () => attempt(remove()) }),
  );
}

/** Imports a file, and says how that went. */
async function importReport(file: File): Promise<HTMLElement> {
  const text = playText();
  const report = (look: string, ...content: Child[]) =>
    h('div', { class: `note ${look}` }, h('b', {}, h('bdi', {}, file.name)), ...content);
  try {
    const { added, known, leftOut, lasting, faults, warnings } = await importFile(file);
    return report(
      faults.length + warnings.length + leftOut > 0 || !lasting ? 'warning' : '',
      added > 0 && h('p', {}, text.imported(added)),
      known > 0 && h('p', {}, text.alreadyKept(known)),
      leftOut > 0 && h('p', {}, text.noRoomFor(leftOut)),
      !lasting && h('p', {}, text.notSaved),
      faults.length > 0 && h('p', {}, text.unreadable(faults.length)),
      ...faults.slice(0, FAULTS_SHOWN).map(detail),
      warnings.length > 0 && h('p', {}, text.doubts(warnings.length)),
      ...warnings.slice(0, FAULTS_SHOWN).map(detail),
    );
  } catch (error) {
    return report('warning', ...explain(error));
  }
}

/** A phone more often has a game in a message than in a file. */
function askForRecord(): Promise<File | undefined> {
  const text = playText();
  const box = h('textarea', { class: 'notation', rows: 8, autofocus: true, ...VERBATIM });
  return ask<File>(text.pasteTitle, (answer) => [
    field(text.recordText, box),
    button({ label: text.import, run: () => answer(new File([box.value], '')) }, 'primary'),
  ]);
}

function importControls(onFiles: (files: File[]) => Promise<void>): HTMLElement[] {
  const text = playText();
  const paste = async () => {
    const file = await askForRecord();
    if (file) await onFiles([file]);
  };
  return [
    ...filePicker(text.import, onFiles, { multiple: true }),
    button({ label: text.paste, icon: 'paste', run: () => attempt(paste()) }),
  ];
}

export const gamesView: View = () => {
  const text = playText();
  const list = h('div', { class: 'form' });
  const reports = h('div', { class: 'form', role: 'status' });
  const exportAll = button({
    label: text.exportAll,
    icon: 'download',
    run: () => attempt(exportGames(listGames().games)),
  });
  let limit = PAGE_SIZE;

  const draw = () => {
    const { games, damaged } = listGames();
    const showMore = () => {
      limit += PAGE_SIZE;
      draw();
    };
    setEnabled(exportAll, games.length > 0);
    fill(
      list,
      damaged > 0 && h('p', { class: 'note warning' }, text.damaged(damaged)),
      games.length === 0 && h('p', { class: 'empty muted' }, text.noGames),
      h(
        'ul',
        { class: 'saved-games' },
        ...games.slice(0, limit).map((game) => gameRow(game, draw)),
      ),
      games.length > limit && button({ label: text.showMore, run: showMore }),
    );
  };
  draw();

  const importFiles = async (files: File[]) => {
    fill(reports);
    // In turn, so that each file's games are known to the next.
    for (const file of files) reports.append(await importReport(file));
    draw();
  };
  const buttons = buttonRow(...importControls(importFiles), exportAll);
  const heading = h('div', { class: 'page-heading' }, h('h1', {}, text.yourGames), buttons);
  const backup = h('a', { class: 'link', href: '#/backup' }, backupText().link);
  return {
    title: text.yourGames,
    element: h('div', { class: 'page narrow' }, heading, backup, reports, list),
  };
};
