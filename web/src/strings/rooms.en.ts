import { isolated } from './grammar';

export const rooms = {
  playFriend: 'Play a friend',
  blurb: 'Send a link, and play now or over days. Nobody needs an account.',
  invite: 'Invite a friend',
  yourName: 'Your name (optional)',
  makeLink: 'Make a link',
  nobodyYet: 'No opponent yet',
  theirTurn: 'Their turn',
  rematchOffered: 'Rematch offered',
  moreWaiting: (count: number) => `More that wait for a friend (${count})`,
  asLastSeen: 'The server cannot be reached. These games are as they last stood.',

  sendLink: 'Send this link to your friend',
  link: 'The game’s link',
  share: 'Share',
  othersWatch: 'The first to take the seat plays. Anyone else with the link watches.',
  reach: {
    computer: `This link works on this computer only. For others, start duru with ${isolated('--host 0.0.0.0')} and open it by this computer’s address, or give it a ${isolated('--public-url')}.`,
    network: 'This link works only on your own network, such as the same Wi-Fi.',
  },
  invited: (name: string | null): string =>
    name ? `${isolated(name)} invites you to play` : 'You are invited to play',
  rulesOf: (game: string) => `The rules of ${game}`,
  usualSettings: 'The usual settings',
  setPosition: 'It starts from a set position',
  youPlay: (side: string) => `You play ${side}`,
  cancelInvitation: 'Cancel the invitation',
  cancelTitle: 'Cancel the invitation?',
  cancelWarning: 'The game will be removed, and its link will stop working.',
  takingSeat: 'Taking the seat…',
  watching: 'You are watching. Both seats are taken.',
  presence: { here: 'online', away: 'away' },
  takeSeat: 'Take the seat',
  freeSeat: 'Free seat',
  joined: 'Your friend has taken the seat.',
  seatNotSaved:
    'The browser’s storage is full or switched off, so closing this page will lose your seat.',

  sending: 'Sending…',
  reconnecting: 'Connection lost. Reconnecting…',
  waitingForServer: 'The server cannot be reached. The game will open here as soon as it can be.',
  offer: { takeback: 'Take back', draw: 'Draw', rematch: 'Rematch' },
  youOffer: {
    takeback: 'You have asked to take back your move',
    draw: 'You have offered a draw',
    rematch: 'You have offered a rematch',
  },
  theyOffer: {
    takeback: 'Your opponent asks to take back a move',
    draw: 'Your opponent offers a draw',
    rematch: 'Your opponent offers a rematch',
  },
  answers: { accept: 'Accept', decline: 'Decline', withdraw: 'Withdraw' },
  declined: {
    takeback: 'The takeback was declined.',
    draw: 'The draw was declined.',
    rematch: 'The rematch was declined.',
  },
  takenBack: 'The move was taken back.',
  resignWarning: 'Your opponent will win.',
  drawAgreed: 'The players agreed to a draw.',
  toRematch: 'Go to the rematch',
  keptUntil: (date: string) => `If nobody plays on, this game is kept until ${date}.`,

  moveSeat: 'Continue on another device',
  howToUseCode: 'Open this address there, choose “Enter a code”, and type the code.',
  codeWarning:
    'It works once, within ten minutes. Whoever types it gets your seat, and this browser then only watches.',
  enterCode: 'Enter a code',
  whereToGetCode:
    'To move your seat here, open the game where you have been playing, and choose More, then “Continue on another device”.',
  code: 'Code',

  noRooms: 'This copy of duru has no server for games by link.',
  refused: (reason: string) => `The server refused: ${reason}.`,
  errors: {
    unreachable: 'The server cannot be reached. Check your connection, and try again.',
    unavailable: 'The server cannot do this just now. Try again in a moment.',
    full: 'The server is full. Try again later.',
    'too-often': 'There have been too many requests from your network. Wait a little.',
    'no-room':
      'There is no such game. The link may be cut short, the invitation cancelled, or the game expired.',
    fault: 'The server cannot read this game. Tell whoever runs it.',
    accepted: 'Your friend has already taken the seat.',
    'opponents-code':
      'That code is for your opponent’s seat, and this browser has yours. It was not used.',
    'seat-taken': 'Someone else has taken the seat. You can still watch.',
    'bad-token': 'Your seat has moved to another browser. Here you can still watch.',
    'bad-code': 'That code is wrong, used or out of date.',
    'stale-revision': 'The game changed just then. Look, and try again.',
    'game-over': 'The game is already over.',
    'too-long': 'This game has reached the server’s limit. It can still be resigned or exported.',
  },
};
