/* Net files: what is read, what is refused, and which net a game takes. */
#include "core/descriptor.h"
#include "engine/envelope.h"
#include "engine/net/file.h"
#include "platform/file.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { VERSION_AT = 8, WEIGHTS_AT_AT = 12, SIZE_AT = 16, STAMP_AT = 24 };

static duru_nets *new_nets(void) {
    duru_nets *nets = NULL;
    assert_int_equal(duru_nets_new(&nets, NULL), DURU_OK);
    return nets;
}

static duru_game *new_game(const char *spec) {
    duru_game *game = NULL;
    assert_int_equal(duru_game_new(spec, NULL, &game, NULL), DURU_OK);
    return game;
}

static duru_nets *fitted(const char *spec, uint64_t seed) {
    duru_nets *nets = new_nets();
    const duru_fit_plan plan = {.games = 1, .seed = seed, .threads = 1};
    assert_int_equal(duru_nets_fit(nets, spec, &plan, &(duru_fit_report){0}, NULL), DURU_OK);
    return nets;
}

static void expect_read_as(const void *bytes, size_t size, const void *expected,
                           size_t expected_size) {
    duru_nets *nets = new_nets();
    assert_int_equal(duru_nets_add(nets, bytes, size - 1, NULL), DURU_DAMAGED);
    assert_int_equal(duru_nets_add(nets, bytes, size, NULL), DURU_OK);
    const void *written = duru_nets_bytes(nets, &size);
    assert_int_equal(size, expected_size);
    assert_memory_equal(written, expected, size);
    duru_nets_free(nets);
}

static void the_built_in_nets_are_sound(void **state) {
    (void)state;
    const char *const names[] = {"hawalis", "kalah", "kalawacki"};
    for (size_t i = 0; i < 3; i++) {
        duru_game *game = new_game(names[i]);
        const net_kind *kind = descriptor_of(game)->net;
        expect_read_as(kind->built_in, *kind->built_in_size, kind->built_in, *kind->built_in_size);
        assert_null(duru_nets_other_rules(NULL, game));
        assert_true(net_bytes(kind->shape) <= NET_MAX_BYTES);
        duru_game_free(game);
    }
}

static void format_1_reads_as_the_same_net_in_format_2(void **state) {
    (void)state;
    const char *const pairs[][2] = {{"formats/net/v1-hawalis.net", "formats/net/v2-hawalis.net"},
                                    {"formats/net/v1-kalah.net", "../data/kalah.net"},
                                    {"formats/net/v1-kalawacki.net", "../data/kalawacki.net"}};
    for (size_t i = 0; i < 3; i++) {
        char *bytes[2] = {0};
        size_t sizes[2] = {0};
        for (int j = 0; j < 2; j++) {
            assert_int_equal(file_read(pairs[i][j], 1 << 20, &bytes[j], &sizes[j], NULL), DURU_OK);
        }
        expect_read_as(bytes[0], sizes[0], bytes[1], sizes[1]);
        free(bytes[0]);
        free(bytes[1]);
    }
}

static void expect_refusal(const uint8_t *bytes, size_t size, const char *message) {
    duru_nets *nets = new_nets();
    duru_error error;
    assert_int_equal(duru_nets_add(nets, bytes, size, &error), DURU_DAMAGED);
    assert_non_null(strstr(error.message, message));
    duru_nets_bytes(nets, &size);
    assert_int_equal(size, 0);
    duru_nets_free(nets);
}

static void a_changed_or_short_file_is_refused(void **state) {
    (void)state;
    const net_kind *kind = descriptor_for(DURU_KALAH)->net; /* its file holds two */
    const size_t size = *kind->built_in_size;
    uint8_t *bytes = memcpy(malloc(size), kind->built_in, size);
    for (size_t at = 0; at < size; at += at < 128 ? 1 : 997) {
        bytes[at] ^= 0x40;
        expect_refusal(bytes, size, "net");
        bytes[at] ^= 0x40;
        expect_refusal(bytes, at, at < VERSION_AT ? "not a duru net" : "cut short");
    }
    bytes[VERSION_AT] = 4;
    expect_refusal(bytes, size, "has format version 4");
    free(bytes);
}

static void a_right_checksum_does_not_excuse_wrong_contents(void **state) {
    (void)state;
    const struct {
        size_t at;
        const char *text, *message;
    } changes[] = {
        {STAMP_AT, "chess", "unknown rules"}, {STAMP_AT, "hawalis", "shape"},
        {WEIGHTS_AT_AT, "", "what rules"},    {WEIGHTS_AT_AT, "\xff\xff\xff", "what rules"},
        {SIZE_AT, "\x08", "cut short"},       {VERSION_AT, "\x03", "shape"},
    };
    const net_kind *kind = descriptor_for(DURU_KALAWACKI)->net;
    const size_t size = *kind->built_in_size;
    for (size_t i = 0; i < sizeof changes / sizeof changes[0]; i++) {
        uint8_t *bytes = memcpy(malloc(size), kind->built_in, size);
        memcpy(bytes + changes[i].at, changes[i].text, strlen(changes[i].text) + 1);
        envelope_seal(bytes, size);
        expect_refusal(bytes, size, changes[i].message);
        free(bytes);
    }
}

static void a_game_takes_the_net_of_its_rules_or_says_whose_it_takes(void **state) {
    (void)state;
    duru_nets *nets = fitted("hawalis:columns=3", 0);
    duru_game *own = new_game("hawalis:columns=3");
    duru_game *usual = new_game("hawalis");
    duru_game *other = new_game("hawalis:columns=4");
    assert_ptr_not_equal(net_for(nets, own), net_for(NULL, own));
    assert_null(duru_nets_other_rules(nets, own));
    assert_string_equal(duru_nets_other_rules(NULL, own), "hawalis:columns=7");
    assert_ptr_equal(net_for(nets, usual), net_for(NULL, usual));
    assert_ptr_equal(net_for(nets, other), net_for(nets, own));
    assert_string_equal(duru_nets_other_rules(nets, other), "hawalis:columns=3");
    duru_game_free(own);
    duru_game_free(usual);
    duru_game_free(other);
    duru_nets_free(nets);
}

static void a_set_has_one_net_for_any_rules(void **state) {
    (void)state;
    duru_nets *nets = fitted("kalawacki", 0);
    for (uint64_t seed = 0; seed < 2; seed++) {
        duru_nets *more = fitted("kalawacki", seed);
        size_t size = 0;
        const void *bytes = duru_nets_bytes(more, &size);
        assert_int_equal(duru_nets_add(nets, bytes, size, NULL), seed ? DURU_BAD_INPUT : DURU_OK);
        duru_nets_free(more);
    }
    duru_nets_free(nets);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_nets_are_sound),
        cmocka_unit_test(format_1_reads_as_the_same_net_in_format_2),
        cmocka_unit_test(a_changed_or_short_file_is_refused),
        cmocka_unit_test(a_right_checksum_does_not_excuse_wrong_contents),
        cmocka_unit_test(a_game_takes_the_net_of_its_rules_or_says_whose_it_takes),
        cmocka_unit_test(a_set_has_one_net_for_any_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
