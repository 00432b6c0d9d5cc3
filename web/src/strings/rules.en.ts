/** A rule, and the part of it that is this project's ruling, if any. */
export type Rule = [text: string, ruling?: string];

export const rules = {
  ruling: 'Ruling',
  rulingNote:
    'A ruling is our choice, where the published rules say nothing or can be read two ways.',
  sources: {
    hawalis:
      'As played in Muscat, after Alex de Voogt, “Hawalis in Oman”, Board Game Studies 6 (2003). Its champion, Dad Mohd, could calculate six rounds of a move: the duru calculation.',
    kalah: 'Kalah is a game in its own right, and the ground that Kalawacki is built on.',
    kalawacki:
      'Designed at Malmö University in 2005 by Sandra Aleksieva, Jenny Arrsjö Cederlund, Daniel Björk, Markus Dahlström and Henrik Vrenning, and known to us from Ralf Gering’s article in Mancala World (CC BY-SA 2.5).',
  },
  hawalis: [
    [
      'The two rows nearest you are yours, with two counters in each hole. You win by taking all of your opponent’s counters. South begins.',
    ],
    [
      'Pick up a hole that holds two or more, and sow: one counter into each following hole, anticlockwise round your own two rows. This is a lap.',
      'A lap that goes all the way round sows its first hole too.',
    ],
    [
      'When the last counter lands among others, pick them all up and sow another lap. When it lands in an empty hole, your move is done.',
    ],
    [
      'A long move is measured in rounds. Six rounds are about 28 laps.',
      'A round is one trip of the hand round your two rows: as many drops as you have holes.',
    ],
    [
      'Finish in your inner row, facing a hole with counters in it, and you take that hole and the one behind it. Facing an empty hole, you take nothing.',
      'Your own counter stays where it landed.',
    ],
    [
      'Once none of your holes has two, you may step a single counter into the next hole, if that is empty. It captures in the same way.',
      'With one counter in every hole, you pass.',
    ],
    [
      'A move whose laps would go on for ever loses the game.',
      'A move is endless only if it returns to the board and hole it started from.',
    ],
    [
      'There is no limit on the number of moves.',
      'A position that comes up three times, with the same player to move, is a draw.',
    ],
  ] as Rule[],
  kalah: [
    [
      'The row nearest you is yours, with the store at its right-hand end. Whoever stores more seeds wins. South begins.',
    ],
    [
      'Pick up one of your pits and sow it anticlockwise, a seed at a time, into every pit and your own store. Skip your opponent’s store.',
    ],
    ['Finish in your store, and you move again.'],
    [
      'Finish in an empty pit of your own, across from a pit with seeds in it, and you store those seeds along with your last one.',
    ],
    [
      'As soon as a row is empty the game is over, and the seeds left in the other row go to that row’s owner.',
    ],
  ] as Rule[],
  kalawacki: [
    [
      'Each of your six pits, called ambos, holds a stack of six character cards. Your store is your kalaha.',
      'Each stack is of one kind, as in the designers’ demo. Its fixed layout is unknown to us, so ours is soldier, cannibal, dancer, hippie, sumo, hooligan, unless shuffled.',
    ],
    [
      'Sow, move again and capture as in Kalah. The bottom card is sown first, so the top card is the one that lands last.',
      'Cards always land on top, and those that move together keep their order.',
    ],
    [
      'Throw the die, and the card that landed last does what the table below says. Cards that leave the game score for nobody.',
      'No die is thrown for a card that went to the kalaha. An action never captures, scores, or earns another move or throw.',
    ],
    [
      'Some actions leave open which cards they mean.',
      'Those that the dancer kicks out leave the game. The soldier’s “everyone” includes him. A single other card is the one just under the actor, and the hooligan sends it to the opposite ambo; on a 1 he leaves even when alone. The hippie draws from the row that he stands in, from ambo 1 to ambo 6.',
    ],
    [
      'Some actions count ambos round the board.',
      'Kalahas and craters are not counted, and cards that come round to their own ambo land on the actor. Of two hippies equally near, the sumo picks the one ahead; he stays put if one is with him, or if there is none.',
    ],
    [
      'The soldier can turn an ambo into a crater, and its cards leave the game.',
      'A crater stays for good, is skipped in sowing, and counts as empty. Nothing is taken from it or sent to it.',
    ],
    [
      'The game ends as Kalah does, and leftovers go to the owner of their row, not to the winner.',
      'The rows are checked after the action. A repeated position is not a draw.',
    ],
  ] as Rule[],
};
