/* Stands in for libFuzzer: runs a target on each file that the patterns in its arguments match. */
#include <glob.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static int replay(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return 0;
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    rewind(file);
    /* Of the exact size, so that AddressSanitizer sees a read past the end. */
    uint8_t *data = size > 0 ? malloc((size_t)size) : NULL;
    int loaded = data && fread(data, 1, (size_t)size, file) == (size_t)size;
    fclose(file);
    if (loaded)
        LLVMFuzzerTestOneInput(data, (size_t)size);
    free(data);
    return loaded;
}

int main(int argc, char **argv) {
    glob_t found = {0};
    for (int i = 1; i < argc; i++)
        glob(argv[i], i > 1 ? GLOB_APPEND : 0, NULL, &found);
    int failed = found.gl_pathc == 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        int replayed = replay(found.gl_pathv[i]);
        printf("%s %zu - %s\n", replayed ? "ok" : "not ok", i + 1, found.gl_pathv[i]);
        failed |= !replayed;
    }
    globfree(&found);
    return failed;
}
