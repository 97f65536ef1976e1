#include "workers.h"

#include <pthread.h>
#include <stdlib.h>

enum {
    WORKER_LIMIT = 16, /* each may hold a large picture */
};

typedef struct Worker {
    Workers *team;
    pm_context *context;
    pthread_t thread;
} Worker;

struct Workers {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    Job *first, *last;
    bool is_stopping;
    int count;
    Worker members[WORKER_LIMIT];
};

static void *work(void *argument) {
    Worker *worker = argument;
    Workers *team = worker->team;
    for (;;) {
        pthread_mutex_lock(&team->lock);
        while (!team->first && !team->is_stopping)
            pthread_cond_wait(&team->changed, &team->lock);
        Job *job = team->first;
        team->first = job ? job->next : NULL;
        bool is_stopping = team->is_stopping;
        pthread_mutex_unlock(&team->lock);
        if (!job)
            return NULL;
        job->run(job, is_stopping ? NULL : worker->context);
    }
}

Workers *workers_start(int count) {
    Workers *team = calloc(1, sizeof *team);
    if (!team)
        return NULL;
    pthread_mutex_init(&team->lock, NULL);
    pthread_cond_init(&team->changed, NULL);
    for (; team->count < count && team->count < WORKER_LIMIT; team->count++) {
        Worker *worker = &team->members[team->count];
        *worker = (Worker){.team = team, .context = pm_context_new()};
        if (!worker->context || pthread_create(&worker->thread, NULL, work, worker) != 0) {
            pm_context_free(worker->context);
            break;
        }
    }
    if (team->count > 0)
        return team;
    workers_free(team);
    return NULL;
}

bool workers_add(Workers *workers, Job *job) {
    pthread_mutex_lock(&workers->lock);
    bool is_stopping = workers->is_stopping;
    if (!is_stopping) {
        job->wait(job);
        job->next = NULL;
        *(workers->first ? &workers->last->next : &workers->first) = job;
        workers->last = job;
        pthread_cond_signal(&workers->changed);
    }
    pthread_mutex_unlock(&workers->lock);
    return !is_stopping;
}

void workers_stop(Workers *workers) {
    pthread_mutex_lock(&workers->lock);
    workers->is_stopping = true;
    pthread_cond_broadcast(&workers->changed);
    pthread_mutex_unlock(&workers->lock);
    for (int i = 0; i < workers->count; i++) {
        pthread_join(workers->members[i].thread, NULL);
        pm_context_free(workers->members[i].context);
    }
}

void workers_free(Workers *workers) {
    pthread_mutex_destroy(&workers->lock);
    pthread_cond_destroy(&workers->changed);
    free(workers);
}
