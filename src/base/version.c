#include "duru/base.h"

const char *duru_version(void) {
    return DURU_VERSION;
}
