#include "platform/file.h"
#include "support/test.h"

#include <dirent.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static int enter_new_folder(void **state) {
    char *folder = strdup("/tmp/duru-test-XXXXXX");
    *state = folder;
    return folder && mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_entry(const char *path, const struct stat *facts, int type, struct FTW *place) {
    (void)facts;
    (void)type;
    (void)place;
    return remove(path);
}

static int remove_folder(void **state) {
    int outcome = nftw(*state, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return outcome;
}

static void expect_contents(const char *path, const char *expected) {
    char *bytes = NULL;
    size_t size = 0;
    assert_int_equal(file_read(path, strlen(expected), &bytes, &size, NULL), DURU_OK);
    assert_int_equal(size, strlen(expected));
    assert_string_equal(bytes, expected);
    free(bytes);
}

static int files_here(void) {
    int count = 0;
    DIR *listing = opendir(".");
    while (listing && readdir(listing)) {
        count++;
    }
    return listing && closedir(listing) == 0 ? count - 2 : -1;
}

static void a_file_changes_only_at_the_commit(void **state) {
    (void)state;
    file_writer *writer = NULL;
    assert_int_equal(file_replace("file", "old", 3, NULL), DURU_OK);
    assert_int_equal(file_writer_open("file", &writer, NULL), DURU_OK);
    assert_int_equal(file_writer_write(writer, "lost", 4, NULL), DURU_OK);
    file_writer_abandon(writer);
    assert_int_equal(file_writer_open("file", &writer, NULL), DURU_OK);
    assert_int_equal(file_writer_write(writer, "few", 3, NULL), DURU_OK);
    assert_int_equal(file_writer_patch(writer, 0, "n", 1, NULL), DURU_OK);
    assert_int_equal(file_writer_write(writer, "er", 2, NULL), DURU_OK);
    expect_contents("file", "old");
    assert_int_equal(file_writer_commit(writer, NULL), DURU_OK);
    expect_contents("file", "newer");
    assert_int_equal(files_here(), 1);
}

static void links_and_permissions_are_kept(void **state) {
    (void)state;
    struct stat facts;
    assert_int_equal(file_replace("file", "old", 3, NULL), DURU_OK);
    assert_int_equal(chmod("file", 0600), 0);
    assert_int_equal(symlink("file", "link"), 0);
    assert_int_equal(file_replace("link", "new", 3, NULL), DURU_OK);
    expect_contents("file", "new");
    assert_int_equal(stat("file", &facts), 0);
    assert_int_equal(facts.st_mode & 0777, 0600);
}

static void a_full_disk_leaves_the_old_file(void **state) {
    (void)state;
    struct rlimit usual;
    duru_error error;
    assert_int_equal(file_replace("file", "old", 3, NULL), DURU_OK);
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    duru_status status = file_replace("file", "too long", 8, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_int_equal(status, DURU_IO_ERROR);
    assert_contains(error.message, "/file: ");
    expect_contents("file", "old");
    assert_int_equal(files_here(), 1);
}

static void a_kill_leaves_the_old_file(void **state) {
    (void)state;
    assert_int_equal(file_replace("file", "old", 3, NULL), DURU_OK);
    pid_t child = fork();
    if (child == 0) {
        file_writer *writer = NULL;
        if (file_writer_open("file", &writer, NULL) == DURU_OK &&
            file_writer_write(writer, "half", 4, NULL) == DURU_OK) {
            raise(SIGKILL);
        }
        _exit(1);
    }
    int ending = 0;
    assert_int_equal(waitpid(child, &ending, 0), child);
    assert_true(WIFSIGNALED(ending));
    expect_contents("file", "old");
}

static void reading_stops_at_the_limit(void **state) {
    (void)state;
    char *bytes = NULL;
    size_t size = 0;
    assert_int_equal(file_replace("file", "four", 4, NULL), DURU_OK);
    assert_int_equal(file_read("file", 3, &bytes, &size, NULL), DURU_BAD_INPUT);
    assert_int_equal(file_read("/dev/zero", 100000, &bytes, &size, NULL), DURU_BAD_INPUT);
    assert_int_equal(file_read("missing", 3, &bytes, &size, NULL), DURU_NOT_FOUND);
    assert_int_equal(file_read(".", 3, &bytes, &size, NULL), DURU_IO_ERROR);
    assert_null(bytes);
}

static void expect_read_if(const char *magic, size_t limit, const char *expected) {
    char *bytes = NULL;
    size_t size = 0;
    assert_int_equal(file_read_if("file", magic, limit, &bytes, &size, NULL), DURU_OK);
    assert_int_equal(size, strlen(expected));
    assert_string_equal(bytes, expected);
    free(bytes);
}

static void reading_stops_after_the_wrong_magic(void **state) {
    (void)state;
    assert_int_equal(file_replace("file", "ours: text", 10, NULL), DURU_OK);
    expect_read_if("ours", 10, "ours: text");
    expect_read_if("your", 5, "ours");
    expect_read_if("ours: text", 10, "ours: text");
    expect_read_if("ours: text and more", 100, "ours: text");
}

static void folders_are_made_with_their_parents(void **state) {
    (void)state;
    assert_int_equal(folder_make("a//b/c/", NULL), DURU_OK);
    assert_int_equal(folder_make("a/b", NULL), DURU_OK);
    assert_int_equal(file_replace("a/b/c/file", "", 0, NULL), DURU_OK);
    expect_contents("a/b/c/file", "");
    assert_int_equal(folder_make("a/b/c/file", NULL), DURU_IO_ERROR);
    assert_int_equal(folder_make("", NULL), DURU_IO_ERROR);
}

#define IN_NEW_FOLDER(test) cmocka_unit_test_setup_teardown(test, enter_new_folder, remove_folder)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_NEW_FOLDER(a_file_changes_only_at_the_commit),
        IN_NEW_FOLDER(links_and_permissions_are_kept),
        IN_NEW_FOLDER(a_full_disk_leaves_the_old_file),
        IN_NEW_FOLDER(a_kill_leaves_the_old_file),
        IN_NEW_FOLDER(reading_stops_at_the_limit),
        IN_NEW_FOLDER(reading_stops_after_the_wrong_magic),
        IN_NEW_FOLDER(folders_are_made_with_their_parents),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
