/* Text buffers, UTF-8, numbers, typed text and error messages. */
#include "base/error.h"
#include "base/number.h"
#include "base/text.h"
#include "base/typed.h"
#include "base/utf8.h"
#include "support/test.h"

#include <stdlib.h>

static void a_buffer_grows(void **state) {
    (void)state;
    text_buffer text = {0};
    assert_string_equal(text_string(&text), "");
    for (int i = 0; i < 10000; i++) {
        text_printf(&text, "%04d", i);
    }
    text_append_number(&text, UINT64_MAX);
    assert_string_equal(text_string(&text) + 39996, "999918446744073709551615");
    text_clear(&text);
    text_append_number(&text, 0);
    char *taken = text_take(&text);
    assert_string_equal(taken, "0");
    assert_int_equal(text.length, 0);
    free(taken);
}

static void a_fixed_buffer_fails_for_good_when_full(void **state) {
    (void)state;
    char array[5];
    text_buffer text = text_over(array, sizeof array);
    text_append(&text, "abc");
    text_printf(&text, "%d", 12);
    text_append_char(&text, 'd');
    assert_true(text.failed);
    assert_string_equal(array, "abc");
    text_clear(&text);
    text_append(&text, "abcd");
    assert_false(text.failed);
}

static void every_character_round_trips(void **state) {
    (void)state;
    for (uint32_t code = 0; code <= UTF8_BROKEN; code++) {
        char bytes[UTF8_MAX_BYTES];
        const size_t count = utf8_encode(code, bytes);
        const bool is_character = code < 0xd800 || (code > 0xdfff && code < UTF8_BROKEN);
        uint32_t decoded = 0;
        assert_int_equal(utf8_decode(bytes, count, &decoded), count);
        assert_int_equal(decoded, is_character ? code : 0xfffd);
    }
}

static void broken_utf8_takes_one_byte(void **state) {
    (void)state;
    static const char *const cases[] = {
        "\x80",      "\xc0\xaf",     "\xe0\x80\xaf",     "\xe2\x82",
        "\xe2(\xa1", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xf8\x88\x80\x80\x80",
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uint32_t code = 0;
        assert_int_equal(utf8_decode(cases[i], UTF8_MAX_BYTES, &code), 1);
        assert_int_equal(code, UTF8_BROKEN);
    }
}

static void numbers_never_wrap(void **state) {
    (void)state;
    static const char *const bad[] = {"", "-1", "+1", " 1", "1 ", "1e3", "0x1", "."};
    uint64_t whole = 0;
    double decimal = 0;
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(number_read(bad[i], 0, UINT64_MAX, &whole));
        assert_false(number_read_decimal(bad[i], 1e9, &decimal));
    }
    assert_false(number_read("18446744073709551616", 0, UINT64_MAX, &whole));
    assert_false(number_read("4", 5, 9, &whole));
    assert_true(number_read("018446744073709551615", 0, UINT64_MAX, &whole));
    assert_true(whole == UINT64_MAX);
    assert_false(number_read_decimal("1.2.3", 10, &decimal));
    assert_false(number_read_decimal("10.01", 10, &decimal));
    assert_true(number_read_decimal(".25", 10, &decimal) && decimal == 0.25);
}

static void typed_text_is_made_plain(void **state) {
    (void)state;
    char plain[32];
    assert_true(typed_normalise("\ufeff \tA\u00a0\u200e “B”؛ ٤۲ – Ｋé\r\n", plain, sizeof plain));
    assert_string_equal(plain, "a \"b\"; 42 - ké");
    assert_true(typed_normalise(" abc ", plain, 4));
    assert_false(typed_normalise("abcd", plain, 4));
}

static void an_error_message_is_printable(void **state) {
    (void)state;
    duru_error error;
    error_set(&error, DURU_BAD_INPUT, "%s", "a\n\x1b\xff\xc2\x9b دورو");
    error_set(&error, DURU_DAMAGED, "line 3: %s", error.message);
    assert_int_equal(error.status, DURU_DAMAGED);
    assert_string_equal(error.message, "line 3: a???? دورو");

    error_set(&error, DURU_BAD_INPUT, "%*s", (int)sizeof error.message, "é");
    assert_string_equal(error.message + sizeof error.message - 3, " ?");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_buffer_grows),
        cmocka_unit_test(a_fixed_buffer_fails_for_good_when_full),
        cmocka_unit_test(every_character_round_trips),
        cmocka_unit_test(broken_utf8_takes_one_byte),
        cmocka_unit_test(numbers_never_wrap),
        cmocka_unit_test(typed_text_is_made_plain),
        cmocka_unit_test(an_error_message_is_printable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
