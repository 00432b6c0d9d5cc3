/* What is shown between one prompt and the next: a board, and words under it. On a terminal the
 * scene is redrawn in place as it changes, so that moves can be sown step by step. Elsewhere only
 * its last state is printed. */
#ifndef CLI_TERMINAL_STAGE_H
#define CLI_TERMINAL_STAGE_H

#include "base/text.h"
#include "cli/command.h"
#include "cli/terminal/board.h"

#include <termios.h>

/* For a command's list of flags. */
#define CLI_ANIMATION_FLAG                                                                         \
    {                                                                                              \
        "animation", CLI_CHOICE, "off|fast|normal|slow",                                           \
            .help = "how moves are sown on a terminal (default: normal); any key skips one"        \
    }

typedef enum { PACE_OFF, PACE_FAST, PACE_NORMAL, PACE_SLOW } stage_pace;

typedef struct {
    FILE *stream;
    board_style style; /* these two may be changed at any time */
    stage_pace pace;

    bool has_board;
    board_view board;
    text_buffer words;
    int rows_drawn;   /* that the next drawing replaces */
    bool keys_hidden; /* and then `keyboard` has the settings to put back */
    struct termios keyboard;
} cli_stage;

void stage_open(cli_stage *stage, FILE *stream, stage_pace pace);
/* Settles it, too. */
void stage_close(cli_stage *stage);

/* Puts up the game's board, in place of any in this scene. */
void stage_show(cli_stage *stage, const duru_game *game);
/* The same, but first sows the game's last move on `before`, the board that it was played on. */
void stage_sow(cli_stage *stage, const board_view *before, const duru_game *game);
/* Adds a paragraph. Users' text must have been made printable. */
void stage_say(cli_stage *stage, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Shows the scene so far, with a line that lasts until it is next drawn. */
void stage_wait(cli_stage *stage, const char *status);

/* Ends the scene, and leaves it on the screen. Call it before reading or printing anything. */
void stage_settle(cli_stage *stage);

#endif
