#include "core/spec.h"

#include "base/error.h"
#include "base/number.h"
#include "base/typed.h"
#include "core/state.h"

#include <string.h>
#include <strings.h>

enum { LIST_SIZE = 320 };

/* --- The catalogue --- */

const duru_game_info *duru_kind_info(duru_kind kind) {
    return descriptor_for(kind) ? &descriptor_for(kind)->info : NULL;
}

bool duru_kind_has_margin(duru_kind kind) {
    return descriptor_for(kind) && kind_has_margin(kind);
}

bool duru_kind_has_tables(duru_kind kind) {
    return descriptor_for(kind) && descriptor_for(kind)->tables;
}

static const game_setting *setting_at(duru_kind kind, size_t index) {
    const game_descriptor *game = descriptor_for(kind);
    return game && index < game->info.setting_count ? &game->settings[index] : NULL;
}

const duru_setting *duru_kind_setting(duru_kind kind, size_t index) {
    return setting_at(kind, index) ? &setting_at(kind, index)->shown : NULL;
}

const duru_preset *duru_kind_preset(duru_kind kind, size_t index) {
    const game_descriptor *game = descriptor_for(kind);
    return game && index < game->info.preset_count ? &game->presets[index] : NULL;
}

const char *spec_kind_name(duru_kind kind) {
    return descriptor_for(kind)->info.name;
}

const char *spec_piece_name(duru_kind kind) {
    return descriptor_for(kind)->info.piece;
}

static const game_setting *setting_named(duru_kind kind, const char *name) {
    const game_setting *setting = setting_at(kind, 0);
    for (size_t i = 1; setting && strcasecmp(setting->shown.name, name) != 0; i++) {
        setting = setting_at(kind, i);
    }
    return setting;
}

/* --- One setting's value --- */

static bool read_value(const game_setting *setting, const char *text, game_spec *spec) {
    const duru_setting *shown = &setting->shown;
    void *field = (char *)spec + setting->offset;
    if (shown->letters) {
        char *letters = field;
        for (int i = 0; i < shown->most && text[i]; i++) {
            letters[i] = typed_upper(text[i]);
        }
        return strlen(text) == (size_t)shown->most && !letters[strspn(letters, shown->letters)];
    }
    for (int i = 0; shown->choices && shown->choices[i]; i++) {
        if (strcmp(text, shown->choices[i]) == 0) {
            *(int *)field = i;
            return true;
        }
    }
    return !shown->choices && number_read_int(text, shown->least, shown->most, field);
}

static const char *value_text(const game_setting *setting, const game_spec *spec,
                              char text[DURU_VALUE_SIZE]) {
    const void *field = (const char *)spec + setting->offset;
    text_buffer out = text_over(text, DURU_VALUE_SIZE);
    if (setting->shown.letters) {
        text_append(&out, field);
    } else if (setting->shown.choices) {
        text_append(&out, setting->shown.choices[*(const int *)field]);
    } else {
        text_append_number(&out, (uint64_t) * (const int *)field);
    }
    return text;
}

const char *duru_game_setting(const duru_game *game, const char *name, char text[DURU_VALUE_SIZE]) {
    const game_setting *setting = game && name ? setting_named(duru_game_kind(game), name) : NULL;
    return setting && text ? value_text(setting, game_settings(game), text) : NULL;
}

game_spec spec_default(duru_kind kind) {
    game_spec spec = {.kind = kind};
    for (size_t i = 0; setting_at(kind, i); i++) {
        read_value(setting_at(kind, i), setting_at(kind, i)->shown.usual, &spec);
    }
    return spec;
}

/* --- Errors, which list what is allowed --- */

static void list_item(text_buffer *out, const char *item, bool last) {
    text_printf(out, "%s%s", out->length == 0 ? "" : last ? " and " : ", ", item);
}

static duru_status refuse_game(const char *name, duru_error *error) {
    char list[LIST_SIZE];
    text_buffer out = text_over(list, sizeof list);
    for (duru_kind kind = 0; descriptor_for(kind); kind++) {
        list_item(&out, spec_kind_name(kind), !descriptor_for(kind + 1));
    }
    return FAIL(error, DURU_BAD_INPUT, "unknown game \"%.200s\": the games are %s", name, list);
}

static duru_status refuse_name(duru_kind kind, const char *name, duru_error *error) {
    char list[LIST_SIZE];
    text_buffer out = text_over(list, sizeof list);
    for (size_t i = 0; setting_at(kind, i); i++) {
        list_item(&out, setting_at(kind, i)->shown.name, !setting_at(kind, i + 1));
    }
    return FAIL(error, DURU_BAD_INPUT, "%s has no setting \"%.100s\": it has %s",
                spec_kind_name(kind), name, list);
}

void setting_write_allowed(const duru_setting *setting, text_buffer *out) {
    if (setting->letters) {
        text_printf(out, "%d of the letters %s", setting->most, setting->letters);
    } else if (!setting->choices) {
        text_printf(out, "a number from %d to %d", setting->least, setting->most);
    }
    for (const char *const *choice = setting->choices; choice && *choice; choice++) {
        text_printf(out, "%s%s",
                    choice == setting->choices ? ""
                    : choice[1]                ? ", "
                                               : " or ",
                    *choice);
    }
}

static duru_status refuse_value(duru_kind kind, const duru_setting *setting, const char *value,
                                duru_error *error) {
    char list[LIST_SIZE];
    text_buffer out = text_over(list, sizeof list);
    setting_write_allowed(setting, &out);
    return FAIL(error, DURU_BAD_INPUT, "the %s setting %s must be %s, not \"%.100s\"",
                spec_kind_name(kind), setting->name, list, value);
}

/* --- Reading --- */

/* `given` holds the value that each setting has been given so far, or NULL. */
static duru_status read_setting(char *text, game_spec *spec, const char *given[SPEC_MAX_SETTINGS],
                                duru_error *error) {
    const char *name = typed_split(&text, '=');
    const game_setting *setting = setting_named(spec->kind, name);
    if (!setting) {
        return refuse_name(spec->kind, name, error);
    }
    const char *value = text ? typed_split(&text, ',') : "";
    if (!read_value(setting, value, spec)) {
        return refuse_value(spec->kind, &setting->shown, value, error);
    }
    const char **earlier = &given[setting - setting_at(spec->kind, 0)];
    if (*earlier && strcmp(*earlier, value) != 0) {
        return FAIL(error, DURU_BAD_INPUT, "the %s setting %s is given twice, as %s and as %s",
                    spec_kind_name(spec->kind), setting->shown.name, *earlier, value);
    }
    *earlier = value;
    spec->size_named |= setting->sets_size;
    return DURU_OK;
}

/* The spec that a game's name, or an alias, stands for. */
static duru_status read_name(const char *name, game_spec *spec, duru_error *error) {
    for (duru_kind kind = 0; descriptor_for(kind); kind++) {
        if (strcmp(spec_kind_name(kind), name) == 0) {
            *spec = spec_default(kind);
            return DURU_OK;
        }
        const duru_preset *preset = NULL;
        for (size_t i = 0; (preset = duru_kind_preset(kind, i)); i++) {
            if (preset->is_alias && strcmp(preset->name, name) == 0) {
                return spec_read(preset->spec, spec, error);
            }
        }
    }
    return refuse_game(name, error);
}

duru_status spec_read(const char *text, game_spec *spec, duru_error *error) {
    char plain[DURU_LONG_SPEC_SIZE];
    if (!typed_normalise(text, plain, sizeof plain)) {
        return FAIL(error, DURU_BAD_INPUT, "the game \"%.20s...\" is longer than %d bytes", plain,
                    DURU_LONG_SPEC_SIZE - 1);
    }
    for (duru_kind kind = 0; descriptor_for(kind); kind++) {
        if (descriptor_for(kind)->read_alias) {
            descriptor_for(kind)->read_alias(plain);
        }
    }
    char *rest = plain;
    game_spec read = {0};
    const char *given[SPEC_MAX_SETTINGS] = {0};
    duru_status status = read_name(typed_split(&rest, ':'), &read, error);
    while (rest && status == DURU_OK) {
        status = read_setting(typed_split(&rest, ','), &read, given, error);
    }
    if (status == DURU_OK && descriptor_for(read.kind)->check_spec) {
        status = descriptor_for(read.kind)->check_spec(&read, error);
    }
    if (status == DURU_OK) {
        *spec = read;
    }
    return status;
}

/* --- Writing --- */

typedef enum { AS_SPEC, AS_STAMP, AS_FILE_STAMP } spec_form;

static void write_as(spec_form form, const game_spec *spec, char text[DURU_LONG_SPEC_SIZE]) {
    text_buffer out = text_over(text, DURU_LONG_SPEC_SIZE);
    text_append(&out, spec_kind_name(spec->kind));
    const game_setting *setting = NULL;
    for (size_t i = 0; (setting = setting_at(spec->kind, i)); i++) {
        char value[DURU_VALUE_SIZE];
        bool wanted = strcmp(value_text(setting, spec, value), setting->shown.usual) != 0;
        if (form != AS_SPEC) {
            wanted =
                setting->always_stamped || (wanted && setting->shown.role == DURU_CHANGES_PLAY);
        }
        if (wanted && form == AS_FILE_STAMP) {
            text_printf(&out, "-%s", value);
        } else if (wanted) {
            text_printf(&out, "%c%s=%s", strchr(text, ':') ? ',' : ':', setting->shown.name, value);
        }
    }
}

void spec_write(const game_spec *spec, char text[DURU_LONG_SPEC_SIZE]) {
    write_as(AS_SPEC, spec, text);
}

void spec_write_shuffled(game_spec spec, uint64_t seed, char text[DURU_LONG_SPEC_SIZE]) {
    duru_shuffled_spec(seed, text);
    memcpy(spec.layout, strchr(text, '=') + 1, sizeof spec.layout);
    spec_write(&spec, text);
}

rules_stamp spec_stamp(const game_spec *spec) {
    rules_stamp stamp;
    write_as(AS_STAMP, spec, stamp.text);
    return stamp;
}

rules_stamp spec_file_stamp(const game_spec *spec) {
    rules_stamp stamp;
    write_as(AS_FILE_STAMP, spec, stamp.text);
    return stamp;
}

bool spec_same_rules(const game_spec *a, const game_spec *b) {
    const game_setting *setting = NULL;
    for (size_t i = 0; a->kind == b->kind && (setting = setting_at(a->kind, i)); i++) {
        const size_t size = setting->shown.letters ? (size_t)setting->shown.most : sizeof(int);
        if (setting->shown.role == DURU_CHANGES_PLAY &&
            memcmp((const char *)a + setting->offset, (const char *)b + setting->offset, size) !=
                0) {
            return false;
        }
    }
    return a->kind == b->kind;
}
