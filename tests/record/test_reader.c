/* Files as people type and save them, and files that must be refused. */
#include "record/reading.h"
#include "support/test.h"

#include "base/random.h"

#include <string.h>

#define WACKY_TAG "[Game \"kalawacki\"]\n"
#define WACKY WACKY_TAG "[Result \"*\"]\n\n1. 1 2:5 3:1 2. 4:6 *\n"
#define HAWALIS_TAG "[Game \"hawalis\"]\n"
#define HAWALIS HAWALIS_TAG "[Result \"*\"]\n\n1. k A *\n"
#define KALAH_TAG "[Game \"kalah\"]\n"
#define KALAH_WON KALAH_TAG "[Result \"1-0\"]\n\n1. 3 1 1-0\n"
#define KALAH_DRAWN KALAH_TAG "[Result \"1/2-1/2\"]\n\n1. 1 1/2-1/2\n"
/* South's only move ends the game, which North wins. */
#define ENDING KALAH_TAG "[Position \"0,1,0/1,1,0 s\"]\n"

static void expect_bytes(const char *bytes, size_t size, const char *spec, const char *expected) {
    text_buffer found = reread_records(bytes, size, spec);
    assert_string_equal(text_string(&found), expected);
    text_free(&found);
}

static void expect(const char *text, const char *spec, const char *expected) {
    expect_bytes(text, strlen(text), spec, expected);
}

/* One error that holds `message`, and after it just the games in `rest`. */
static void expect_refusal(const char *text, const char *message, const char *rest) {
    text_buffer found = reread_records(text, strlen(text), NULL);
    const char *all = text_string(&found);
    if (all[0] != '!' || !strstr(all, message)) {
        fail_msg("expected '%s' for %.200s, but got %.600s", message, text, all);
    }
    assert_string_equal(strchr(all, '\n') + 1, rest);
    text_free(&found);
}

static void typed_files_read_as_clean_ones(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {WACKY, WACKY},
        {"\xef\xbb\xbf" WACKY, WACKY},
        {"[Game \"kalawacki\"]\r\n\r\n1. 1 2:5\r\n3:1 2. 4:6 *\r\n", WACKY},
        {"[Game \"kalawacki\"]\r\r1. 1 2:5\r3:1 2. 4:6", WACKY},
        {"\n\n[Game \"kalawacki\"]\n\n\n[Result \"*\"]\n\n1\n\n2:5\n\n3:1\n4:6\n\n", WACKY},
        {"[ GAME\t“KalaWacki” ] [result «*»] 1.1 2:5 3:1 2.4:6*", WACKY},
        {"[game \"kalawacki”]\n1,2:5;3:1،4:6؛", WACKY},
        {WACKY_TAG "1. 1 2 : 5 3 :1 2. 4:\n6", WACKY},
        {WACKY_TAG "١. ١\xc2\xa0٢:٥\t۳:۱ ٢. \xe2\x80\x8f٤\xe2\x80\x8e:٦", WACKY},
        {WACKY_TAG "1. 1 2:5 1... 3:1 2… 4:6.", WACKY},
        {WACKY_TAG "[GAME \"Kalawacki\"]\n1 2:5 ... 3:1 4:6 *\x1a", WACKY},
        {HAWALIS_TAG "1. K a", HAWALIS},
        {KALAH_TAG "3 1 1-0", KALAH_WON},
        {KALAH_TAG "3 1 1 – 0.", KALAH_WON},
        {KALAH_TAG "[Result \"1–0\"]\n3 1 *", KALAH_WON},
        {KALAH_TAG "[Result \"*\"]\n3 1 ١-٠", KALAH_WON},
        {KALAH_TAG "3-1 1-0", KALAH_WON},
        {KALAH_TAG "1. ٣–١. 1-0", KALAH_WON},
        {WACKY_TAG "1-2:5-3:1,4:6", WACKY},
        {HAWALIS_TAG "k-A", HAWALIS},
        {"\xef\xbb\xbf% by hand [Game \"kalah\"]\n" HAWALIS_TAG "% {\nk\n %B\nA\n%", HAWALIS},
        {KALAH_TAG "1 1/2-1/2", KALAH_DRAWN},
        {KALAH_TAG "1 ½-½", KALAH_DRAWN},
        {"", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        expect(cases[i][0], NULL, cases[i][1]);
    }
}

static void spreadsheets_read_as_clean_files(void **state) {
    (void)state;
    static const char *const sheets[] = {
        "\"[Game \"\"kalawacki\"\"]\",,\r\n,,\r\n1.,1 2:5,3:01\r\n2.,04:06:00,\r\n",
        "\xef\xbb\xbf\"[Game \"\"kalawacki\"\"]\"\r\n\"1. 1, 2:5, 3:1\"\r\n\"2. 4:6\"",
        "sep=;\n\"Club; night\";\n\"[Game \"\"kalawacki\"\"]\";\"\"\n\"1\";\"2:5\"\t\"3:1\";4:6",
        "\"1. 1, 2:5\"\n3:1\n\"2. 4:6\"\n",
    };
    for (size_t i = 0; i < COUNT_OF(sheets); i++) {
        expect(sheets[i], "kalawacki", WACKY);
    }
    expect("\"[Game \"\"hawalis\"\"]\"\nk,\"{a \"\"good\"\",\nmove}\"", NULL,
           HAWALIS_TAG "[Result \"*\"]\n\n1. k {a \"good\",\nmove} *\n");
    /* In any other file a quote is only a quote. */
    expect("\"Club\" night\n" HAWALIS_TAG "k {so\n\"[1]\"\"}", NULL,
           HAWALIS_TAG "[Result \"*\"]\n\n1. k {so\n\"[1]\"\"} *\n");
}

#define NOT_TEXT "! this is not plain text: save it as text, in UTF-8\n"

static void what_is_not_text_gets_one_message(void **state) {
    (void)state;
    static const char zip[] = "PK\x03\x04\x14\0\0\0[Content_Types].xml\n[\xff\n{ 3 4\n[]";
    static const char utf32[] = "\xff\xfe\0\0[\0\0\0G\0\0\0";
    static const char stray[] = "Club\0night\n" HAWALIS "\0\0\0";
    expect_bytes(zip, sizeof zip - 1, NULL, NOT_TEXT);
    expect_bytes(utf32, sizeof utf32 - 1, "kalah", NOT_TEXT);
    expect_bytes(stray, sizeof stray - 1, NULL, HAWALIS);
}

static void a_windows_code_page_is_named(void **state) {
    (void)state;
    expect_refusal("[Game \x93kalah\x94]\n3 *\n" HAWALIS, "Windows code page", HAWALIS);
    expect_refusal(KALAH_TAG "3 {\xcc\xed\xcf}", "Windows code page", "");
    expect_refusal(KALAH_TAG "3\xa0 1\x96 0", "line 2, game 1: a move is not valid text", "");
}

static void utf16_reads_in_both_byte_orders(void **state) {
    (void)state;
    static const uint16_t comment[] = {'{', 0x062f, 0xd83c, 0xdfb2, '}'};
    static const char start[] = HAWALIS_TAG "1. k\r\nA ";
    for (size_t high = 0; high < 2; high++) {
        char bytes[2 * (sizeof start + COUNT_OF(comment))];
        for (size_t i = 0; i < sizeof bytes / 2; i++) {
            uint16_t unit = i < sizeof start ? 0xfeff : comment[i - sizeof start];
            unit = i > 0 && i < sizeof start ? (uint16_t)start[i - 1] : unit;
            bytes[2 * i + high] = (char)(unit >> 8);
            bytes[2 * i + 1 - high] = (char)unit;
        }
        expect_bytes(bytes, sizeof bytes, NULL, HAWALIS_TAG "[Result \"*\"]\n\n1. k A {د🎲} *\n");
        expect_bytes(bytes + 2, sizeof bytes - 2, NULL, NOT_TEXT);
        memcpy(bytes + sizeof bytes - 4, bytes + sizeof bytes - 8, 2); /* half a pair */
        text_buffer found = reread_records(bytes, sizeof bytes, NULL);
        assert_non_null(strstr(text_string(&found), "a comment is not valid text"));
        text_free(&found);
    }
}

static void titles_are_passed_over(void **state) {
    (void)state;
    static const char *const titles[] = {
        "Club night",    "A game of Hawalis",   "Game 2",
        "2026",          "# Round 3",           "1. A short game",
        "*** Games ***", "Game 1: A v B (1-0)", "لعبة الحواليس",
        "-----",         "(from a notebook)",   "Bj\xf6rk's [best] games",
    };
    for (size_t i = 0; i < COUNT_OF(titles); i++) {
        text_buffer file = {0};
        text_printf(&file, "%s\n" HAWALIS "\n%s\n" HAWALIS "%s", titles[i], titles[i], titles[i]);
        expect(text_string(&file), NULL, HAWALIS HAWALIS);
        text_clear(&file);
        text_printf(&file, "%s\nk A *\n%s\n1. k A", titles[i], titles[i]);
        expect(text_string(&file), "hawalis", HAWALIS HAWALIS);
        text_free(&file);
    }
}

static void mistyped_moves_are_not_taken_for_a_title(void **state) {
    (void)state;
    static const char *const lines[] = {"1. k zz", "kk A", "k A oops", "Moves: 1. k A zz"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        text_buffer found = reread_records(lines[i], strlen(lines[i]), "hawalis");
        assert_memory_equal(text_string(&found), "! line 1, game 1: move ", 23);
        text_free(&found);
    }
}

static void expect_warning(const char *text, const char *spec, const char *expected) {
    text_buffer found = warnings_about(text, spec);
    if (expected ? !strstr(text_string(&found), expected) : found.length > 0) {
        fail_msg("for %s the warnings are '%s'", text, text_string(&found));
    }
    text_free(&found);
}

static void skipped_moves_are_warned_of(void **state) {
    (void)state;
    static const char *const doubtful[] = {
        "Rematch: 3 5 2 1 4 5 *",
        "Last Friday: 1. j F",
        "Then:3,5 again",
        "Best was “3–5”, we said",
        "(k A)",
        "Friday night: 1. j 2. i",
        "% 3 5",
        "الجمعة ٣، ٥ جيدة",
        "Perhaps k!? {or} or a B?",
        "Lost after 'k A' today",
        "Good moves: 3→5",
        "Wrapped text 3\nx\n% 3\n% 5",
    };
    static const char *const plain[] = {
        "Club night", "Game 2", "Game 1: A v B (1-0)", "Muscat, 2026-12-10", "I'm a beginner",
    };
    for (size_t i = 0; i < COUNT_OF(doubtful) + COUNT_OF(plain); i++) {
        const bool warns = i < COUNT_OF(doubtful);
        text_buffer file = {0};
        text_printf(&file, HAWALIS "%s\n" HAWALIS,
                    warns ? doubtful[i] : plain[i - COUNT_OF(doubtful)]);
        expect_warning(text_string(&file), NULL, warns ? "seems to hold moves" : NULL);
        text_free(&file);
    }
    expect_warning("3 1 *\nRematch: 3 5 2 1 4 5 *\n3 *", "kalah", "line 2: \"Rematch: 3 5");
    expect_warning("Last Friday: 1. j F\n2. i A", "hawalis", "line 1: \"Last Friday: 1. j F\" was");
    expect("Friday: 1. j F\n2. i A", "hawalis", HAWALIS_TAG "[Result \"*\"]\n\n1. j F 2. i A *\n");
    expect_warning("Friday: 1. j\n2. F", "hawalis", "line 2: the moves begin at number 2");
    expect_warning(HAWALIS "{then b C}", NULL, "line 5: \"{then b C}\" was skipped");
}

static void a_move_read_as_a_number_is_warned_of(void **state) {
    (void)state;
    static const char *const doubtful[] = {
        "3, 6, 2, 1.", "3, 6, 2, 1. *", "3, 6, 2, 1. 4", "1. 3 6 2 1.\n2. 4", "1. 3 6 2 1. 4",
    };
    for (size_t i = 0; i < COUNT_OF(doubtful); i++) {
        expect_warning(doubtful[i], "kalah", "line 1: \"1.\" was read as a move number");
    }
    expect_warning("1. 3 6 1... 2 1 2. 4", "kalah", NULL);
    expect_warning("1. 3 2. 6 3. 2", "kalah", NULL);
    expect_warning(KALAH_TAG "[Position \"1,1,0/1,1,0 n\"] 2. ... 1", NULL, NULL);
    expect_warning("1. k A 2.", "hawalis", NULL);
}

static void fen_serves_where_there_is_no_position(void **state) {
    (void)state;
#define FEN "[FEN \"0,1,0/1,1,0 s\"]\n"
#define SMALL "[Game \"kalah:pits=2\"]\n"
    expect(KALAH_TAG FEN "2", NULL,
           SMALL "[Position \"0,1,0/1,1,0 s\"]\n" FEN "[Result \"0-1\"]\n\n1. 2 0-1\n");
    static const char usual[] =
        SMALL FEN "[Position \"4,4,0/4,4,0 s\"]\n[Result \"*\"]\n\n1. 2 *\n";
    expect(usual, NULL, usual);
    expect_warning(KALAH_TAG FEN "2", NULL, NULL);
    expect_warning(KALAH_TAG "[FEN \"8/8/8 w\"] 3", NULL, "line 2: the FEN tag is ignored");
    expect_warning(KALAH_TAG FEN "3 1", NULL, "line 2: the FEN tag is ignored");
    expect_refusal(KALAH_TAG FEN "2 9", "line 3, game 1: move 2 (9): ", "");
}

static void the_house_rule_that_a_game_needs_is_named(void **state) {
    (void)state;
    /* South's row is empty after 2, and North's 1 refills it. */
    expect_refusal(KALAH_TAG "[Position \"0,2,0/3,1,0 s\"] 2 1 1",
                   "try [Game \"kalah:pits=2,end=mover\"]\n", "");
    /* South's seed lands opposite an empty pit, and is taken before North can take it. */
    expect_refusal(KALAH_TAG "[Position \"1,0,1,0/1,0,0,0 s\"] 1 1 1-0",
                   "[Game \"kalah:pits=3,capture=empty\"]\n", "");
    text_buffer found = reread_records("3 3", 3, "kalah");
    assert_null(strstr(text_string(&found), "other rules"));
    text_free(&found);
}

static void a_game_ends_at_its_result_or_the_next_tag(void **state) {
    (void)state;
    expect(HAWALIS_TAG "k A\n" WACKY KALAH_WON, NULL, HAWALIS WACKY KALAH_WON);
    expect(HAWALIS_TAG "k A\xef\xbb\xbf" WACKY, NULL, HAWALIS WACKY);
    expect("k A * k A\n" WACKY, "hawalis", HAWALIS HAWALIS WACKY);
    expect(HAWALIS_TAG, NULL, HAWALIS_TAG "[Result \"*\"]\n\n*\n");
    expect(KALAH_TAG "3 1 1-0 {resigned}\n\n{next}\n" HAWALIS, NULL,
           KALAH_TAG "[Result \"1-0\"]\n\n1. 3 1 {resigned} 1-0\n" HAWALIS_TAG
                     "[Result \"*\"]\n\n{next} 1. k A *\n");
    expect(KALAH_WON "2", NULL,
           KALAH_WON "! line 5, game 2: a move after the end of the game before, or a game with no "
                     "Game tag\n");
}

static void results_stand_or_come_from_the_board(void **state) {
    (void)state;
    duru_record *record = read_one_record(KALAH_WON);
    assert_int_equal(duru_game_result(duru_record_game(record)), DURU_SOUTH_WON);
    assert_int_equal(duru_game_reason(duru_record_game(record)), DURU_REASON_RECORDED);
    duru_record_free(record);
    static const char *const endings[] = {ENDING "2", ENDING "2 *", ENDING "2 0-1"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        record = read_one_record(endings[i]);
        assert_int_equal(duru_game_reason(duru_record_game(record)), DURU_REASON_EMPTY_ROW);
        assert_string_equal(duru_record_tag(record, "result"), "0-1");
        duru_record_free(record);
    }
}

static void a_bad_game_is_reported_and_the_next_is_read(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"1. k A", "line 1, game 1: no Game tag"},
        {"\n[Game \"chess\"]\n1. e4", "line 2, game 1: "},
        {KALAH_TAG "[Position \"1,2 s\"]\n*", "line 2, game 1: "},
        {KALAH_TAG "[game \"hawalis\"]\n*", "line 2, game 1: the game tag is given twice"},
        {KALAH_TAG "[South \"A\"]\n\n[South \"a\"]\n*", "line 4, game 1: the South tag is given"},
        {"[Game kalah] 3 *", "line 1, game 1: a tag must be written"},
        {"[Game \"kalah]\n3", "line 1, game 1: the Game tag must end"},
        {KALAH_TAG "[South \"Bj\xf6rk\"]\n3", "line 2, game 1: a tag is not valid text"},
        {KALAH_TAG "\r\n3\r3 1", "line 4, game 1: move 2 (3): "},
        {KALAH_TAG "18446744073709551617", "line 2, game 1: move 1 (18446744073709551617): "},
        {KALAH_TAG "3-1-0", "line 2, game 1: move 3 (0): "},
        {KALAH_TAG "3 -1", "line 2, game 1: move 2 (-1): "},
        {KALAH_TAG "3 3\n{open", "line 2, game 1: move 2 (3): "},
        {KALAH_TAG "3 % 1", "line 2, game 1: move 2 (%): "},
        {KALAH_TAG "1 . 3", "line 2, game 1: move 2 (.): "},
        {KALAH_TAG "3 ; a remark", "line 2, game 1: move 2 (a): "},
        {WACKY_TAG "1. 1 2 3:1", "line 2, game 1: move 2 (2): "},
        {WACKY_TAG "1. 1 2: 2. 3:1", "line 2, game 1: move 2 (2:): "},
        {ENDING "2 1", "line 3, game 1: move 2 (1): "},
        {ENDING "2 1-0", "line 3, game 1: "},
        {ENDING "[Result \"1/2-1/2\"]\n2", "line 3, game 1: "},
        {KALAH_TAG "[Result \"0-1\"]\n3 1-0", "line 3, game 1: the result 1-0 contradicts"},
        {KALAH_TAG "[Result \"won\"]\n3", "line 2, game 1: the result \"won\" is none of"},
        {KALAH_TAG "3 {open\n1", "line 2, game 1: this comment has no '}'"},
        {KALAH_TAG "3 {open 1 {shut}", "line 2, game 1: this comment has no '}'"},
        {KALAH_TAG "3 {\xff}", "line 2, game 1: a comment is not valid text"},
        {KALAH_TAG "3 (2 (1)\n1", "line 2, game 1: this variation has no closing"},
        {KALAH_TAG "3 (2 {open) 1", "line 2, game 1: a comment in this variation"},
        {KALAH_TAG "3) 1", "line 2, game 1: ')' closes nothing"},
        {KALAH_TAG "3 [good] 1", "line 2, game 1: '[' among the moves"},
        {KALAH_TAG "! 3", "line 2, game 1: the mark '!' follows no move"},
        {KALAH_TAG "3 $", "line 2, game 1: '$' is not a mark"},
        {KALAH_TAG "3 \033c", "line 2, game 1: move 2 (?c): "},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        text_buffer file = {0};
        text_printf(&file, "%s\n" HAWALIS, cases[i][0]);
        expect_refusal(text_string(&file), cases[i][1], HAWALIS);
        text_free(&file);
    }
}

static text_buffer padded(const char *before, char filler, size_t count, const char *after) {
    text_buffer text = {0};
    text_append(&text, before);
    for (size_t i = 0; i < count; i++) {
        text_append_char(&text, filler);
    }
    text_append(&text, after);
    return text;
}

static void limits_are_exact(void **state) {
    (void)state;
    static const struct {
        const char *before, *after;
        size_t limit;
    } cases[] = {
        {KALAH_TAG "[Event \"", "\"]\n*\n", DURU_RECORD_MAX_TAG_VALUE},
        {KALAH_TAG "3 {", "} *\n", DURU_RECORD_MAX_NOTE},
        {KALAH_TAG "3 (", ") *\n", DURU_RECORD_MAX_NOTE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        text_buffer file = padded(cases[i].before, 'x', cases[i].limit, cases[i].after);
        duru_record_free(read_one_record(text_string(&file)));
        text_free(&file);
        file = padded(cases[i].before, 'x', cases[i].limit + 1, cases[i].after);
        text_append(&file, HAWALIS);
        expect_refusal(text_string(&file), "longer than the limit", HAWALIS);
        text_free(&file);
    }
    text_buffer file = padded(KALAH_TAG, ' ', 0, "");
    for (int i = 0; i < DURU_RECORD_MAX_TAGS; i++) {
        text_printf(&file, "[T%d \"\"]\n", i);
    }
    duru_record_free(read_one_record(text_string(&file)));
    text_append(&file, "[More \"\"]");
    expect_refusal(text_string(&file), "more than the limit of 256 tags", "");
    text_free(&file);
}

static duru_status read_forever(void *context, char *bytes, size_t *size, duru_error *error) {
    (void)error;
    memset(bytes, 'x', *size);
    *(size_t *)context += *size;
    return DURU_OK;
}

static void endless_input_is_refused(void **state) {
    (void)state;
    size_t given = 0;
    duru_record_reader *reader = NULL;
    duru_record *record = NULL;
    duru_error error;
    assert_int_equal(
        duru_record_reader_new((duru_input){read_forever, &given}, NULL, &reader, NULL), DURU_OK);
    assert_int_equal(duru_record_read(reader, &record, &error), DURU_BAD_INPUT);
    assert_non_null(strstr(error.message, "limit of 16 MiB"));
    assert_in_range(given, DURU_RECORD_MAX_GAME, DURU_RECORD_MAX_GAME + 2 * DURU_RECORD_MAX_NOTE);
    assert_int_equal(duru_record_read(reader, &record, &error), DURU_OK);
    assert_null(record);
    duru_record_reader_free(reader);
}

/* Whatever is accepted of a damaged file must be written as a file that reads back the same. */
static void damaged_files_are_read_safely(void **state) {
    (void)state;
    static const char whole[] = "Title\n" WACKY_TAG "[South \"é \\\"q\\\"\"]\n"
                                "{a} 1. 1!? 2:5 $3 (2. 3:1 {b} (4:4)) 3:1 1-0\n" KALAH_DRAWN;
    static const char spice[] = "[]{}()\"\\*$!.:-/1 \n\r\xd9\xa1\xef";
    random_stream random = random_from(1, 0);
    int accepted = 0;
    for (int round = 0; round < 3000; round++) {
        char bytes[sizeof whole];
        memcpy(bytes, whole, sizeof whole);
        for (int i = 0; i <= round % 4; i++) {
            bytes[random_below(&random, sizeof whole)] = spice[random_below(&random, sizeof spice)];
        }
        text_buffer once = reread_records(bytes, sizeof whole - 1, NULL);
        if (once.length > 0 && once.data[0] != '!' && !strstr(once.data, "\n! line")) {
            expect(text_string(&once), NULL, text_string(&once));
            accepted++;
        }
        text_free(&once);
    }
    assert_in_range(accepted, 100, 2900);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typed_files_read_as_clean_ones),
        cmocka_unit_test(spreadsheets_read_as_clean_files),
        cmocka_unit_test(what_is_not_text_gets_one_message),
        cmocka_unit_test(a_windows_code_page_is_named),
        cmocka_unit_test(skipped_moves_are_warned_of),
        cmocka_unit_test(a_move_read_as_a_number_is_warned_of),
        cmocka_unit_test(fen_serves_where_there_is_no_position),
        cmocka_unit_test(the_house_rule_that_a_game_needs_is_named),
        cmocka_unit_test(utf16_reads_in_both_byte_orders),
        cmocka_unit_test(titles_are_passed_over),
        cmocka_unit_test(mistyped_moves_are_not_taken_for_a_title),
        cmocka_unit_test(a_game_ends_at_its_result_or_the_next_tag),
        cmocka_unit_test(results_stand_or_come_from_the_board),
        cmocka_unit_test(a_bad_game_is_reported_and_the_next_is_read),
        cmocka_unit_test(limits_are_exact),
        cmocka_unit_test(endless_input_is_refused),
        cmocka_unit_test(damaged_files_are_read_safely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
