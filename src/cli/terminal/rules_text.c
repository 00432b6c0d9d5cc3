#include "cli/terminal/rules_text.h"

#include "cli/output.h"
#include "duru/words.h"
#include "games/kalawacki/rules/board.h"

#include <string.h>

enum { TEXT_COLUMN = 11 };

static void print_rule(FILE *stream, const char *heading, const char *text) {
    fprintf(stream, cli_has_colour(stream) ? "\033[1m%-*s\033[0m" : "%-*s", TEXT_COLUMN, heading);
    cli_wrap(stream, text, TEXT_COLUMN, TEXT_COLUMN);
}

static void print_hawalis(FILE *stream) {
    print_rule(stream, "Goal", "Take every one of your opponent's counters.");
    print_rule(
        stream, "Sowing",
        "Your counters travel round your own two rows, the way the arrows point. Pick a hole "
        "with at least two, and deal them out, one to each hole after it.");
    print_rule(stream, "Relays",
               "Did the last one join other counters? Then pick up all of those and carry on. You "
               "stop only when a last counter has a hole to itself.");
    print_rule(stream, "Capturing",
               "Stop in your inner row, right across from enemy counters, and you take them, with "
               "any in the hole behind. An empty front hole shields the one behind it.");
    print_rule(stream, "Singles",
               "Once none of your holes has two, you step a lone counter into the next hole, if "
               "that is empty. A step can capture too.");
    print_rule(stream, "Endless", "Some relays go round for ever. Such a move loses the game.");
    print_rule(stream, "Rulings",
               "Where tradition is silent: the counter that captures stays put; with one counter "
               "in each hole you must pass; and a position that comes up three times is a draw.");
}

static void print_kalah(FILE *stream, const char *spec) {
    print_rule(stream, "Goal",
               "Finish with more in your store, on your right, than your opponent.");
    print_rule(stream, "Sowing",
               "Empty one of your pits, and deal its seeds one at a time the way the arrows point. "
               "Your store gets one as you pass it; your opponent's does not.");
    print_rule(stream, "Again", "End in your store, and you have another move.");
    print_rule(
        stream, "Capturing",
        strstr(spec, "capture=empty")
            ? "End in an empty pit on your side, and you store that seed with whatever is in "
              "the pit across from it, even if that is nothing."
            : "End in an empty pit on your side, across from a pit with seeds, and you store "
              "the seeds of both.");
    print_rule(stream, "The end",
               strstr(spec, "end=mover")
                   ? "Play stops when the side to move has no seeds in its pits. The other side "
                     "stores its own."
                   : "Play stops as soon as one side has no seeds in its pits. The other side "
                     "stores its own.");
}

static void print_kalawacki(FILE *stream) {
    print_rule(stream, "Goal", "Bring more cards to your kalaha, the store on your right.");
    print_rule(stream, "Sowing",
               "Pick up the stack in one of your ambos and deal it along the arrows, bottom card "
               "first, into your kalaha too but not your opponent's. Each lands on top.");
    print_rule(stream, "Again", "End in your kalaha, and you have another move.");
    print_rule(stream, "Capturing",
               "End in an empty ambo of yours, across from a stack, and you score both.");
    print_rule(stream, "The die",
               "If your last card is still on the board, you throw. On 4, 5 or 6 it rests; on 1, 2 "
               "or 3 it acts as below. Cards that leave the game score for no one.");
    print_rule(stream, "The end",
               "Play stops when a row is bare. The other row's cards go to its owner.");
    for (const char *card = DURU_CARDS; *card; card++) {
        fprintf(stream, "%c %s\n", *card, duru_card_name(*card));
        for (int face = 1; face <= KALAWACKI_ACTING_FACES; face++) {
            int column = fprintf(stream, "    %d  ", face);
            cli_wrap(stream, duru_card_action(*card, face), column, column);
        }
    }
}

void rules_print(const duru_game *game, FILE *stream) {
    fputc('\n', stream);
    switch (duru_game_kind(game)) {
    case DURU_HAWALIS: print_hawalis(stream); break;
    case DURU_KALAH: print_kalah(stream, duru_game_spec(game)); break;
    case DURU_KALAWACKI: print_kalawacki(stream); break;
    }
    fputc('\n', stream);
}
