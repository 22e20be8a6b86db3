/* Linked to a program in C or C++. If that is still running after a while, this aborts it, and the sanitizer
   prints its stack. Nothing that it has printed is lost in a buffer. */

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#ifdef __cplusplus
#include <iostream>
#endif
#ifndef _WIN32
#include <unistd.h>
#endif

static void stop(int signal_number) {
    (void)signal_number;
    fputs("\nfinfang stopped\n", stderr);
    abort();
}

__attribute__((constructor)) static void prepare(void) {
    setvbuf(stdout, NULL, _IONBF, 0);
#ifdef __cplusplus
    static std::ios_base::Init streams;
    std::cout << std::unitbuf;
#endif
#ifndef _WIN32
    signal(SIGALRM, stop);
    alarm(1);
#endif
}
