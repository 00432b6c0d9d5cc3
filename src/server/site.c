#include "server/site.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const unsigned char *bytes;
    const size_t *size;
} content;

typedef struct {
    const char *path;
    content plain, compressed; /* the same, if there is no compressed copy */
} site_file;

/* cmake/server.cmake writes the list. */
// NOLINTBEGIN(bugprone-macro-parentheses,readability-redundant-declaration)
#define SITE_FILE(path, plain, compressed)                                                         \
    extern const unsigned char plain[], compressed[];                                              \
    extern const size_t plain##_size, compressed##_size;
#include "site_files.inc"
#undef SITE_FILE

/* How the page learns that it may offer rooms. The site's own host.json, which is the one that a
 * static host serves, says that it may not; this one is found first. */
static const unsigned char host[] = "{\"rooms\": true}\n";
static const size_t host_size = sizeof host - 1;

static const site_file files[] = {
    {"/host.json", {host, &host_size}, {host, &host_size}},
#define SITE_FILE(path, plain, compressed)                                                         \
    {path, {plain, &plain##_size}, {compressed, &compressed##_size}},
#include "site_files.inc"
#undef SITE_FILE
    {0},
};
// NOLINTEND(bugprone-macro-parentheses,readability-redundant-declaration)

static const site_file *find_file(const char *path) {
    const char *wanted = strcmp(path, "/") == 0 ? "/index.html" : path;
    for (const site_file *file = files; file->path; file++) {
        if (strcmp(file->path, wanted) == 0) {
            return file;
        }
    }
    return NULL;
}

bool site_is_built_in(void) {
    return find_file("/") != NULL;
}

static const char *media_type(const char *path) {
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".json", "application/json"},
        {".wasm", "application/wasm"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
        {".webmanifest", "application/manifest+json"},
    };
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < sizeof types / sizeof *types; i++) {
        if (strcmp(extension, types[i][0]) == 0) {
            return types[i][1];
        }
    }
    return "application/octet-stream";
}

/* "gzip;q=0" is a refusal. */
static bool accepts_gzip(const http_request *request) {
    const char *gzip = strcasestr(http_request_header(request, "Accept-Encoding"), "gzip");
    if (!gzip) {
        return false;
    }
    const char *rest = gzip + strlen("gzip");
    rest += strspn(rest, "; \t");
    return strncasecmp(rest, "q=", 2) != 0 || strtod(rest + 2, NULL) > 0;
}

/* An asset's name changes with its content. */
static const char *cache_control(const char *path) {
    const bool is_asset = strncmp(path, "/assets/", strlen("/assets/")) == 0;
    return is_asset ? "public, max-age=31536000, immutable" : "no-cache";
}

http_result site_answer(const http_request *request) {
    const site_file *file = find_file(request->path);
    if (!file) {
        const char *text = site_is_built_in() ? "There is nothing at this address.\n"
                                              : "Only /api/ is here: " SITE_ADVICE ".\n";
        return http_send_text(request, MHD_HTTP_NOT_FOUND, text, (http_header){0});
    }
    if (strcmp(request->method, "GET") != 0 && strcmp(request->method, "HEAD") != 0) {
        return http_send_text(request, MHD_HTTP_METHOD_NOT_ALLOWED, "This can only be read.\n",
                              (http_header){"Allow", "GET, HEAD"});
    }
    const bool compress = *file->compressed.size < *file->plain.size && accepts_gzip(request);
    const content body = compress ? file->compressed : file->plain;
    const http_header headers[] = {
        {"Content-Type", media_type(file->path)},
        {"Content-Encoding", compress ? "gzip" : NULL},
        {"Cache-Control", cache_control(file->path)},
        {"Vary", "Accept-Encoding"},
        {0},
    };
    return http_send(request, MHD_HTTP_OK, http_constant_body(body.bytes, *body.size), headers);
}
