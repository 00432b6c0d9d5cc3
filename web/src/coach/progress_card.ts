// Moving progress between devices, and what was found damaged.
import { coachText } from '../strings';
import { button, buttonRow } from '../ui/controls';
import { h } from '../ui/dom';
import { filePicker, saveFile } from '../ui/files';
import { attempt, toast } from '../ui/notices';
import { navigate } from '../ui/router';
import { LEARN } from './addresses';
import {
  damagedProgress,
  exportProgress,
  exportTrials,
  importProgress,
  type Progress,
} from './progress';

export function progressCard({ tests }: Progress): HTMLElement {
  const text = coachText();
  const importPicked = async ([file]: File[]) => {
    if (!file) return;
    await importProgress(file);
    toast(text.imported);
    navigate(LEARN);
  };
  const damaged = damagedProgress();
  const saveDamaged = () => saveFile('duru-progress-damaged.txt', 'text/plain', damaged.join('\n'));
  return h(
    'section',
    { class: 'lesson-card wide' },
    h('h2', {}, text.progress),
    h('p', { class: 'muted' }, text.progressNote),
    damaged.length > 0 && h('p', { class: 'note warning' }, text.setAside),
    buttonRow(
      button({ label: text.export, icon: 'download', run: () => attempt(exportProgress()) }),
      ...filePicker(text.import, importPicked),
      tests.length > 0 &&
        button({ label: text.exportTrials, icon: 'download', run: () => attempt(exportTrials(0)) }),
      damaged.length > 0 && button({ label: text.saveDamaged, icon: 'download', run: saveDamaged }),
    ),
  );
}
