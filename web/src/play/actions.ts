// What can be done with a game, from any screen that shows one.
import { analysisAddress, type NamedLine, reviewAddress, rulesAddress } from '../core/links';
import type { Rules, Side } from '../core/types';
import type { SavedGame } from '../storage/games';
import { appText, playText, reviewText } from '../strings';
import type { Action } from '../ui/controls';
import { confirmAction } from '../ui/dialog';
import type { IconName } from '../ui/icons';
import { attempt } from '../ui/notices';
import { navigate } from '../ui/router';
import { exportGames } from './records';

/** `ply` is how many of the moves to show played. */
export function analyseAction(line: NamedLine, ply?: number, near?: Side): Action {
  return {
    label: playText().analyse,
    icon: 'search',
    run: () => navigate(analysisAddress(line, ply, near)),
  };
}

export function reviewAction(line: NamedLine, near?: Side): Action {
  return {
    label: reviewText().review,
    icon: 'graph',
    run: () => navigate(reviewAddress(line, undefined, near)),
  };
}

export function exportAction(game: SavedGame): Action & { icon: IconName } {
  return { label: playText().export, icon: 'download', run: () => attempt(exportGames([game])) };
}

export function rulesAction({ game }: Rules): Action {
  return { label: appText().nav.rules, icon: 'book', run: () => navigate(rulesAddress(game)) };
}

/** Asks first, with `warning`. */
export function resignAction(warning: () => string, resign: () => void): Action {
  const text = playText();
  const ask = async () => {
    if (await confirmAction(text.resignTitle, warning(), text.resign)) resign();
  };
  return { label: text.resign, icon: 'flag', run: () => attempt(ask()) };
}
