import { countEn } from './grammar';

export const rules = {
  ruling: 'Ruling',
  rulingNote:
    'A ruling is our choice, where the published rules say nothing or can be read two ways.',
  change: 'Change the rules',
  show: 'Show these rules',
  sources: {
    hawalis:
      'As played in Muscat, after Alex de Voogt, “Hawalis in Oman”, Board Game Studies 6 (2003). Its champion, Dad Mohd, could calculate six rounds of a move: the duru calculation.',
    kalah: 'Kalah is a game in its own right, and the ground that Kalawacki is built on.',
    kalawacki:
      'Designed at Malmö University in 2005 by Sandra Aleksieva, Jenny Arrsjö Cederlund, Daniel Björk, Markus Dahlström and Henrik Vrenning, and known to us from Ralf Gering’s article in Mancala World (CC BY-SA 2.5).',
  },

  figures: {
    start: 'The start, with South at the bottom.',
    before: 'Before',
    lap: (lap: number) => `Lap ${lap}`,
    then: 'Then',
    marks:
      'The lap began at the dashed outline, and ended at the black one. Grey is what was taken.',
    stacks: 'A stack reads from its bottom card to its top one, which is underlined:',
  },

  kit: {
    title: 'Print a kit',
    print: 'Print',
    about:
      'Print on A4 or Letter, in landscape and on one side. Choose “Save as PDF” to keep a file.',
    pieces: (pieces: string) => `You also need ${pieces}: beans or pebbles will do.`,
    cards: 'Cut out the cards along their lines. You also need a die.',
  },

  hawalis: {
    kiarabu: 'Bao Kiarabu is the game’s larger form, from Zanzibar.',
    kiarabuRuling:
      'We follow Mancala World and Wikipedia, after W. H. Ingrams (1921). His book of 1931, as Ludii quotes it, has three counters a hole and sowing either way.',
    board: (columns: number) =>
      `The two rows of ${columns} holes nearest you are yours, with two counters in each hole. You win by taking all of your opponent’s counters. South begins.`,
    sow: (clockwise: boolean) =>
      `Pick up a hole that holds two or more, and sow: one counter into each following hole, ${clockwise ? 'clockwise' : 'anticlockwise'} round your own two rows. This is a lap.`,
    sowRuling: 'A lap that goes all the way round sows its first hole too.',
    relay:
      'When the last counter lands among others, pick them all up and sow another lap. When it lands in an empty hole, your move is done.',
    rounds: 'A long move is measured in rounds.',
    sixRounds: 'Six rounds are about 28 laps.',
    roundsRuling: (holes: number) =>
      `We read de Voogt’s “round” as one trip of the hand round your two rows: ${holes} drops.`,
    capture:
      'Finish in your inner row, facing a hole with counters in it, and you take that hole and the one behind it. Facing an empty hole, you take nothing.',
    captureColumn:
      'Finish in your inner row, and you take both of your opponent’s holes in that column, even if the nearer one is empty.',
    captureRuling: 'Your own counter stays where it landed.',
    singles:
      'Once none of your holes has two, you may step a single counter into the next hole, if that is empty. It captures in the same way.',
    singlesRuling: 'With one counter in every hole, you pass.',
    endless: 'A move whose laps would go on for ever loses the game.',
    endlessRuling: 'A move is endless only if it returns to the board and hole it started from.',
    noLimit: 'There is no limit on the number of moves.',
    noLimitRuling: 'A position that comes up three times, with the same player to move, is a draw.',
  },

  kalah: {
    board: (pits: number, seeds: number) =>
      `The row nearest you is yours: ${countEn(pits, 'pit')} of ${countEn(seeds, 'seed')}, with your store at its right-hand end. Whoever stores more seeds wins. South begins.`,
    sow: 'Pick up one of your pits and sow it anticlockwise, a seed at a time, into every pit and your own store. Skip your opponent’s store.',
    again: 'Finish in your store, and you move again.',
    avalanche:
      'When the last seed lands among others, on either side, pick them all up and sow another lap. When it lands in an empty pit, your move is done. Nothing is captured.',
    capture:
      'Finish in an empty pit of your own, across from a pit with seeds in it, and you store those seeds along with your last one.',
    captureEmpty:
      'Finish in an empty pit of your own, and you store your last seed along with those across from it, even if there are none.',
    end: 'As soon as a row is empty, the game is over.',
    endMover: 'The game is over only when the player to move has an empty row.',
    leftovers: 'What is left in the other row goes to that row’s owner.',
    leftoversFinisher: 'The player whose row is empty takes what is left in the other row.',
  },

  kalawacki: {
    board: (cards: number) =>
      `Each of your six pits, called ambos, holds ${countEn(cards, 'character card')}. Your store, on your right, is your kalaha. Whoever brings more cards there wins. South begins.`,
    layout: (side: string, order: string) => `${side}’s ambos, in sowing order: ${order}.`,
    layoutRuling: (order: string) =>
      `Each stack is of one kind, as in the designers’ demo. Its fixed layout is unknown to us, so ours is ${order}, on both sides. A shuffle gives both sides the same random order.`,
    sow: 'Pick up one of your stacks and sow it anticlockwise, into every ambo and your own kalaha. The bottom card is sown first, so the top card lands last. Finish in your kalaha, and you move again.',
    sowRuling: 'Cards always land on top, and those that move together keep their order.',
    capture:
      'Finish in an empty ambo of your own, across from a stack, and both go to your kalaha.',
    captureEmpty:
      'Finish in an empty ambo of your own, and that card goes to your kalaha with those across from it, even if there are none.',
    captureRuling: 'Sowing, moving again and capturing follow Kalah’s usual rules.',
    act: 'Throw the die, and the card that landed last, the actor, does what the table says. Cards that leave the game score for nobody.',
    actRuling:
      'No die is thrown for a card that went to the kalaha. An action never captures, scores, or earns another move or throw.',
    otherThrows:
      'An action works the same way whoever does it, and the die is thrown even if no face does anything.',
    whichCards: 'Some actions leave open which cards they mean.',
    kickedOut: 'Those that the dancer kicks out leave the game.',
    everyone: '“Everyone” includes the actor.',
    oneOther: 'A single other card is the one just under the actor.',
    oppositeSide: 'A card sent to the opposite side goes to the opposite ambo.',
    hooliganAlone: 'On a 1 the hooligan leaves even when he is alone.',
    gather:
      'Cards are gathered from the row that the actor stands in, whoever sowed it, from ambo 1 to ambo 6.',
    counting: 'Some actions count ambos round the board.',
    notCounted: 'Kalahas and craters are not counted.',
    onward:
      '“Next” and “ten on” go the way of sowing, and cards that come round to their own ambo land on the actor.',
    hippie:
      'The closest hippie may be ahead or behind, and anywhere in his stack; of two equally near, it is the one ahead. The actor stays put if a hippie is in the same ambo, or if there is none.',
    crater: 'An ambo that is zapped becomes a crater, and its cards leave the game.',
    craterRuling:
      'A crater stays for good, is skipped in sowing, and counts as empty. Across from one, nothing is captured, and an action aimed at it does nothing.',
    notToWinner: 'It does not go to the winner, as one designer wrote and Gering corrects.',
    endRuling: 'The rows are checked after the action. A repeated position is not a draw.',
  },
};
