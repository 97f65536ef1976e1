#include "ocr/convolve.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

enum {
    BLOCK = 5, /* pixels that share each load of the weights: ten sums fill the registers */
    PAIR_WEIGHTS = 2 * CHANNEL_GROUP,
};

/* One group of outputs, for up to BLOCK pixels in a row of the output. */
typedef struct Job {
    const Layer *layer;
    const int16_t *patches[BLOCK]; /* the first input of each pixel */
    int pixel_count;
    ptrdiff_t row_size;
    int first_output;
    int16_t *output;
} Job;

static const int16_t *job_weights(const Job *job) {
    return job->layer->weights + (ptrdiff_t)job->first_output * layer_terms(job->layer);
}

static float least_output(const Layer *layer) {
    return layer->rectified ? 0 : -ACTIVATION_MOST;
}

static void run_portable(const Job *job) {
    const Layer *layer = job->layer;
    int span = layer->kernel * layer->inputs;
    for (int pixel = 0; pixel < job->pixel_count; pixel++) {
        const int16_t *weights = job_weights(job);
        int32_t sums[CHANNEL_GROUP] = {0};
        for (int row = 0; row < layer->kernel; row++) {
            const int16_t *inputs = job->patches[pixel] + row * job->row_size;
            for (int term = 0; term < span; term += 2, weights += PAIR_WEIGHTS)
                for (ptrdiff_t i = 0; i < CHANNEL_GROUP; i++)
                    sums[i] +=
                        inputs[term] * weights[2 * i] + inputs[term + 1] * weights[2 * i + 1];
        }
        for (int i = 0; i < CHANNEL_GROUP; i++) {
            int channel = job->first_output + i;
            float value = (float)sums[i] * layer->scales[channel] + layer->biases[channel];
            value = fminf(fmaxf(value, least_output(layer)), ACTIVATION_MOST);
            job->output[pixel * layer->outputs + i] = (int16_t)lrintf(value);
        }
    }
}

#ifdef __x86_64__
WITH_AVX2 KERNEL __m256i rescale(const Layer *layer, int channel, __m256i sums) {
    __m256 value =
        _mm256_mul_ps(_mm256_cvtepi32_ps(sums), _mm256_loadu_ps(layer->scales + channel));
    value = _mm256_add_ps(value, _mm256_loadu_ps(layer->biases + channel));
    value = _mm256_max_ps(value, _mm256_set1_ps(least_output(layer)));
    return _mm256_cvtps_epi32(_mm256_min_ps(value, _mm256_set1_ps(ACTIVATION_MOST)));
}

/* `count` is a constant at each call, so that the sums stay in registers. */
WITH_AVX2 KERNEL void run_pixels(const Job *job, int first, int count) {
    const Layer *layer = job->layer;
    const __m256i *weights = (const __m256i *)job_weights(job);
    ptrdiff_t span = layer->kernel * layer->inputs;
    __m256i low[BLOCK] = {0}, high[BLOCK] = {0};
    for (ptrdiff_t start = 0; start < layer->kernel * job->row_size; start += job->row_size) {
        for (ptrdiff_t term = start; term < start + span; term += 2, weights += 2) {
            __m256i low_weights = _mm256_loadu_si256(weights);
            __m256i high_weights = _mm256_loadu_si256(weights + 1);
#pragma GCC unroll 5
            for (int i = 0; i < count; i++) {
                int32_t pair;
                memcpy(&pair, job->patches[first + i] + term, sizeof pair);
                __m256i inputs = _mm256_set1_epi32(pair);
                low[i] = _mm256_add_epi32(low[i], _mm256_madd_epi16(inputs, low_weights));
                high[i] = _mm256_add_epi32(high[i], _mm256_madd_epi16(inputs, high_weights));
            }
        }
    }
#pragma GCC unroll 5
    for (int i = 0; i < count; i++) {
        __m256i packed =
            _mm256_packs_epi32(rescale(layer, job->first_output, low[i]),
                               rescale(layer, job->first_output + CHANNEL_GROUP / 2, high[i]));
        _mm256_storeu_si256((__m256i *)(job->output + (first + i) * layer->outputs),
                            _mm256_permute4x64_epi64(packed, _MM_SHUFFLE(3, 1, 2, 0)));
    }
}

WITH_AVX2 static void run_avx2(const Job *job) {
    if (job->pixel_count == BLOCK)
        run_pixels(job, 0, BLOCK);
    else if (job->pixel_count == BLOCK - 1)
        run_pixels(job, 0, BLOCK - 1);
    else
        for (int pixel = 0; pixel < job->pixel_count; pixel++)
            run_pixels(job, pixel, 1);
}
#else
#define run_avx2 run_portable
#endif

void convolve(const Layer *layer, Instructions instructions, const int16_t *padded, int padded_side,
              int16_t *output) {
    int side = layer_output_side(layer, padded_side), pixels = side * side;
    Job job = {.layer = layer, .row_size = (ptrdiff_t)padded_side * layer->inputs};
    for (int channel = 0; channel < layer->outputs; channel += CHANNEL_GROUP) {
        job.first_output = channel;
        for (int first = 0, x = 0, y = 0; first < pixels; first += BLOCK) {
            job.pixel_count = pixels - first < BLOCK ? pixels - first : BLOCK;
            for (int i = 0; i < job.pixel_count; i++) {
                job.patches[i] = padded + (y * job.row_size + x * layer->inputs) * layer->stride;
                x = x + 1 < side ? x + 1 : 0;
                y += x == 0;
            }
            job.output = output + first * layer->outputs + channel;
            if (instructions == INSTRUCTIONS_AVX2)
                run_avx2(&job);
            else
                run_portable(&job);
        }
    }
}
