#include "games/kalah/words.h"

static rule_in_words landing(const game_spec *spec) {
    if (spec->avalanche) {
        return (rule_in_words){
            "Avalanche",
            "End in a pit with seeds, on either side, and you pick them all up and carry on. "
            "You stop in an empty pit, or your store. Nothing is captured."};
    }
    return (rule_in_words){
        "Capturing",
        spec->capture_empty
            ? "End in an empty pit on your side, and you store that seed with whatever is in "
              "the pit across from it, even if that is nothing."
            : "End in an empty pit on your side, across from a pit with seeds, and you store "
              "the seeds of both."};
}

rules_summary kalah_summarise(const game_spec *spec) {
    return (rules_summary){{
        {"Goal", "Finish with more in your store, on your right, than your opponent."},
        {"Sowing",
         "Empty one of your pits, and deal its seeds one at a time the way the arrows point. "
         "Your store gets one as you pass it; your opponent's does not."},
        {"Again", "End in your store, and you have another move."},
        landing(spec),
        {"The end", spec->end_mover ? "Play stops when the side to move has no seeds in its pits."
                                    : "Play stops as soon as one side has no seeds in its pits."},
        {"Leftovers", spec->leftovers_finisher
                          ? "That side takes the seeds that are left in the other row."
                          : "The other side stores its own seeds."},
    }};
}
