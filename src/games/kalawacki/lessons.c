#include "core/course.h"

#define KALAH_START "4,4,4,4,4,4,0/4,4,4,4,4,4,0 s"
/* Move 1 lands `card` on ambo 3, where each action has something to act on. */
#define WITH_ACTOR(card) "D" card ",O,DUS,S,CH,SS,23/SC,DD,O,UUC,OS,CD,23 s"

static const duru_step basics[] = {
    {KALAH_START, "5", "The near row is yours, and so is the store at its right end. Play [5].",
     "One seed went into each pit that follows, and one into your store. The fuller store wins."},
    {KALAH_START, "3", "Find the move whose last seed falls into your store.",
     "A move that ends in your store earns you another."},
    {"0,2,0,0,1,3,13/2,1,6,0,3,1,16 s", "2",
     "To capture, end in an empty pit of your own, opposite some seeds. Take North's six.",
     "The six went to your store, and so did the seed that took them."},
    {"0,0,0,0,2,1,22/0,3,0,0,0,0,20 s", "6 5 6",
     "The game ends when a row is empty, and the other player keeps what is left. Win, without "
     "letting North move.",
     "Three moves in a row, and 25 seeds to 23."},
};

static const duru_step stacks[] = {
    {"SCD,-,-,U,-,-,30/S,C,D,H,U,O,30 s", "1:5",
     "Kalawacki is Kalah with cards for seeds, and its pits are called ambos. Play [1], and watch "
     "the order.",
     "The bottom card is sown first, and the top card last. A die is then thrown for that last "
     "card. On 4, 5 or 6 nothing happens."},
    {"DS,CU,UD,O,H,O,28/S,C,D,H,U,O,28 s", "3:4",
     "On 1, 2 or 3 the last card acts. Make the move that throws the die for a dancer.",
     "The top card of the stack you lift is always the one that may act."},
    {"DS,CU,U,ODS,H,OC,27/S,C,D,H,U,O,27 s", "4",
     "Your store is called the kalaha, and a card that reaches it never acts. Find the move that "
     "throws no die.",
     "No die, and another move as well."},
};

static const duru_step soldier[] = {
    {WITH_ACTOR("S"), "1:1",
     "A soldier is on top of your first stack. Play [1], and the die will show 1.",
     "Everyone in his ambo leaves the game, and he does too. Such cards score for nobody."},
    {WITH_ACTOR("S"), "1:2", "Once more: play [1], and the die will show 2.",
     "The opposite ambo is gone for good, with its cards. Sowing skips it from now on."},
    {WITH_ACTOR("S"), "1:3", "Once more: play [1], and the die will show 3.",
     "He alone leaves the game."},
};

static const duru_step cannibal[] = {
    {WITH_ACTOR("C"), "1:1",
     "A cannibal is on top of your first stack. Play [1], and the die will show 1.",
     "The card just under him leaves the game."},
    {WITH_ACTOR("C"), "1:2", "Once more: play [1], and the die will show 2.",
     "All the others in his ambo leave the game. He is best sent to your opponent's tall stacks."},
    {WITH_ACTOR("C"), "1:3", "Once more: play [1], and the die will show 3.",
     "This time it is he who leaves."},
};

static const duru_step dancer[] = {
    {WITH_ACTOR("D"), "1:1",
     "A dancer is on top of your first stack. Play [1], and the die will show 1.",
     "She kicks the others in her ambo out of the game."},
    {WITH_ACTOR("D"), "1:2", "Once more: play [1], and the die will show 2.",
     "The whole stack moves to the next ambo, and keeps its order. An action never scores or "
     "captures."},
    {WITH_ACTOR("D"), "1:3", "Once more: play [1], and the die will show 3.",
     "She takes a bow, and leaves the game."},
};

static const duru_step hippie[] = {
    {WITH_ACTOR("H"), "1:1",
     "A hippie is on top of your first stack. Play [1], and the die will show 1.",
     "He takes the whole stack along to the next ambo."},
    {WITH_ACTOR("H"), "1:2", "Once more: play [1], and the die will show 2.",
     "He wanders out of the game."},
    {WITH_ACTOR("H"), "1:3", "Once more: play [1], and the die will show 3.",
     "The top card of every other ambo in his row comes to join him."},
};

static const duru_step sumo[] = {
    {WITH_ACTOR("U"), "1:1",
     "A sumo is on top of your first stack. Play [1], and the die will show 1.",
     "He moves to the nearest ambo that has a hippie. With no hippie on the board, he stays."},
    {WITH_ACTOR("U"), "1:2", "Once more: play [1], and the die will show 2.",
     "He pushes the others in his ambo out of the game."},
    {WITH_ACTOR("U"), "1:3", "Once more: play [1], and the die will show 3.",
     "He crosses to the opposite ambo, and so changes sides."},
};

static const duru_step hooligan[] = {
    {WITH_ACTOR("O"), "1:1",
     "A hooligan is on top of your first stack. Play [1], and the die will show 1.",
     "He is sent out of the game."},
    {WITH_ACTOR("O"), "1:2", "Once more: play [1], and the die will show 2.",
     "The card just under him is shoved to the opposite ambo."},
    {WITH_ACTOR("O"), "1:3", "Once more: play [1], and the die will show 3.",
     "The others run ten ambos on. With twelve on the board, that is two back."},
};

const duru_lesson kalawacki_course[] = {
    LESSON("kalah-basics", "kalah", "Kalah's basics", basics),
    LESSON("kalawacki-stacks", "kalawacki", "The stack's order", stacks),
    LESSON("kalawacki-soldier", "kalawacki", "The soldier", soldier),
    LESSON("kalawacki-cannibal", "kalawacki", "The cannibal", cannibal),
    LESSON("kalawacki-dancer", "kalawacki", "The dancer", dancer),
    LESSON("kalawacki-hippie", "kalawacki", "The hippie", hippie),
    LESSON("kalawacki-sumo", "kalawacki", "The sumo", sumo),
    LESSON("kalawacki-hooligan", "kalawacki", "The hooligan", hooligan),
    {0},
};
