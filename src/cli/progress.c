#include "cli/progress.h"

#include "base/minmax.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "platform/clock.h"

#include <inttypes.h>
#include <string.h>

enum { BAR_WIDTH = 20, FIGURES_WIDTH = 22 };
static const double first_delay = 0.3;
static const double redraw_delay = 0.1;

static struct {
    bool started, on_terminal, shown;
    double next_draw;
    double stage_began;
    uint64_t stage_total, last_done, first_done;
} bar;

static void print_time_left(double seconds) {
    if (seconds >= 5400) {
        fprintf(stderr, ", %.1f h left", seconds / 3600);
    } else if (seconds >= 90) {
        fprintf(stderr, ", %.0f min left", seconds / 60);
    } else {
        fprintf(stderr, ", %.0f s left", seconds);
    }
}

static void draw(const char *stage, uint64_t done, uint64_t total, double now) {
    int room = cli_columns(stderr) - BAR_WIDTH - FIGURES_WIDTH - 2;
    fprintf(stderr, "\r%.*s ", max_int(room, 0), stage ? stage : "");
    if (total == 0) {
        fprintf(stderr, "%" PRIu64, done);
    } else {
        double share = done < total ? (double)done / (double)total : 1;
        const char *full = cli_has_unicode() ? "█" : "#";
        const char *empty = cli_has_unicode() ? "░" : ".";
        for (int i = 0; i < BAR_WIDTH; i++) {
            fputs(i < (int)(share * BAR_WIDTH) ? full : empty, stderr);
        }
        fprintf(stderr, " %d%%", (int)(share * 100));
        if (now - bar.stage_began > 2 && done > bar.first_done && done < total) {
            print_time_left((now - bar.stage_began) * (double)(total - done) /
                            (double)(done - bar.first_done));
        }
    }
    fputs("\033[K", stderr);
    bar.shown = true;
}

bool cli_progress_report(const char *stage, uint64_t done, uint64_t total) {
    if (!bar.started) {
        bar.started = true;
        bar.on_terminal = cli_is_terminal(stderr);
        bar.stage_began = clock_seconds();
        bar.next_draw = bar.stage_began + first_delay;
    }
    if (bar.on_terminal) {
        double now = clock_seconds();
        if (total != bar.stage_total || done < bar.last_done) {
            bar.stage_total = total;
            bar.stage_began = now;
            bar.first_done = done;
        }
        bar.last_done = done;
        if (now >= bar.next_draw) {
            bar.next_draw = now + redraw_delay;
            draw(stage, done, total, now);
        }
    }
    return !cli_interrupted();
}

static bool report(void *context, const char *stage, uint64_t done, uint64_t total) {
    (void)context;
    return cli_progress_report(stage, done, total);
}

duru_progress cli_progress(void) {
    return (duru_progress){.report = report};
}

void cli_progress_clear(void) {
    if (bar.shown) {
        fputs("\r\033[K", stderr);
        bar.shown = false;
    }
}
