#include "core/course.h"

#define ENDLESS_FROM_A "2,0,1,0,1,0,1,0,1,0,1,0,2,1/2,2,0,0,1,0,0,3,0,0,1,0,0,0 s"

static const duru_step sowing[] = {
    {"0,3,0,0,0,0,0,0,0,0,0,0,0,0/2,2,0,0,0,0,0,0,0,0,0,0,0,0 s", "b",
     "The two rows nearest you are yours. Play [b].",
     "You lifted all three counters and dropped one in each hole that follows. That is sowing."},
    {"2,0,0,0,0,4,0,0,0,0,0,2,0,0/2,2,0,0,0,0,0,0,0,0,0,0,0,0 s", "f",
     "Counters go round and round your own two rows, and never cross the middle. Which move ends "
     "in [j]?",
     "Four counters from [f] turn the corner: [g], [h], [i], [j]."},
};

static const duru_step relays[] = {
    {"2,0,3,0,0,0,0,0,0,0,0,0,0,0/2,2,0,0,0,0,0,0,0,0,0,0,0,0 s", "a",
     "Play [a], and watch its last counter.",
     "It fell into [c], which was not empty, so all of [c] was sown in a second lap. A move stops "
     "only in an empty hole."},
    {"0,3,0,0,1,0,2,0,0,0,2,0,0,0/2,2,0,0,0,0,0,0,0,0,0,0,0,0 s", "b",
     "Find the move that lasts three laps.",
     "From [b] to [e], from [e] to [g], and from [g] to [j]. Following laps in your head is called "
     "duru."},
};

static const duru_step capturing[] = {
    {"0,0,0,0,0,0,0,0,2,0,0,0,0,0/2,0,0,3,0,0,0,0,0,0,2,0,0,0 s", "i",
     "To capture, end in your inner row, facing a hole that has counters. Play [i].",
     "You ended in [k], facing [K]. That takes [K], and [D] behind it too."},
    {"0,0,0,0,0,0,2,0,0,2,0,0,0,0/0,4,0,0,1,0,0,0,0,1,0,0,0,0 s", "j",
     "Only one of your moves takes anything. Find it.",
     "The four in [B] are safe as long as [M], in front of them, is empty."},
    {"2,0,0,2,0,2,0,0,0,0,0,0,0,0/0,2,0,0,0,0,0,0,0,0,0,0,1,0 s", "d",
     "Whoever has no counters left has lost. Win in one move.",
     "Two laps, to [f] and on to [i], and North has nothing left."},
};

static const duru_step singles[] = {
    {"0,0,1,0,0,0,0,0,0,1,1,0,0,0/1,0,0,0,0,0,0,0,0,1,0,0,0,0 s", "k",
     "When none of your holes has two, a single counter may step into the next hole, if that is "
     "empty. Capture with one.",
     "A single counter captures as any other move does."},
    {"0,0,1,0,0,0,1,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0,0,1,0 s", "c M g",
     "North's counter must step to [N] next. Keep out of its way, and then take it.",
     "In [h] too early, you would have been the one taken. The outer row is the place to wait."},
};

static const duru_step forcing[] = {
    {"2,0,0,0,0,0,0,0,0,1,0,0,0,0/1,0,0,0,0,0,0,0,0,0,1,0,0,0 s", "a",
     "You would like to step from [j] and take [K]. But no single counter may move while you have "
     "a hole of two. Make your only move.",
     "A lone full hole leaves its owner no choice."},
    {"0,1,0,0,0,0,0,0,0,0,0,1,0,0/0,0,0,0,0,0,2,0,0,0,0,0,0,0 s", "b G l",
     "Now it is North who must play [G]. See where that will end, and be ready to capture there.",
     "You knew North's move before it was made. Look for a lone full hole at every turn."},
};

static const duru_step endless[] = {
    {ENDLESS_FROM_A, "a", "A few moves never reach an empty hole. Play [a] to see one.",
     "Its laps would go round for ever, and such a move loses the game at once."},
    {ENDLESS_FROM_A, "m", "Here is the same position. Stay in the game.",
     "That one stops. In a real game you are warned before an endless move."},
};

static const duru_step in_hand[] = {
    {"0,0,0,0,0,1,0,0,0,0,0,1,0,0/0,0,0,0,0,0,0,1,0,0,0,0,1,0 s", "f H l",
     "Both of North's counters are one step from danger. Hand North the move, and take the one "
     "that steps.",
     "The step from [f] was a move in hand: it risked nothing. North had none, and had to move "
     "anyway."},
    {"0,0,1,0,0,0,1,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,1,0,0,1,0 s", "c J d K e M g",
     "You have more safe steps than North. Spend them until a counter walks into reach, and take "
     "it.",
     "Whoever runs out of moves in hand first is in trouble. They often count for more than "
     "counters do."},
};

const duru_lesson hawalis_course[] = {
    LESSON("hawalis-sowing", "hawalis", "Sowing", sowing),
    LESSON("hawalis-relays", "hawalis", "Relays", relays),
    LESSON("hawalis-capturing", "hawalis", "Capturing", capturing),
    LESSON("hawalis-singles", "hawalis", "Single counters", singles),
    LESSON("hawalis-forcing", "hawalis", "Forced moves", forcing),
    LESSON("hawalis-endless", "hawalis", "Endless moves", endless),
    LESSON("hawalis-in-hand", "hawalis", "Moves in hand", in_hand),
    {0},
};
