#include "core/record/revision.h"

#include "base/error.h"
#include "base/minmax.h"
#include "core/record/record.h"

#include <stdlib.h>

static duru_status copy_notes(duru_record *record, const duru_record *original, size_t last_ply,
                              duru_error *error) {
    duru_status status = DURU_OK;
    record_drop_notes(record, 0);
    for (size_t ply = 0; ply <= last_ply; ply++) {
        for (size_t i = 0; status == DURU_OK && i < duru_record_note_count(original, ply); i++) {
            const duru_note *note = duru_record_note(original, ply, i);
            status = record_put_note(record, ply, note->type, note->text, error);
        }
    }
    return status;
}

duru_status record_copy(const duru_record *original, duru_record **copy, duru_error *error) {
    *copy = calloc(1, sizeof **copy);
    duru_status status = *copy ? DURU_OK : FAIL_NO_MEMORY(error);
    for (size_t i = 0; status == DURU_OK && i < original->tag_count; i++) {
        status = record_put_tag(*copy, original->tags[i].name, original->tags[i].value, error);
    }
    return status == DURU_OK ? record_revise(*copy, original, original->game, error) : status;
}

duru_status record_revise(duru_record *record, const duru_record *original, const duru_game *game,
                          duru_error *error) {
    const duru_game *old = original->game;
    const size_t shared = min_size(record_plies_in_common(old, game), duru_game_ply(game));
    duru_status status = duru_record_set_game(record, game, error);
    status = status == DURU_OK ? copy_notes(record, original, shared, error) : status;
    const bool result_goes = duru_game_reason(old) == DURU_REASON_RECORDED &&
                             (duru_game_result(old) != duru_game_result(game) ||
                              duru_game_ply(old) != shared || duru_game_ply(game) != shared);
    if (status != DURU_OK || (shared == duru_game_ply(old) && !result_goes)) {
        return status;
    }
    /* A variation stands in for the move before it. Where one of the lines stops at the parting,
     * that is the last move that they share. */
    const bool both_go_on = shared < duru_game_ply(game) && shared < duru_game_ply(old);
    const size_t first = both_go_on || shared == 0 ? shared : shared - 1;
    text_buffer line = {0};
    record_write_line(&line, original, first, shared + 1);
    if (result_goes) {
        text_printf(&line, "%s{recorded as %s}", line.length ? " " : "",
                    record_result_text(duru_game_result(old)));
    }
    const size_t place = min_size(first + 1, duru_game_ply(game));
    if (line.failed) {
        status = FAIL_NO_MEMORY(error);
    } else {
        status = duru_record_add_note(record, place, DURU_NOTE_VARIATION, line.data, error);
    }
    text_free(&line);
    return status;
}
