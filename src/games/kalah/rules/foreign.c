/* Kalah positions as other programs print them, put into our own notation. */
#include "base/number.h"
#include "base/typed.h"
#include "games/kalah/rules/position.h"

#include <string.h>

enum { MOST_NUMBERS = 2 * KALAH_MAX_PITS + 3 };

typedef struct {
    int count; /* only the first MOST_NUMBERS are kept */
    int number[MOST_NUMBERS];
    int before_bar; /* how many came before a |, or -1 */
    char turn;      /* 's', 'n', or 0 if it is not given */
} number_list;

/* Leaves what stands between a pair of brackets, and returns the opening one, or 0. */
static char unwrap(char **text) {
    static const char pairs[] = "[]{}()<>";
    const size_t length = strlen(*text);
    for (const char *pair = pairs; *pair; pair += 2) {
        if (length >= 2 && (*text)[0] == pair[0] && (*text)[length - 1] == pair[1]) {
            (*text)[length - 1] = '\0';
            ++*text;
            return pair[0];
        }
    }
    return 0;
}

static char cut_off_turn(char *text) {
    size_t length = strlen(text);
    if (length < 2 || text[length - 2] != ' ' || !strchr("sn", text[length - 1])) {
        return 0;
    }
    text[length - 2] = '\0';
    return text[length - 1];
}

/* False unless the text is numbers, parted by spaces, a comma or the one bar. */
static bool read_numbers(const char *text, number_list *list) {
    for (text += strspn(text, " "); *text; list->count++) {
        char digits[8] = "";
        const size_t length = strspn(text, "0123456789");
        int number = 0;
        memcpy(digits, text, length < sizeof digits ? length : 0);
        if (!number_read_int(digits, 0, 9999999, &number)) {
            return false;
        }
        if (list->count < MOST_NUMBERS) {
            list->number[list->count] = number;
        }
        text += length + strspn(text + length, " ");
        text += *text == ',';
        text += strspn(text, " ");
        if (*text == '|' && list->before_bar < 0) {
            list->before_bar = list->count + 1;
            text += 1 + strspn(text + 1, " ");
        }
    }
    return list->count > 0;
}

static void write_side(const int *pits, int count, int store, text_buffer *out) {
    for (int pit = 0; pit < count; pit++) {
        text_printf(out, "%d,", pits[pit]);
    }
    text_printf(out, "%d", store);
}

/* The number of pits, both stores, and then both rows. */
static duru_status from_protocol(const number_list *list, text_buffer *ours, duru_error *error) {
    const int pits = list->number[0];
    if (pits < 1 || pits > KALAH_MAX_PITS || list->count != 2 * pits + 3 || list->before_bar >= 0) {
        return BAD_POSITION(error,
                            "a Kalah Game Protocol board lists the number of pits (1 to %d), both "
                            "stores and both rows, as in <3,0,0,4,4,4,4,4,4>",
                            KALAH_MAX_PITS);
    }
    write_side(list->number + 3, pits, list->number[1], ours);
    text_append_char(ours, '/');
    write_side(list->number + 3 + pits, pits, list->number[2], ours);
    return DURU_OK;
}

static duru_status from_sowing_order(const number_list *list, int pits, text_buffer *ours,
                                     text_buffer *note, duru_error *error) {
    if (list->count != 2 * pits + 2) {
        return BAD_POSITION(
            error,
            "with %d pits a list in sowing order has %d numbers, not %d. %s South's "
            "pits and store come first, as in 4 4 4 4 4 4 0 4 4 4 4 4 4 0",
            pits, 2 * pits + 2, list->count,
            list->count == 2 * pits ? "Are the stores missing?"
                                    : "For another size, name it in the game: kalah:pits=4.");
    }
    if (list->before_bar >= 0 && list->before_bar != pits + 1) {
        return BAD_POSITION(error, "the | must follow South's store, which is number %d", pits + 1);
    }
    write_side(list->number, pits, list->number[pits], ours);
    text_append_char(ours, '/');
    write_side(list->number + pits + 1, pits, list->number[2 * pits + 1], ours);
    text_append(note,
                "the position is read in sowing order (South's pits and store, then North's)");
    return DURU_OK;
}

duru_status kalah_translate(const char *text, const game_spec *spec, text_buffer *ours,
                            text_buffer *note, duru_error *error) {
    char plain[NOTATION_LONGEST_POSITION + 1];
    if (!typed_normalise(text, plain, sizeof plain)) {
        return DURU_OK;
    }
    char *inside = plain;
    number_list list = {.before_bar = -1, .turn = cut_off_turn(plain)};
    const char bracket = unwrap(&inside);
    if (!read_numbers(inside, &list)) {
        return DURU_OK;
    }
    duru_status status = bracket == '<' ? from_protocol(&list, ours, error)
                                        : from_sowing_order(&list, spec->pits, ours, note, error);
    text_append(ours, list.turn == 'n' ? " n" : " s");
    return status;
}
