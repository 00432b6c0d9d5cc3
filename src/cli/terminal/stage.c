#include "cli/terminal/stage.h"

#include "cli/interrupt.h"
#include "cli/output.h"
#include "core/sides.h"

#include <poll.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* In milliseconds, at the normal pace. */
enum {
    DROP_TIME = 130,
    LIFT_TIME = 300,
    EFFECT_TIME = 500,
    DIE_TIME = 1000,
    LONGEST_SOWING = 4000, /* a longer one is speeded up to fit */
    SHORTEST_FRAME = 20,   /* steps that would be briefer are drawn together */
};

void stage_open(cli_stage *stage, FILE *stream, stage_pace pace) {
    *stage = (cli_stage){.stream = stream, .style = board_style_for(stream), .pace = pace};
}

void stage_close(cli_stage *stage) {
    stage_settle(stage);
    text_free(&stage->words);
}

/* Redrawing counts rows, so no line may wrap. */
static bool is_live(const cli_stage *stage) {
    return isatty(STDIN_FILENO) && cli_is_terminal(stage->stream) &&
           cli_columns(stage->stream) >= CLI_COLUMNS;
}

/* Keys typed ahead wait for the prompt. Echoing them would spoil the count of rows. */
static void hide_keys(cli_stage *stage) {
    if (!stage->keys_hidden && tcgetattr(STDIN_FILENO, &stage->keyboard) == 0) {
        struct termios quiet = stage->keyboard;
        quiet.c_lflag &= ~(tcflag_t)(ECHO | ICANON);
        quiet.c_cc[VMIN] = 1;
        quiet.c_cc[VTIME] = 0;
        stage->keys_hidden = tcsetattr(STDIN_FILENO, TCSANOW, &quiet) == 0;
    }
}

static void print_scene(const cli_stage *stage, FILE *stream) {
    if (stage->has_board) {
        fputc('\n', stream);
        board_print(&stage->board, &stage->style, stream);
        fputc('\n', stream);
    }
    if (stage->words.length > 0) {
        cli_wrap(stream, text_string(&stage->words), 0, 0);
    }
}

/* Writes over the rows drawn last without blanking them first, which would flicker. */
static void replace_rows(cli_stage *stage, const char *lines) {
    text_buffer screen = {0};
    if (stage->rows_drawn > 0) {
        text_printf(&screen, "\r\033[%dA", stage->rows_drawn);
    }
    for (stage->rows_drawn = 0; *lines; stage->rows_drawn++) {
        size_t length = strcspn(lines, "\n");
        text_append_bytes(&screen, lines, length);
        text_append(&screen, "\033[K\n");
        lines += length + (lines[length] == '\n');
    }
    fprintf(stage->stream, "%s\033[J", text_string(&screen));
    fflush(stage->stream);
    text_free(&screen);
}

/* False if the scene is too tall for the screen, and so was not drawn. */
static bool draw(cli_stage *stage, const char *status) {
    char *lines = NULL;
    size_t size = 0;
    FILE *memory = open_memstream(&lines, &size);
    if (!memory) {
        return false;
    }
    print_scene(stage, memory);
    fprintf(memory, stage->style.colour ? "\033[2m%s\033[0m\n" : "%s\n", status);
    bool whole = fclose(memory) == 0;
    int rows = 0;
    for (size_t i = 0; whole && i < size; i++) {
        rows += lines[i] == '\n';
    }
    bool fits = whole && rows < cli_rows(stage->stream);
    if (fits) {
        hide_keys(stage);
        replace_rows(stage, lines);
    }
    free(lines);
    return fits;
}

/* Words that crowd the board off the screen are left above it. */
static bool redraw(cli_stage *stage, const char *status) {
    if (!is_live(stage)) {
        return false;
    }
    if (draw(stage, status)) {
        return true;
    }
    if (stage->words.length > 0) {
        replace_rows(stage, "");
        cli_wrap(stage->stream, text_string(&stage->words), 0, 0);
        text_clear(&stage->words);
    }
    return draw(stage, status);
}

void stage_settle(cli_stage *stage) {
    if (stage->rows_drawn > 0) {
        replace_rows(stage, "");
    }
    print_scene(stage, stage->stream);
    fflush(stage->stream);
    stage->has_board = false;
    text_clear(&stage->words);
    if (stage->keys_hidden) {
        tcsetattr(STDIN_FILENO, TCSANOW, &stage->keyboard);
        stage->keys_hidden = false;
    }
}

void stage_show(cli_stage *stage, const duru_game *game) {
    board_from_game(&stage->board, game);
    stage->has_board = true;
}

void stage_say(cli_stage *stage, const char *format, ...) {
    char *paragraph = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&paragraph, format, arguments);
    va_end(arguments);
    if (length >= 0) {
        text_append(&stage->words, stage->words.length > 0 ? "\n" : "");
        text_append(&stage->words, paragraph);
        free(paragraph);
    }
}

void stage_wait(cli_stage *stage, const char *status) {
    redraw(stage, status);
}

/* --- Sowing --- */

static int step_time(const duru_event *event) {
    switch (event->type) {
    case DURU_EVENT_DROP:
    case DURU_EVENT_SWEEP: return DROP_TIME;
    case DURU_EVENT_LIFT:
    case DURU_EVENT_RELAY: return LIFT_TIME;
    case DURU_EVENT_CAPTURE:
    case DURU_EVENT_DEATH:
    case DURU_EVENT_TRANSFER:
    case DURU_EVENT_VAPORISE: return EFFECT_TIME;
    case DURU_EVENT_DIE: return DIE_TIME;
    default: return 0;
    }
}

/* Leaves `status` as it was for a step that only follows from the one before. */
static void describe_step(const board_view *board, const duru_event *event, text_buffer *status) {
    const char *mover = side_name(board->turn);
    if (event->type == DURU_EVENT_DIE) {
        text_clear(status);
        text_printf(status, "%s throws %d", mover, event->face);
    } else if (event->type == DURU_EVENT_CAPTURE) {
        text_clear(status);
        text_printf(status, "%s captures", mover);
    } else if (event->type == DURU_EVENT_LIFT || event->type == DURU_EVENT_RELAY ||
               event->type == DURU_EVENT_DROP) {
        text_clear(status);
        text_printf(status, "%s sows: %d in hand", mover, board->in_hand);
    }
}

/* False if a key or Ctrl-C cut the wait short. */
static bool linger(double milliseconds) {
    struct pollfd keyboard = {.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&keyboard, 1, (int)milliseconds) == 0 && !cli_interrupted();
}

static void animate(cli_stage *stage, const duru_game *game) {
    static const double slowness[] = {[PACE_FAST] = 0.4, [PACE_NORMAL] = 1, [PACE_SLOW] = 2.5};
    double total = 0;
    for (size_t i = 0; i < duru_game_event_count(game); i++) {
        total += step_time(duru_game_event(game, i));
    }
    double scale = slowness[stage->pace] * (total > LONGEST_SOWING ? LONGEST_SOWING / total : 1);
    char room[CLI_COLUMNS];
    text_buffer status = text_over(room, sizeof room);
    /* Time to take in a move that was made just before. */
    double due = stage->words.length > 0 ? EFFECT_TIME * slowness[stage->pace] : 0;
    if (!redraw(stage, "") || !linger(due)) {
        return;
    }
    board_clear_marks(&stage->board);
    due = 0;
    for (size_t i = 0; i < duru_game_event_count(game); i++) {
        const duru_event *event = duru_game_event(game, i);
        board_apply(&stage->board, event);
        describe_step(&stage->board, event, &status);
        due += step_time(event) * scale;
        if (due >= SHORTEST_FRAME) {
            if (!redraw(stage, room) || !linger(due)) {
                return;
            }
            due = 0;
        }
    }
}

void stage_sow(cli_stage *stage, const board_view *before, const duru_game *game) {
    if (stage->pace != PACE_OFF) {
        stage->board = *before;
        stage->has_board = true;
        animate(stage, game);
    }
    stage_show(stage, game);
}
