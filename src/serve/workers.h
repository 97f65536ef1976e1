/* The threads that do the library's work, so that the one which serves sockets never waits. */
#ifndef PM_SERVE_WORKERS_H
#define PM_SERVE_WORKERS_H

#include <pencilmark/pencilmark.h>

typedef struct Job Job;
struct Job {
    /* Called by workers_add() if it takes the job, before the job can run. */
    void (*wait)(Job *job);
    /* Called once, and then owns the job. `context` is NULL if the workers are stopping. */
    void (*run)(Job *job, pm_context *context);
    Job *next;
};

typedef struct Workers Workers;

/* NULL if not even one thread can start. */
Workers *workers_start(int count);

/* Jobs start in the order of their coming. False, calling nothing, once the workers are stopping.
 */
bool workers_add(Workers *workers, Job *job);

/* Returns when every job has run. */
void workers_stop(Workers *workers);
void workers_free(Workers *workers);

#endif
