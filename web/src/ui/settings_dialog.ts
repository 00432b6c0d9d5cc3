import { changeSettings, CHOICES, settings } from '../storage/settings';
import { appText } from '../strings';
import { choice, toggle } from './controls';
import { openDialog } from './dialog';
import { h, notation } from './dom';

export function applyTheme(): void {
  document.documentElement.dataset.theme = settings.theme;
}

export function openSettings(): void {
  const text = appText();
  const speeds = CHOICES.speed.map((speed) => [speed, text.speeds[speed]] as const);
  const themes = CHOICES.theme.map((theme) => [theme, text.themes[theme]] as const);
  const keys = text.keys.flatMap(([keys, action]) => [
    h('dt', {}, notation(keys)),
    h('dd', {}, action),
  ]);
  openDialog(
    text.settings,
    choice(text.speed, speeds, settings.speed, (speed) => changeSettings({ speed })),
    choice(text.theme, themes, settings.theme, (theme) => {
      changeSettings({ theme });
      applyTheme();
    }),
    toggle(text.sound, settings.sound, (sound) => changeSettings({ sound })),
    toggle(text.previews, settings.previews, (previews) => changeSettings({ previews })),
    h('p', { class: 'muted small' }, text.previewsNote),
    toggle(text.tables, settings.tables, (tables) => changeSettings({ tables })),
    h('p', { class: 'muted small' }, text.tablesNote),
    h('details', {}, h('summary', {}, text.keyboard), h('dl', { class: 'keys' }, ...keys)),
  );
}
