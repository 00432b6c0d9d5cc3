/* A game's names, settings and presets as JSON. */
#ifndef JSON_CATALOGUE_H
#define JSON_CATALOGUE_H

#include "duru/catalogue.h"
#include "json/writer.h"

/* An object, with the value that `game` gives each setting. */
void json_put_catalogue(json_writer *json, const char *key, const duru_game *game);

#endif
