// `#/backup`: how long this browser keeps things, and one file that keeps them all.
import { restoreBackup, saveBackup } from '../backup/file';
import { noteTold } from '../backup/note';
import { canPersist, isPersistent, persist, persistQuietly, thisBrowser } from '../storage/browser';
import { reloadSettings } from '../storage/settings';
import { backupText } from '../strings';
import { button, buttonRow } from '../ui/controls';
import { h } from '../ui/dom';
import { filePicker } from '../ui/files';
import { attempt, detail, toast, warn, warnOfLoss } from '../ui/notices';
import { navigate, type View } from '../ui/router';
import { applyTheme } from '../ui/settings_dialog';

const ADDRESS = '#/backup';

function save(): void {
  noteTold();
  saveBackup();
}

async function restore([file]: File[]): Promise<void> {
  if (!file) return;
  const { games, unsaved, progressFault } = await restoreBackup(file);
  persistQuietly();
  reloadSettings();
  applyTheme();
  const text = backupText();
  if (unsaved > 0) warnOfLoss(text.noRoom(unsaved));
  if (progressFault) {
    warn(text.badProgress, detail(progressFault)); // it would not outlast a change of view
    return;
  }
  if (unsaved === 0) toast(text.restored(games));
  navigate('#/games');
}

async function askFirefox(): Promise<void> {
  if (await persist()) {
    noteTold();
    navigate(ADDRESS);
  } else warn(backupText().refused);
}

export const backupView: View = async () => {
  const text = backupText();
  const browser = thisBrowser();
  const settled = browser === 'firefox' && (await isPersistent());
  const mayAsk = browser === 'firefox' && canPersist() && !settled;
  const element = h(
    'div',
    { class: 'page narrow' },
    h('h1', {}, text.title),
    h(
      'p',
      { class: 'note' },
      settled ? text.persistent : text.risks[browser],
      browser === 'safari' && ` ${text.homeScreen}`,
    ),
    mayAsk && buttonRow(button({ label: text.persist, run: () => attempt(askFirefox()) })),
    h('p', {}, text.contents),
    buttonRow(
      button({ label: text.save, icon: 'download', run: save }, 'primary'),
      ...filePicker(text.restore, restore),
    ),
    h('p', { class: 'muted' }, text.restoreNote),
  );
  return { title: text.title, element };
};
