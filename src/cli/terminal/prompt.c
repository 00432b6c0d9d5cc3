#include "cli/terminal/prompt.h"

#include "base/error.h"
#include "base/utf8.h"
#include "cli/interrupt.h"
#include "cli/output.h"

#include <errno.h>
#include <histedit.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { HISTORY_LINES = 200 };

struct cli_prompt {
    FILE *stream;
    EditLine *editor; /* NULL unless both ends are a terminal */
    History *history;
    const char *(*word)(size_t index);
    char question[128];
    char line[PROMPT_LINE_LIMIT + 1];
    size_t lines_read;
    bool held;         /* `line` is to be given again */
    bool after_return; /* the last line ended in CR, which may be half of a CRLF */
    bool ended;
    duru_error failure;
};

static cli_prompt *owner_of(EditLine *editor) {
    cli_prompt *prompt = NULL;
    el_get(editor, EL_CLIENTDATA, &prompt);
    return prompt;
}

static char *current_question(EditLine *editor) {
    return owner_of(editor)->question;
}

static unsigned char complete_word(EditLine *editor, int key) {
    (void)key;
    const cli_prompt *prompt = owner_of(editor);
    const LineInfo *typed = el_line(editor);
    size_t length = (size_t)(typed->cursor - typed->buffer);
    const char *match = NULL;
    for (size_t i = 0; prompt->word && prompt->word(i); i++) {
        if (strncasecmp(prompt->word(i), typed->buffer, length) == 0) {
            if (match) {
                return CC_ERROR;
            }
            match = prompt->word(i);
        }
    }
    return match && el_insertstr(editor, match + length) == 0 ? CC_REFRESH : CC_ERROR;
}

static bool start_editor(cli_prompt *prompt) {
    /* libedit drops what its locale cannot spell, such as Arabic digits, and we read only UTF-8. */
    if (!setlocale(LC_CTYPE, "C.UTF-8")) {
        setlocale(LC_CTYPE, "");
    }
    prompt->history = history_init();
    prompt->editor = el_init("duru", stdin, prompt->stream, stderr);
    if (!prompt->history || !prompt->editor) {
        return false;
    }
    HistEvent event;
    history(prompt->history, &event, H_SETSIZE, HISTORY_LINES);
    history(prompt->history, &event, H_SETUNIQUE, 1);
    el_set(prompt->editor, EL_CLIENTDATA, prompt);
    el_set(prompt->editor, EL_PROMPT, current_question);
    el_set(prompt->editor, EL_EDITOR, "emacs");
    el_set(prompt->editor, EL_SIGNAL, 1);
    el_set(prompt->editor, EL_HIST, history, prompt->history);
    /* In wide characters, since libedit would leak its copies of narrow ones. */
    el_wset(prompt->editor, EL_ADDFN, L"complete", L"Complete a word", complete_word);
    el_set(prompt->editor, EL_BIND, "^I", "complete", NULL);
    el_source(prompt->editor, NULL);
    return true;
}

duru_status prompt_new(FILE *stream, const char *(*word)(size_t index), cli_prompt **prompt,
                       duru_error *error) {
    *prompt = calloc(1, sizeof **prompt);
    if (!*prompt) {
        return FAIL_NO_MEMORY(error);
    }
    (*prompt)->stream = stream;
    (*prompt)->word = word;
    if (isatty(STDIN_FILENO) && cli_is_terminal(stream) && !start_editor(*prompt)) {
        prompt_free(*prompt);
        *prompt = NULL;
        return FAIL_NO_MEMORY(error);
    }
    return DURU_OK;
}

void prompt_free(cli_prompt *prompt) {
    if (prompt && prompt->editor) {
        el_end(prompt->editor);
    }
    if (prompt && prompt->history) {
        history_end(prompt->history);
    }
    free(prompt);
}

bool prompt_is_interactive(const cli_prompt *prompt) {
    return prompt->editor || isatty(STDIN_FILENO);
}

static bool read_edited(cli_prompt *prompt) {
    int length = 0;
    const char *line = el_gets(prompt->editor, &length);
    if (!line || length <= 0) {
        return false;
    }
    snprintf(prompt->line, sizeof prompt->line, "%s", line);
    if (line[0] != '\n') {
        HistEvent event;
        history(prompt->history, &event, H_ENTER, line);
    }
    return true;
}

static bool read_plain(cli_prompt *prompt) {
    size_t length = 0;
    int byte = getchar();
    if (prompt->after_return && byte == '\n') {
        byte = getchar();
    }
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = getchar()) {
        if (byte == '\0' || length == PROMPT_LINE_LIMIT) {
            error_set(&prompt->failure, DURU_BAD_INPUT,
                      "standard input, line %zu: expected a line of text of up to %d bytes",
                      prompt->lines_read + 1, PROMPT_LINE_LIMIT);
            return false;
        }
        prompt->line[length++] = (char)byte;
    }
    prompt->line[length] = '\0';
    prompt->after_return = byte == '\r';
    if (ferror(stdin) && errno != EINTR) {
        error_set(&prompt->failure, DURU_IO_ERROR, "cannot read standard input: %s",
                  strerror(errno));
    }
    return !ferror(stdin) && (byte != EOF || length > 0);
}

static void trim(char *line) {
    static const char blanks[] = " \t\r\n";
    size_t length = strlen(line);
    while (length > 0 && strchr(blanks, line[length - 1])) {
        line[--length] = '\0';
    }
    size_t leading = strspn(line, blanks);
    memmove(line, line + leading, length - leading + 1);
}

/* A pipe's lines are shown after the question, so that the output reads as a session would. */
static void echo(const cli_prompt *prompt) {
    char shown[sizeof prompt->line];
    memcpy(shown, prompt->line, sizeof shown);
    utf8_make_printable(shown);
    fprintf(prompt->stream, "%s\n", shown);
}

const char *prompt_read(cli_prompt *prompt, const char *question) {
    if (prompt->held) {
        prompt->held = false;
        return prompt->line;
    }
    if (prompt->ended || cli_interrupted()) {
        prompt->ended = true;
        return NULL;
    }
    snprintf(prompt->question, sizeof prompt->question, "%s", question);
    if (!prompt->editor) {
        fputs(question, prompt->stream);
    }
    fflush(NULL);
    prompt->ended = !(prompt->editor ? read_edited(prompt) : read_plain(prompt));
    if (prompt->ended) {
        fputc('\n', prompt->stream);
        return NULL;
    }
    prompt->lines_read++;
    trim(prompt->line);
    if (!prompt_is_interactive(prompt)) {
        echo(prompt);
    }
    return prompt->line;
}

bool prompt_confirm(cli_prompt *prompt, const char *question) {
    const char *answer = prompt_read(prompt, question);
    if (!answer) {
        return false;
    }
    if (strcasecmp(answer, "y") == 0 || strcasecmp(answer, "yes") == 0) {
        return true;
    }
    prompt->held = strcasecmp(answer, "n") != 0 && strcasecmp(answer, "no") != 0;
    return false;
}

duru_status prompt_status(const cli_prompt *prompt, duru_error *error) {
    if (prompt->failure.status != DURU_OK) {
        *error = prompt->failure;
    }
    return prompt->failure.status;
}
