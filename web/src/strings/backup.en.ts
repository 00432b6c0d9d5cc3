import { countEn } from './grammar';

export const backup = {
  title: 'Backup',
  link: 'Back up or restore everything',
  risks: {
    firefox: 'Firefox may clear your games and progress when the disk is nearly full.',
    safari: 'This browser may delete your games and progress if you stay away for seven days.',
    'home-screen':
      'This app does not share Safari’s games and progress. To bring them here, make a backup there and restore it here.',
    other: 'Your games and progress go if this browser’s data is cleared.',
  },
  act: { firefox: 'Keep them safe', safari: 'Make a backup', 'home-screen': 'Restore a backup' },
  homeScreen:
    'Added to the home screen, duru keeps them. It starts empty there, so restore a backup in it.',
  contents:
    'One file holds your games, progress, settings and seats in rooms. Keep it to yourself: whoever has it can play in your seats.',
  save: 'Save a backup',
  restore: 'Restore a backup',
  restoreNote: 'Restoring adds to what is here, and deletes nothing.',
  persist: 'Ask Firefox to keep them',
  persistent: 'Firefox has agreed to keep your games and progress when space runs short.',
  refused: 'Firefox did not agree. A backup keeps them all the same.',

  restored: (games: number) =>
    `The backup is restored, with ${countEn(games, 'game')} added or updated.`,
  noRoom: (items: number) =>
    `This browser has no room for ${countEn(items, 'item')} of the backup. Keep the file, delete some games, and restore it again.`,
  badProgress: 'The backup’s progress cannot be read. The rest is restored.',
  notBackup: 'This file is not a whole backup of duru. Nothing was changed.',
  laterBackup: 'A later version of duru made this backup. Nothing was changed.',
};
