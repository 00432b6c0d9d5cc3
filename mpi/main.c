/* duru-mpi: `duru solve` on many machines. Rank 0 plans, keeps the journal and prints; every rank
 * does jobs. MPI's own errors end the whole run, which loses only the jobs that were out. */
#include "cli/long_solve.h"
#include "cli/output.h"
#include "cli/setup/game.h"
#include "cli/setup/nets.h"
#include "cli/usage/flags.h"
#include "cli/usage/help.h"
#include "platform/memory.h"
#include "platform/threads.h"

#include <mpi.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TAG_JOB, TAG_RESULT, TAG_FAILURE, TAG_STOP, TAG_STOPPED };
enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_BAD_INPUT = 2 };

/* Ranks run the same program, so structs travel as bytes. */
typedef union {
    solve_job_order order;
    solve_job_result result;
    duru_error failure;
} message;

static void post(int rank, int tag, const message *letter) {
    const size_t size = tag == TAG_JOB ? sizeof letter->order : sizeof *letter;
    MPI_Send(letter, letter ? (int)size : 0, MPI_BYTE, rank, tag, MPI_COMM_WORLD);
}

static bool has_mail(void) {
    int waiting = 0;
    MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &waiting, MPI_STATUS_IGNORE);
    return waiting;
}

/* MPI's own wait would spin, and take a core from the ranks that have work. */
static MPI_Status receive(message *letter) {
    while (!has_mail()) {
        cli_doze();
    }
    MPI_Status envelope;
    MPI_Recv(letter, (int)sizeof *letter, MPI_BYTE, MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD,
             &envelope);
    return envelope;
}

/* Each rank reads the nets for itself. The place is to be closed even after a failure. */
static duru_status open_rank(cli_call *call, cli_workplace *place, duru_error *error) {
    *place = (cli_workplace){0};
    const duru_status status = cli_read_nets(call, error);
    return status == DURU_OK ? cli_open_workplace(call, place, error) : status;
}

/* --- The other ranks --- */

/* The only mail that can come during a job is the order to stop. */
static bool until_mail(void *context, const char *stage, uint64_t done, uint64_t total) {
    (void)context;
    (void)stage;
    (void)done;
    (void)total;
    return !has_mail();
}

static void follow(cli_call *call) {
    cli_workplace place;
    message answer = {0};
    duru_error error;
    duru_status status = open_rank(call, &place, &error);
    for (message job; receive(&job).MPI_TAG == TAG_JOB;) {
        if (status == DURU_OK) {
            status = job_worker_run(place.worker, &job.order, (duru_progress){until_mail, NULL},
                                    &answer.result, &error);
        }
        if (status != DURU_OK) {
            answer.failure = error;
        }
        post(0, status == DURU_OK ? TAG_RESULT : TAG_FAILURE, &answer);
    }
    post(0, TAG_STOPPED, NULL);
    cli_close_workplace(&place, NULL);
}

/* --- Rank 0 --- */

typedef struct {
    int running; /* the ranks after 0 that have not stopped */
    int *idle;   /* the ranks without a job */
    int idle_count;
    uint64_t facts_when_dry; /* there was no job for them at this count of facts */
} roster;

static duru_status serve(void *context, long_solve *solve, duru_error *error) {
    roster *ranks = context;
    message letter;
    duru_status status = DURU_OK;
    while (status == DURU_OK && has_mail()) {
        const MPI_Status envelope = receive(&letter);
        ranks->idle[ranks->idle_count++] = envelope.MPI_SOURCE;
        status = envelope.MPI_TAG == TAG_RESULT ? long_solve_report(solve, &letter.result, error)
                                                : FAIL(error, letter.failure.status, "rank %d: %s",
                                                       envelope.MPI_SOURCE, letter.failure.message);
    }
    while (status == DURU_OK && ranks->idle_count > 0 &&
           long_solve_totals_of(solve).facts != ranks->facts_when_dry) {
        bool found = false;
        status = long_solve_next(solve, &letter.order, &found, error);
        if (found) {
            post(ranks->idle[--ranks->idle_count], TAG_JOB, &letter);
        } else {
            ranks->facts_when_dry = long_solve_totals_of(solve).facts;
        }
    }
    return status;
}

/* With no `solve`, the last results are dropped. A second call does nothing. */
static duru_status recall(void *context, long_solve *solve, duru_error *error) {
    roster *ranks = context;
    for (int rank = 1; rank <= ranks->running; rank++) {
        post(rank, TAG_STOP, NULL);
    }
    duru_status status = DURU_OK;
    for (message letter; ranks->running > 0;) {
        const MPI_Status envelope = receive(&letter);
        ranks->running -= envelope.MPI_TAG == TAG_STOPPED;
        if (envelope.MPI_TAG == TAG_RESULT && solve && status == DURU_OK) {
            status = long_solve_report(solve, &letter.result, error);
        }
    }
    return status;
}

static duru_status lead(cli_call *call, int size, duru_error *error) {
    roster ranks = {.running = size - 1,
                    .idle = calloc((size_t)size, sizeof(int)),
                    .facts_when_dry = UINT64_MAX};
    cli_workplace place;
    duru_status status = open_rank(call, &place, error);
    if (status == DURU_OK && !ranks.idle) {
        status = FAIL_NO_MEMORY(error);
    }
    if (status == DURU_OK) {
        for (int rank = 1; rank < size; rank++) {
            ranks.idle[ranks.idle_count++] = rank;
        }
        status = cli_long_solve(call, &place, &(cli_allies){serve, recall, &ranks}, error);
    }
    recall(&ranks, NULL, NULL);
    cli_close_workplace(&place, status == DURU_OK ? NULL : error);
    free(ranks.idle);
    return status;
}

/* --- The command line --- */

static const cli_flag flags[] = {
    CLI_POSITION_FLAG,
    {"all", CLI_SWITCH, .help = "value every move too"},
    {"no-book", CLI_SWITCH, .help = "as in duru solve; a long solve never uses the book"},
    {"time", CLI_SECONDS, "SECONDS", .help = "stop after this long"},
    {"nodes", CLI_INTEGER, "N", "stop after about N positions", .min = 1, .max = INT64_MAX},
    CLI_JOURNAL_FLAG,
    CLI_JOB_NODES_FLAG,
    {0},
};

static const cli_command command_solve = {
    .name = "solve",
    .summary = "prove who wins at Hawalis or Kalah, on many machines",
    .arguments = "GAME [MOVE...]",
    .min_arguments = 1,
    .max_arguments = CLI_ANY_NUMBER,
    .details = "As duru solve, with the work shared among MPI ranks. --threads and --memory are "
               "for each rank; by default the ranks on a machine divide it between them.",
    .examples = "mpirun -n 2 duru-mpi solve kalah:seeds=5 --journal five.journal",
    .flags = flags,
};

/* Ranks on one machine divide its cores and memory. */
static void take_fair_share(cli_call *call) {
    MPI_Comm machine;
    int neighbours = 1;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_size(machine, &neighbours);
    MPI_Comm_free(&machine);
    const long cores = sysconf(_SC_NPROCESSORS_ONLN) / neighbours;
    if (!call->threads && cores < threads_to_use(0)) {
        call->threads = cores > 0 ? (int)cores : 1;
    }
    if (!call->memory) {
        call->memory = memory_to_use(0) / (uint64_t)neighbours;
    }
}

static bool asks_for_help(int count, char **words) {
    for (int i = 0; i < count; i++) {
        if (strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0) {
            return true;
        }
    }
    return false;
}

static duru_status run(int rank, int count, char **words, duru_error *error) {
    if (asks_for_help(count, words)) {
        if (rank == 0) {
            cli_print_help(stdout, &command_solve, "duru-mpi solve");
        }
        return DURU_OK;
    }
    if (count == 0 || strcmp(words[0], "solve") != 0) {
        return FAIL(error, DURU_BAD_INPUT, "its one command is solve; try 'duru-mpi --help'");
    }
    cli_call call;
    duru_status status = cli_parse_call(&command_solve, count - 1, words + 1, &call, error);
    if (status != DURU_OK) {
        return status;
    }
    take_fair_share(&call);
    int size = 1;
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    if (rank == 0) {
        status = lead(&call, size, error);
    } else {
        follow(&call);
    }
    duru_nets_free(call.nets);
    return status;
}

/* Only rank 0 fails, since mpirun would kill it for another's failure before it had said why. */
int main(int argc, char **argv) {
    int threading = 0;
    int rank = 0;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &threading);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    duru_error error = {.message = "failed"};
    duru_status status = run(rank, argc - 1, argv + 1, &error);
    status = status == DURU_OK ? cli_flush(&error) : status;
    if (rank == 0 && status != DURU_OK) {
        cli_warn("%s", error.message);
    }
    MPI_Finalize();
    if (rank != 0 || status == DURU_OK) {
        return EXIT_DONE;
    }
    return status == DURU_BAD_INPUT ? EXIT_BAD_INPUT : EXIT_FAILED;
}
