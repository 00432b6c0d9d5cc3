#include "kalawacki/positions.h"

#include "rules/random_games.h"

static int random_ambo(random_stream *random, const kalawacki_position *position) {
    for (;;) {
        int ambo = (int)random_below(random, KALAWACKI_AMBOS);
        if (!kalawacki_is_vaporised(position, ambo)) {
            return ambo;
        }
    }
}

kalawacki_position scattered_position(random_stream *random, int cards, int most_gaps) {
    kalawacki_position position;
    do {
        position = (kalawacki_position){.turn = (uint8_t)random_below(random, 2)};
        for (uint32_t gaps = random_below(random, (uint32_t)most_gaps + 1); gaps > 0; gaps--) {
            int ambo = random_ambo(random, &position);
            if (!kalawacki_is_vaporised(&position, kalawacki_opposite(ambo))) {
                position.vaporised |= (uint16_t)(1U << ambo);
            }
        }
        for (int i = 0; i < cards; i++) {
            uint8_t card = (uint8_t)(1 + random_below(random, KALAWACKI_KINDS));
            kalawacki_pile(&position, random_ambo(random, &position), &card, 1);
        }
    } while (kalawacki_over(&position));
    const int spare = KALAWACKI_MAX_CARDS - cards;
    const uint32_t lead = random_below(random, (uint32_t)(spare < cards ? spare + 1 : cards));
    position.store[random_below(random, 2)] = (uint8_t)lead;
    return position;
}

kalawacki_rules usual_rules(void) {
    const game_spec spec = spec_default(DURU_KALAWACKI);
    return kalawacki_rules_of(&spec);
}

duru_game *house_game_at(random_stream *random, const kalawacki_position *position) {
    char text[DURU_POSITION_SIZE];
    text_buffer spec = {0};
    kalawacki_write(position, text);
    text_append(&spec, "kalawacki:layout=SCDHUOSCDHUO");
    random_house_rules(random, &spec);
    duru_game *game = test_game(text_string(&spec), text, "");
    text_free(&spec);
    return game;
}

duru_game *game_at(const kalawacki_position *position) {
    char text[DURU_POSITION_SIZE];
    kalawacki_write(position, text);
    return test_game("kalawacki", text, "");
}
