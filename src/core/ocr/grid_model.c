/* Mirrors train/grid_model.py. Every product of matrices is a convolution of the 9×9 cells. */
#include "ocr/grid_model.h"

#include <stdlib.h>
#include <string.h>

#include "base/embed.h"

EMBEDDED(grid_weights_bin);

enum {
    CODE_SIZE = 48,
    WIDTH = 64,
    WIDEST = 3 * WIDTH,
    BLOCKS = 3,
    HEADS = 4,
    HEAD_SIZE = WIDTH / HEADS,
    PADDED_CELLS = 6 * CHANNEL_GROUP,
    SHARE_ONE = 4096, /* what the shares of one cell's attention add up to */

    /* Where each answer lies among the outputs. */
    OUTPUT_WRITTEN = CELL_ROLE_COUNT,
    OUTPUT_SPLITS,
    OUTPUT_VARIANTS = OUTPUT_SPLITS + SPLIT_COUNT,
    OUTPUTS = CHANNEL_GROUP,
    OUTPUT_ONE = ACTIVATION_ONE / 8, /* they reach into the hundreds */
};

/* A block's layers, which are loaded as one network but are no chain. */
enum {
    LAYER_QUESTIONS, /* queries, keys and values */
    LAYER_ANSWERS,
    LAYER_THINKING, /* this and the next */
    BLOCK_LAYERS = 4,
};

/* A layer whose weights are the cells' keys or values. */
typedef struct Product {
    Layer layer;
    _Alignas(32) int16_t weights[PADDED_CELLS * HEAD_SIZE];
    float scales[PADDED_CELLS], biases[PADDED_CELLS];
} Product;

struct GridModel {
    Product keys, values;
    Network encoder, embedding, relations, blocks[BLOCKS], verdict;
    Survey survey;
    /* Each by cell and channel. */
    int16_t stream[SHEET_CELLS * WIDTH], change[SHEET_CELLS * WIDTH];
    int16_t wide[SHEET_CELLS * (CODE_SIZE + MEASURE_COUNT)], between[SHEET_CELLS * WIDEST];
    int16_t heads[SHEET_CELLS][HEAD_SIZE], scores[SHEET_CELLS][PADDED_CELLS];
    int16_t leanings[BLOCKS * HEADS][SHEET_CELLS][PADDED_CELLS]; /* by how cells are related */
};

static void start_product(Product *product, int inputs, int outputs, int one,
                          Instructions instructions) {
    product->layer = (Layer){.inputs = inputs,
                             .outputs = outputs,
                             .kernel = 1,
                             .stride = 1,
                             .scales = product->scales,
                             .biases = product->biases,
                             .instructions = instructions,
                             .weights = product->weights};
    for (int output = 0; output < outputs; output++)
        product->scales[output] = 1.0F / (float)one;
}

GridModel *grid_model_create(Instructions instructions) {
    GridModel *model = aligned_alloc(_Alignof(GridModel), sizeof *model);
    if (!model)
        return NULL;
    memset(model, 0, sizeof *model);
    start_product(&model->keys, HEAD_SIZE, PADDED_CELLS, ACTIVATION_ONE, instructions);
    start_product(&model->values, PADDED_CELLS, HEAD_SIZE, SHARE_ONE, instructions);
    const uint8_t *bytes = embedded_grid_weights_bin + NETWORK_MAGIC_SIZE;
    bool loaded = network_load(&model->encoder, instructions, &bytes) &&
                  network_load(&model->embedding, instructions, &bytes) &&
                  network_load(&model->relations, instructions, &bytes);
    for (int block = 0; loaded && block < BLOCKS; block++)
        loaded = network_load(&model->blocks[block], instructions, &bytes);
    if (loaded && network_load(&model->verdict, instructions, &bytes))
        return model;
    grid_model_free(model);
    return NULL;
}

void grid_model_free(GridModel *model) {
    if (!model)
        return;
    network_free(&model->encoder);
    network_free(&model->embedding);
    network_free(&model->relations);
    for (int block = 0; block < BLOCKS; block++)
        network_free(&model->blocks[block]);
    network_free(&model->verdict);
    free(model);
}

static void run_layer(const Layer *layer, const int16_t *input, int16_t *output) {
    convolve(layer, input, LATTICE_CELLS, output);
}

static void run_two_layers(GridModel *model, const Layer *first, const int16_t *input,
                           int16_t *output) {
    run_layer(first, input, model->between);
    run_layer(first + 1, model->between, output);
}

KERNEL void embed_cells(GridModel *model) {
    for (int cell = 0; cell < SHEET_CELLS; cell++) {
        FeatureMap map;
        map.side = PATCH_SIDE;
        map.channels = PATCH_CHANNELS;
        const int8_t *patch = (const int8_t *)model->survey.patches[cell];
        for (size_t i = 0; i < sizeof model->survey.patches[cell]; i++)
            map.values[i] = (int16_t)(patch[i] * (ACTIVATION_ONE / PATCH_ONE));
        network_run(&model->encoder, &map, &map);
        int16_t *inputs = model->wide + cell * (CODE_SIZE + MEASURE_COUNT);
        memcpy(inputs, map.values, CODE_SIZE * sizeof *inputs);
        memcpy(inputs + CODE_SIZE, model->survey.measures[cell],
               sizeof model->survey.measures[cell]);
    }
    run_two_layers(model, model->embedding.layers, model->wide, model->stream);
}

static void find_leanings(GridModel *model) {
    for (int cell = 0; cell < SHEET_CELLS; cell++) {
        int16_t relations[SHEET_CELLS][RELATION_COUNT], leanings[SHEET_CELLS][CHANNEL_GROUP];
        survey_relate(&model->survey.likeness, cell, relations);
        run_layer(model->relations.layers, (const int16_t *)relations, (int16_t *)leanings);
        for (int head = 0; head < BLOCKS * HEADS; head++)
            for (int other = 0; other < SHEET_CELLS; other++)
                model->leanings[head][cell][other] = leanings[other][head];
    }
}

/* A softmax in place. The exponential is (1 + x / 256) to the power 256, which is vectorised. */
KERNEL void share_out(int16_t *restrict scores, const int16_t *restrict leanings) {
    enum {
        SQUARINGS = 8,
        MOST_BEHIND = 12 * ACTIVATION_ONE,
        FINE_ONE = 1 << 20
    };
    for (int other = 0; other < PADDED_CELLS; other++)
        scores[other] = (int16_t)(scores[other] + leanings[other]);
    for (int other = SHEET_CELLS; other < PADDED_CELLS; other++)
        scores[other] = -2 * ACTIVATION_MOST - MOST_BEHIND;
    int16_t best = INT16_MIN;
    for (int other = 0; other < PADDED_CELLS; other++)
        best = scores[other] > best ? scores[other] : best;
    float powers[PADDED_CELLS];
    int total = 0;
    for (int other = 0; other < PADDED_CELLS; other++) {
        int behind = best - scores[other] < MOST_BEHIND ? best - scores[other] : MOST_BEHIND;
        float power = 1 - (float)behind / (ACTIVATION_ONE << SQUARINGS);
        for (int i = 0; i < SQUARINGS; i++)
            power *= power;
        powers[other] = power;
        total += (int)(power * FINE_ONE);
    }
    float scale = (float)SHARE_ONE * FINE_ONE / (float)total;
    for (int other = 0; other < PADDED_CELLS; other++)
        scores[other] = (int16_t)(int)(powers[other] * scale + 0.5F);
}

/* From the queries, keys and values in `between` to one head's part of `wide`. */
KERNEL void attend(GridModel *model, int block, int head) {
    const int16_t *queries = model->between + head * HEAD_SIZE;
    for (int cell = 0; cell < SHEET_CELLS; cell++) {
        memcpy(model->heads[cell], queries + cell * WIDEST, sizeof model->heads[cell]);
        layer_set_weights(&model->keys.layer, cell, queries + cell * WIDEST + WIDTH);
    }
    run_layer(&model->keys.layer, (const int16_t *)model->heads, (int16_t *)model->scores);
    for (int cell = 0; cell < SHEET_CELLS; cell++)
        share_out(model->scores[cell], model->leanings[block * HEADS + head][cell]);
    for (int channel = 0; channel < HEAD_SIZE; channel++) {
        int16_t values[PADDED_CELLS] = {0};
        for (int cell = 0; cell < SHEET_CELLS; cell++)
            values[cell] = queries[cell * WIDEST + 2 * WIDTH + channel];
        layer_set_weights(&model->values.layer, channel, values);
    }
    run_layer(&model->values.layer, (const int16_t *)model->scores, (int16_t *)model->heads);
    for (int cell = 0; cell < SHEET_CELLS; cell++)
        memcpy(model->wide + cell * WIDTH + head * HEAD_SIZE, model->heads[cell],
               sizeof model->heads[cell]);
}

KERNEL void add_change(GridModel *model) {
    for (int i = 0; i < SHEET_CELLS * WIDTH; i++) {
        int sum = model->stream[i] + model->change[i];
        model->stream[i] = (int16_t)(sum < -ACTIVATION_MOST  ? -ACTIVATION_MOST
                                     : sum > ACTIVATION_MOST ? ACTIVATION_MOST
                                                             : sum);
    }
}

/* Leaves the outputs in `change`. */
KERNEL void run_networks(GridModel *model) {
    embed_cells(model);
    find_leanings(model);
    for (int block = 0; block < BLOCKS; block++) {
        const Layer *layers = model->blocks[block].layers;
        run_layer(&layers[LAYER_QUESTIONS], model->stream, model->between);
        for (int head = 0; head < HEADS; head++)
            attend(model, block, head);
        run_layer(&layers[LAYER_ANSWERS], model->wide, model->change);
        add_change(model);
        run_two_layers(model, &layers[LAYER_THINKING], model->stream, model->change);
        add_change(model);
    }
    run_two_layers(model, model->verdict.layers, model->stream, model->change);
}

WITH_AVX2 static void run_networks_avx2(GridModel *model) {
    run_networks(model);
}

void grid_model_run(GridModel *model, const CellReader *reader, GridLooks *looks) {
    survey_take(&model->survey, reader);
    if (model->keys.layer.instructions == INSTRUCTIONS_AVX2)
        run_networks_avx2(model);
    else
        run_networks(model);
    float means[OUTPUTS] = {0};
    for (int cell = 0; cell < SHEET_CELLS; cell++) {
        float odds[OUTPUTS];
        for (int output = 0; output < OUTPUTS; output++) {
            odds[output] = (float)model->change[cell * OUTPUTS + output] / OUTPUT_ONE;
            means[output] += odds[output] / SHEET_CELLS;
        }
        softmax(odds, CELL_ROLE_COUNT, looks->roles[cell]);
        looks->written[cell] = 1 / (1 + expf(-odds[OUTPUT_WRITTEN]));
    }
    memcpy(looks->inks, model->survey.likeness.traits + TRAIT_INK + 1, sizeof looks->inks);
    softmax(means + OUTPUT_SPLITS, SPLIT_COUNT, looks->splits);
    softmax(means + OUTPUT_VARIANTS, VARIANT_COUNT, looks->variants);
}
