#include "cli/play/session.h"
#include "cli/setup/game.h"
#include "cli/setup/nets.h"

static duru_status run(const cli_call *call, duru_error *error) {
    play_session session;
    duru_status status = session_open(&session, call, error);
    if (status == DURU_OK && session.game) {
        cli_note_net(call, session.game);
        status = session_run(&session, error);
    }
    session_close(&session);
    return status;
}

static const cli_flag flags[] = {
    {"as", CLI_CHOICE, SEATING_CHOICES,
     .help = "your side (default: south, who moves first); both is for two people"},
    {"level", CLI_TEXT, "L",
     .help = "the computer's strength: 1 to 8, champion or max (default: " DEFAULT_LEVEL ")"},
    {"time", CLI_SECONDS, "SECONDS", .help = "thinking time for hints and level max (default: 2)"},
    CLI_POSITION_FLAG,
    {"start", CLI_CHOICE, "usual|fair", .help = "Kalah: with fair, start from a proved draw"},
    {"shuffle", CLI_SWITCH, .help = "play Kalawacki from a shuffled layout"},
    {"die", CLI_CHOICE, "seeded|real",
     .help = "Kalawacki: with real, you throw for both sides and type in the face"},
    {"resume", CLI_OPTIONAL_TEXT, "FILE",
     .help = "go on with the game in FILE, or your latest unfinished one"},
    {"save", CLI_TEXT, "FILE",
     .help = "save in this new file (default: one in $XDG_DATA_HOME/duru/games)"},
    CLI_ANIMATION_FLAG,
    {0},
};

const cli_command command_play = {
    .name = "play",
    .group = CLI_FOR_PLAY,
    .summary = "play in the terminal, against the computer or a friend",
    .arguments = "[GAME]",
    .max_arguments = 1,
    .details = "Without GAME it asks which to play. Type 'help' at the prompt for hints, previews, "
               "undo and more. The game is saved after every move. Piped lines are played as if "
               "they were typed.",
    .examples = "duru play\n"
                "duru play hawalis --as north --level 5\n"
                "duru play kalah --start fair\n"
                "duru play kalawacki --shuffle --as both\n"
                "duru play --resume",
    .flags = flags,
    .run = run,
};
