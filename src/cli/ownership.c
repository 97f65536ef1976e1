#include "ownership.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#ifdef __APPLE__
#define fsetxattr(...) fsetxattr(__VA_ARGS__, 0)
#define fgetxattr(...) fgetxattr(__VA_ARGS__, 0, 0)
#endif

static const char ATTRIBUTE[] = "user.pencilmark.hash";

enum {
    HASH_DIGITS = 16
};

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001b3U;
    return hash;
}

static void spell(uint64_t hash, char text[HASH_DIGITS + 1]) {
    snprintf(text, HASH_DIGITS + 1, "%016" PRIx64, hash);
}

void ownership_claim(int descriptor, uint64_t hash) {
    char text[HASH_DIGITS + 1];
    spell(hash, text);
    fsetxattr(descriptor, ATTRIBUTE, text, HASH_DIGITS, 0);
}

static bool is_claimed(int descriptor, uint64_t hash) {
    char expected[HASH_DIGITS + 1];
    char found[HASH_DIGITS];
    spell(hash, expected);
    return fgetxattr(descriptor, ATTRIBUTE, found, sizeof found) == HASH_DIGITS &&
           memcmp(found, expected, HASH_DIGITS) == 0;
}

bool ownership_allows_replacing(const char *path, const uint64_t *hash) {
    int descriptor = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    struct stat status;
    ssize_t size = -1;
    uint64_t present = EMPTY_HASH;
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
        char block[16384];
        while ((size = read(descriptor, block, sizeof block)) > 0)
            present = hash_bytes(present, block, (size_t)size);
    }
    bool allowed = size == 0 && ((hash && *hash == present) || is_claimed(descriptor, present));
    close(descriptor);
    return allowed;
}
