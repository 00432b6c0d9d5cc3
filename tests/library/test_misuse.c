/* No exported function crashes or hangs on an argument that is NULL, negative, NaN or out of range.
 * The build lists them from the headers (exports.cmake), so a new one is tried at once. Each call
 * has a process of its own, and one bad argument among sound ones. */
#include "duru/duru.h"
#include "support/test.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* How a process ends, if not with a duru_status. */
enum { NO_STATUS = 20, NO_MORE_VALUES, NO_MORE_FUNCTIONS, NO_SAMPLE };
enum { MOST_SAMPLES = 32, MOST_CPU_SECONDS = 60, BUFFER_SIZE = 4096 };

/* Which call to make, and what the process that made it has to tell. */
typedef struct {
    int function, argument, value;
    const char *function_name, *argument_name; /* the latter is NULL if no argument was spoilt */
    bool null_handle;
    duru_error error;
} trial;

static trial *current;

/* --- Sound arguments --- */

/* By the end of a parameter's declaration, or its type. */
static struct {
    const char *words;
    const void *pointer;
    bool is_handle;
} samples[MOST_SAMPLES];
static size_t sample_count;

static void add_sample(const char *words, const void *pointer, bool is_handle) {
    assert_non_null(pointer);
    samples[sample_count].words = words;
    samples[sample_count].pointer = pointer;
    samples[sample_count++].is_handle = is_handle;
}

typedef struct {
    duru_game *game;
    duru_engine *engine;
    duru_solver *solver;
    duru_tables *tables;
    duru_probe *probe;
    duru_record *record;
    duru_record_reader *reader;
    duru_review *review;
    duru_logbook *logbook;
    duru_drills *drills;
    duru_match *match;
    duru_simulation *simulation;
    duru_nets *nets;
    duru_batch *batch;
} handles;

static void make_handles(handles *made, const char *spec) {
    made->game = test_game(spec, NULL, "");
    test_play(made->game, duru_game_move(made->game, 0)->text);
    duru_engine_new(&made->engine, NULL);
    duru_engine_set_threads(made->engine, 1);
    duru_engine_set_memory(made->engine, 1 << 20);
    duru_engine_start(made->engine, made->game, DURU_GOAL_ANALYSIS, NULL);
    duru_engine_run(made->engine, 0, 1, 0);
    duru_solver_new(&made->solver, NULL);
    duru_solver_set_memory(made->solver, 1 << 20);
    duru_solver_set_limits(made->solver, 0, 100);
    if (duru_tables_new(spec, &made->tables, NULL) != DURU_OK) {
        duru_tables_new("kalah:pits=1", &made->tables, NULL);
    }
    duru_probe_new(made->tables, &made->probe, NULL);
    duru_record_new(made->game, &made->record, NULL);
    duru_record_reader_from_memory("*", 1, spec, &made->reader, NULL);
    duru_review_new(made->game, 0, 0.01, &made->review, NULL);
    duru_logbook_new(&made->logbook, NULL);
    duru_drills_new(&made->drills, NULL);
    duru_match_new(made->game, &made->match, NULL);
    duru_match_settings *match = duru_match_settings_of(made->match);
    match->players[0] = match->players[1] = "random";
    match->games = 2;
    duru_simulation_new(made->game, &made->simulation, NULL);
    duru_simulation_settings_of(made->simulation)->level = "random";
    duru_simulation_settings_of(made->simulation)->games = 1;
    duru_nets_new(&made->nets, NULL);
    duru_batch_new(made->game, 2, 1, &made->batch, NULL);
}

static void free_handles(handles *made) {
    duru_game_free(made->game);
    duru_engine_free(made->engine);
    duru_solver_free(made->solver);
    duru_probe_free(made->probe);
    duru_tables_free(made->tables);
    duru_record_free(made->record);
    duru_record_reader_free(made->reader);
    duru_review_free(made->review);
    duru_logbook_free(made->logbook);
    duru_drills_free(made->drills);
    duru_match_free(made->match);
    duru_simulation_free(made->simulation);
    duru_nets_free(made->nets);
    duru_batch_free(made->batch);
}

static bool want_no_more(void *context, const char *position) {
    (void)context, (void)position;
    return false;
}

static void list_samples(const handles *made) {
    static const duru_fit_plan plan = {.games = 1, .threads = 1, .memory = 1 << 20};
    static const duru_starts_plan one_start = {.found = want_no_more};
    const duru_lesson *lesson = duru_course_lesson(duru_game_kind(made->game), 0);
    sample_count = 0;
    add_sample("duru_game *", made->game, true);
    add_sample("duru_engine *", made->engine, true);
    add_sample("duru_solver *", made->solver, true);
    add_sample("duru_tables *", made->tables, true);
    add_sample("duru_probe *", made->probe, true);
    add_sample("duru_record *", made->record, true);
    add_sample("duru_record_reader *", made->reader, true);
    add_sample("duru_review *", made->review, true);
    add_sample("duru_logbook *", made->logbook, true);
    add_sample("duru_drills *", made->drills, true);
    add_sample("duru_match *", made->match, true);
    add_sample("duru_simulation *", made->simulation, true);
    add_sample("duru_nets *", made->nets, true);
    add_sample("duru_batch *", made->batch, true);
    add_sample("duru_starts_plan *", &one_start, false);
    add_sample("duru_lesson *", lesson, true);
    add_sample("duru_step *", lesson->steps, true);
    add_sample("duru_fit_plan *", &plan, false);
    add_sample("duru_error *", &current->error, false);
    add_sample("const char * spec", duru_game_spec(made->game), false);
    add_sample("const char * position", duru_game_position(made->game), false);
    add_sample("const char * name", lesson->name, false);
    add_sample("const char * level", "1", false);
    add_sample("const char *", duru_game_move(made->game, 0)->text, false);
}

/* What the caller allocates, so that a block of zeros will do. */
static bool is_plain(const char *declaration) {
    static const char *const types[] = {"**",           "char *",   "void *",       "int *",
                                        "_t *",         "_value *", "_progress *",  "_feedback *",
                                        "_problem *",   "_trial *", "duru_drill *", "_proof *",
                                        "_judgement *", "_report *"};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (strstr(declaration, types[i])) {
            return true;
        }
    }
    return false;
}

/* --- Choosing each argument. `bad` counts the bad values from 0, and is -1 for the sound one. ---
 */

static const void *pointer_for(const char *declaration, int bad) {
    if (bad > 0) {
        _exit(NO_MORE_VALUES);
    }
    for (size_t i = 0; i < sample_count && !strstr(declaration, "**"); i++) {
        if (strstr(declaration, samples[i].words)) {
            current->null_handle |= bad == 0 && samples[i].is_handle;
            return bad == 0 ? NULL : samples[i].pointer;
        }
    }
    if (!is_plain(declaration)) {
        current->argument_name = declaration;
        _exit(NO_SAMPLE);
    }
    return bad == 0 ? NULL : calloc(1, BUFFER_SIZE);
}

/* The size of the caller's buffer has to be believed, so it is only made too small. */
static int64_t integer_for(const char *declaration, int bad) {
    static const int64_t values[] = {1, 0, -1, 1000000};
    const bool narrow = strstr(declaration, "size_t size") || strstr(declaration, "ool ");
    if (bad + 1 >= (narrow ? 2 : (int)COUNT_OF(values))) {
        _exit(NO_MORE_VALUES);
    }
    return values[bad + 1];
}

static double seconds_for(int bad) {
    static const double values[] = {0.01, -1, NAN};
    if (bad + 1 >= (int)COUNT_OF(values)) {
        _exit(NO_MORE_VALUES);
    }
    return values[bad + 1];
}

/* A struct that is passed whole is all zeros. */
static void *argument(const char *declaration, size_t size) {
    static int seen;
    const int bad = seen++ == current->argument ? current->value : -1;
    current->argument_name = bad >= 0 ? declaration : current->argument_name;
    void *room = calloc(1, BUFFER_SIZE);
    if (strchr(declaration, '*')) {
        *(const void **)room = pointer_for(declaration, bad);
    } else if (strstr(declaration, "double ")) {
        *(double *)room = seconds_for(bad);
    } else {
        const int64_t integer = integer_for(declaration, bad);
        memcpy(room, &integer, size <= sizeof integer ? size : 0);
    }
    return room;
}

/* --- Calling --- */

/* A stray pointer would crash only its reader. */
static int read_text(const volatile char *text) {
    if (text) {
        (void)*text;
    }
    return NO_STATUS;
}

// NOLINTBEGIN(bugprone-macro-parentheses,bugprone-sizeof-expression): `type` is a type
#define ARG(type, name) *(type *)argument(#type " " #name, sizeof(type))
#define CALL(name, result)                                                                         \
    if (count++ == current->function) {                                                            \
        current->function_name = name;                                                             \
        _exit(result);                                                                             \
    }
#define STATUS_CALL(function, ...) CALL(#function, (int)function(__VA_ARGS__))
#define TEXT_CALL(function, ...) CALL(#function, read_text(function(__VA_ARGS__)))
#define OTHER_CALL(function, ...) CALL(#function, ((void)function(__VA_ARGS__), NO_STATUS))
// NOLINTEND(bugprone-macro-parentheses,bugprone-sizeof-expression)

// NOLINTNEXTLINE(readability-function-size): a generated call for each export
static void call_and_exit(void) {
    int count = 0;
#include "exports.inc"
    _exit(NO_MORE_FUNCTIONS);
}

/* How the call's process ended: as above, or -1 for a signal. */
static int try_call(int function, int spoilt, int value) {
    *current = (trial){.function = function, .argument = spoilt, .value = value};
    const pid_t child = fork();
    if (child == 0) {
        for (int number = 1; number < NSIG; number++) {
            signal(number, SIG_DFL); /* cmocka's handlers would go on to the next test */
        }
        setrlimit(RLIMIT_CPU, &(struct rlimit){MOST_CPU_SECONDS, MOST_CPU_SECONDS});
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        call_and_exit();
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static const char *fault_of(int ending) {
    if (ending == NO_SAMPLE) {
        return "needs a sample of this type in this test";
    }
    if (ending < 0 || ending > NO_SAMPLE) {
        return "crashes or hangs";
    }
    if (ending >= NO_STATUS) {
        return NULL;
    }
    const bool allows_null = strcmp(current->function_name, "duru_tables_status") == 0;
    if (current->null_handle && !allows_null && ending != DURU_BAD_INPUT) {
        return "is not refused";
    }
    const bool has_error = !current->argument_name || !strstr(current->argument_name, "duru_error");
    return has_error && ending != DURU_OK && ending != (int)current->error.status
               ? "does not say why it fails"
               : NULL;
}

/* Spoils each argument in each way, and at last none. False past the last function. */
static bool try_function(int function, int *faults) {
    for (int spoilt = 0, value = 0;;) {
        const int ending = try_call(function, spoilt, value++);
        if (fault_of(ending)) {
            fprintf(stderr, "%s(%s), bad value %d: %s\n", current->function_name,
                    current->argument_name ? current->argument_name : "", value, fault_of(ending));
            ++*faults;
        }
        if (!current->argument_name || ending == NO_SAMPLE) {
            return ending != NO_MORE_FUNCTIONS;
        }
        if (ending == NO_MORE_VALUES) {
            spoilt++;
            value = 0;
        }
    }
}

static void every_function_survives_bad_arguments(void **state) {
    static const char *const specs[] = {"hawalis:columns=2", "kalah:pits=3", "kalawacki"};
    (void)state;
    current =
        mmap(NULL, sizeof *current, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    int faults = 0;
    for (size_t i = 0; i < COUNT_OF(specs) && !faults; i++) {
        handles made = {0};
        make_handles(&made, specs[i]);
        list_samples(&made);
        int functions = 0;
        while (try_function(functions, &faults)) {
            functions++;
        }
        assert_true(functions > 150);
        free_handles(&made);
    }
    assert_int_equal(faults, 0);
}

/* --- What the sweep cannot see --- */

static void a_time_that_is_negative_or_nan_is_up(void **state) {
    (void)state;
    handles made = {0};
    make_handles(&made, "kalah:seeds=9");
    const double times[] = {-1, NAN};
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        assert_int_equal(duru_engine_run(made.engine, times[i], 0, 0), DURU_STOP_LIMIT);
        const duru_solution *solution = NULL;
        duru_solver_set_limits(made.solver, times[i], 0);
        assert_int_equal(duru_solve(made.solver, made.game, DURU_SOLVE_POSITION, &solution, NULL),
                         DURU_OK);
        assert_string_equal(solution->limit, "time");
        duru_review *review = NULL;
        assert_int_equal(duru_review_new(made.game, 0, times[i], &review, NULL), DURU_BAD_INPUT);
        assert_int_equal(duru_review_new(made.game, 0, 1e6, &review, NULL), DURU_OK);
        assert_int_equal(duru_review_run(review, made.engine, times[i], NULL), DURU_OK);
        assert_false(duru_review_is_done(review));
        duru_review_free(review);
    }
    free_handles(&made);
}

/* Each run ends with a search begun. The next gets a new engine, or one that is on another game. */
static void a_review_goes_on_with_any_engine(void **state) {
    (void)state;
    duru_game *game = test_game("kalah:pits=4,seeds=3", NULL, "1");
    duru_game *other = test_game("kalawacki", NULL, "");
    for (int busy = 0; busy < 2; busy++) {
        duru_engine *engines[2] = {NULL, NULL};
        duru_review *review = NULL;
        duru_engine_new(&engines[0], NULL);
        duru_engine_new(&engines[1], NULL);
        assert_int_equal(duru_review_new(game, 0, 100, &review, NULL), DURU_OK);
        assert_int_equal(duru_review_run(review, engines[0], 1e-9, NULL), DURU_OK);
        if (busy) {
            duru_engine_start(engines[0], other, DURU_GOAL_ANALYSIS, NULL);
        }
        assert_int_equal(duru_review_run(review, engines[!busy], 0, NULL), DURU_OK);
        const duru_judgement *first = duru_review_judgement(review, 0);
        assert_true(first->before.proved && first->before.score == 6 && first->after.score == -6);
        duru_review_free(review);
        duru_engine_free(engines[0]);
        duru_engine_free(engines[1]);
    }
    duru_game_free(game);
    duru_game_free(other);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_function_survives_bad_arguments),
        cmocka_unit_test(a_time_that_is_negative_or_nan_is_up),
        cmocka_unit_test(a_review_goes_on_with_any_engine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
