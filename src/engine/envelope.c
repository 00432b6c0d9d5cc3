#include "engine/envelope.h"

#include "base/checksum.h"
#include "base/error.h"

duru_status envelope_open(const file_format *format, const void *bytes, size_t size, void *header,
                          duru_error *error) {
    if (size < format->magic_bytes || memcmp(bytes, format->magic, format->magic_bytes) != 0) {
        return FAIL(error, DURU_DAMAGED, "this is not a %s %s", format->owner, format->name);
    }
    if (size < format->header_bytes + ENVELOPE_CHECKSUM_BYTES) {
        return FAIL(error, DURU_DAMAGED, "the %s is cut short", format->name);
    }
    uint32_t version = 0;
    memcpy(&version, (const uint8_t *)bytes + format->magic_bytes, format->version_bytes);
    if (version < 1 || version > format->version) {
        return FAIL(error, DURU_DAMAGED, "the %s has format version %u, and this duru reads %u",
                    format->name, (unsigned)version, (unsigned)format->version);
    }
    memcpy(header, bytes, format->header_bytes);
    return DURU_OK;
}

duru_status envelope_check(const file_format *format, const void *bytes, size_t size,
                           uint64_t count, size_t item_bytes, duru_error *error) {
    const size_t summed = size - ENVELOPE_CHECKSUM_BYTES;
    if (count > (summed - format->header_bytes) / item_bytes) {
        return FAIL(error, DURU_DAMAGED, "the %s is cut short", format->name);
    }
    uint64_t sum = 0;
    memcpy(&sum, (const uint8_t *)bytes + summed, sizeof sum);
    if (format->header_bytes + count * item_bytes != summed || sum != checksum_of(bytes, summed)) {
        return FAIL(error, DURU_DAMAGED, "the %s does not match its checksum", format->name);
    }
    return DURU_OK;
}

void envelope_seal(void *bytes, size_t size) {
    const uint64_t sum = checksum_of(bytes, size - sizeof sum);
    memcpy((uint8_t *)bytes + size - sizeof sum, &sum, sizeof sum);
}
