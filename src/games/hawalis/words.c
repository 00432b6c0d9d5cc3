#include "games/hawalis/words.h"

rules_summary hawalis_summarise(const game_spec *spec) {
    return (rules_summary){{
        {"Goal", "Take every one of your opponent's counters."},
        {"Sowing",
         "Your counters travel round your own two rows, the way the arrows point. Pick a hole "
         "with at least two, and deal them out, one to each hole after it."},
        {"Relays",
         "Did the last one join other counters? Then pick up all of those and carry on. You "
         "stop only when a last counter has a hole to itself."},
        {"Capturing",
         spec->capture_column
             ? "Stop in your inner row, and you take the enemy counters in both holes across from "
               "you. An empty front hole is no shield."
             : "Stop in your inner row, right across from enemy counters, and you take them, with "
               "any in the hole behind. An empty front hole shields the one behind it."},
        {"Singles",
         "Once none of your holes has two, you step a lone counter into the next hole, if "
         "that is empty. A step can capture too."},
        {"Endless", "Some relays go round for ever. Such a move loses the game."},
        {"Rulings",
         "Where tradition is silent: the counter that captures stays put; with one counter "
         "in each hole you must pass; and a position that comes up three times is a draw."},
    }};
}
