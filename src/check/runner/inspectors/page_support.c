/* Linked to a program in C or C++ on the site, whose library lacks these. */

#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {

void *__cxa_allocate_exception(size_t size) { return malloc(size); }

void __cxa_throw(void *, void *, void *) {
    fputs("an exception was thrown\n", stderr);
    abort();
}
#endif

__attribute__((weak)) int system(const char *command) {
    (void)command;
    return -1;
}

#ifdef FINFANG_INSPECTION
/* Nothing that it has printed is lost in a buffer. */
__attribute__((constructor)) static void prepare(void) { setvbuf(stdout, NULL, _IONBF, 0); }

/* The compiler calls this in every block. It ends a program that has run for long, whose stack then tells where. */
__attribute__((no_sanitize("coverage"))) void __sanitizer_cov_trace_pc(void) {
    static long blocks;
    if (++blocks == 10000000) {
        fputs("\nfinfang stopped\n", stderr);
        __builtin_trap();
    }
}
#endif

#ifdef __cplusplus
}
#endif
