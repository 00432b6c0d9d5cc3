#include "json/catalogue.h"

static void put_allowed(json_writer *json, const duru_setting *setting) {
    if (setting->choices) {
        json_open_array(json, "choices");
        for (const char *const *choice = setting->choices; *choice; choice++) {
            json_put_string(json, NULL, *choice);
        }
        json_close_array(json);
    } else if (setting->letters) {
        json_put_string(json, "letters", setting->letters);
        json_put_int(json, "length", setting->most);
    } else {
        json_put_int(json, "least", setting->least);
        json_put_int(json, "most", setting->most);
    }
}

static void put_settings(json_writer *json, const duru_game *game) {
    static const char *const roles[] = {[DURU_CHANGES_PLAY] = "play",
                                        [DURU_CHANGES_START] = "start",
                                        [DURU_CHANGES_DRAWING] = "drawing"};
    const duru_setting *setting = NULL;
    json_open_array(json, "settings");
    for (size_t i = 0; (setting = duru_kind_setting(duru_game_kind(game), i)); i++) {
        char value[DURU_VALUE_SIZE];
        json_open_object(json, NULL);
        json_put_string(json, "name", setting->name);
        json_put_string(json, "value", duru_game_setting(game, setting->name, value));
        json_put_string(json, "default", setting->usual);
        json_put_string(json, "about", setting->about);
        json_put_string(json, "changes", roles[setting->role]);
        put_allowed(json, setting);
        json_close_object(json);
    }
    json_close_array(json);
}

static void put_presets(json_writer *json, duru_kind kind) {
    const duru_preset *preset = NULL;
    json_open_array(json, "presets");
    for (size_t i = 0; (preset = duru_kind_preset(kind, i)); i++) {
        json_open_object(json, NULL);
        json_put_string(json, "name", preset->name);
        json_put_string(json, "game", preset->spec);
        json_put_bool(json, "alias", preset->is_alias);
        json_close_object(json);
    }
    json_close_array(json);
}

void json_put_catalogue(json_writer *json, const char *key, const duru_game *game) {
    const duru_game_info *info = duru_kind_info(duru_game_kind(game));
    json_open_object(json, key);
    json_put_string(json, "kind", info->name);
    json_put_string(json, "game", duru_game_spec(game));
    json_put_string(json, "about", info->about);
    put_settings(json, game);
    put_presets(json, info->kind);
    json_close_object(json);
}
