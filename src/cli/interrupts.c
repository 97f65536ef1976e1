#include "interrupts.h"

#include <pthread.h>
#include <signal.h>
#include <stddef.h>

#include "staging.h"
#include "streams.h"

static sigset_t watched;

/* A thread, since a signal handler could not take the locks. */
static void *await_interrupt(void *unused) {
    int number = 0;
    if (sigwait(&watched, &number) != 0)
        return unused;
    staging_abandon();
    deliveries_stop();
    pthread_sigmask(SIG_UNBLOCK, &watched, NULL);
    raise(number); /* so that a calling script sees the interrupt too */
    return unused;
}

void interrupts_watch(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    static const int ENDINGS[] = {SIGINT, SIGTERM, SIGHUP};
    sigemptyset(&watched);
    for (size_t i = 0; i < sizeof ENDINGS / sizeof *ENDINGS; i++) {
        struct sigaction inherited;
        /* Under nohup, a hang-up stays ignored. */
        if (sigaction(ENDINGS[i], NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
            sigaddset(&watched, ENDINGS[i]);
    }
    pthread_t thread;
    pthread_sigmask(SIG_BLOCK, &watched, NULL);
    if (pthread_create(&thread, NULL, await_interrupt, NULL) == 0)
        pthread_detach(thread);
    else
        pthread_sigmask(SIG_UNBLOCK, &watched, NULL);
}
