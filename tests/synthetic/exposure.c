#include "synthetic/exposure.h"

typedef struct Light {
    float colour[3];
    Point lamp, shadow_edge, glare_middle, ripple;
    float falloff, shadow, shadow_offset, glare, moire;
} Light;

static Point random_place(uint64_t *seed) {
    Point place = {random_between(seed, 0.2F, 0.8F), 0};
    place.y = random_between(seed, 0.2F, 0.8F);
    return place;
}

static Point random_vector(uint64_t *seed, float shortest, float longest) {
    float angle = random_within(seed, (float)M_PI);
    return point_times((Point){cosf(angle), sinf(angle)}, random_between(seed, shortest, longest));
}

static Light random_light(uint64_t *seed, const Conditions *conditions) {
    float level = random_between(seed, 0.95F - conditions->shadow / 2, 1);
    float warmth = random_between(seed, -0.03F, 0.04F + conditions->shadow / 4);
    Light light = {.colour = {level, level * (1 - warmth / 2), level * (1 - warmth)}};
    light.lamp = random_place(seed);
    light.falloff = random_between(seed, 0.1F, 0.2F + conditions->shadow);
    light.shadow_edge = random_vector(seed, 6, 120);
    light.shadow_offset = point_dot(light.shadow_edge, random_place(seed));
    light.shadow = random_between(seed, 0.3F, 1) * conditions->shadow;
    light.glare_middle = random_place(seed);
    light.glare = random_between(seed, 0, conditions->glare);
    light.ripple = random_vector(seed, 0.2F, 1.5F);
    light.moire = random_between(seed, 0.3F, 1) * conditions->moire;
    return light;
}

static float within(float value, float low, float high) {
    return value < low ? low : value > high ? high : value;
}

static void light_up(Picture *photo, const Light *light) {
    const float glare_narrowness = 60;
    uint8_t *pixel = photo->pixels;
    for (int y = 0; y < photo->height; y++) {
        for (int x = 0; x < photo->width; x++) {
            Point place = {(float)x / photo->width, (float)y / photo->height};
            Point from_lamp = point_minus(place, light->lamp);
            Point from_glare = point_minus(place, light->glare_middle);
            float shade = within(point_dot(light->shadow_edge, place) - light->shadow_offset, 0, 1);
            float gain = (1 - light->shadow * shade) /
                         (1 + light->falloff * point_dot(from_lamp, from_lamp));
            if (light->moire > 0)
                gain *= 1 - light->moire * fabsf(sinf(point_dot(light->ripple, (Point){x, y}) *
                                                      (1 + from_lamp.x * from_lamp.y) / 2));
            float veil = light->glare / (1 + glare_narrowness * point_dot(from_glare, from_glare));
            for (int channel = 0; channel < 3; channel++, pixel++) {
                float level = *pixel * gain * light->colour[channel];
                *pixel = (uint8_t)within(level + (UINT8_MAX - level) * veil, 0, UINT8_MAX);
            }
        }
    }
}

/* Each value takes `share` of the one `step` before it, forwards and then backwards. */
static void smear(uint8_t *values, int count, int step, float share) {
    int weight = (int)(share * 256);
    for (int i = step; i < count; i++)
        values[i] = (uint8_t)((values[i] * (256 - weight) + values[i - step] * weight + 128) >> 8);
    for (int i = count - step - 1; i >= 0; i--)
        values[i] = (uint8_t)((values[i] * (256 - weight) + values[i + step] * weight + 128) >> 8);
}

/* The two ways differ, as they do when the camera shakes. */
static void blur(Picture *photo, uint64_t *seed, float most) {
    int stride = photo->width * 3;
    for (int way = 0; way < 2; way++) {
        float spread = most * random_between(seed, 0.4F, 1);
        float share = (spread * spread + 1 - sqrtf(2 * spread * spread + 1)) / (spread * spread);
        smear(photo->pixels, stride * photo->height, way ? stride : 3, share);
    }
}

static void add_noise(Picture *photo, uint64_t *seed, float most) {
    const float spread_of_two_bytes = 104;
    float scale = most * random_between(seed, 0.3F, 1) / spread_of_two_bytes;
    uint8_t *pixel = photo->pixels;
    for (int i = 0; i < photo->width * photo->height; i++) {
        int bits = random_below(seed, 1 << 16);
        float noise = ((bits >> 8) - (bits & UINT8_MAX)) * scale + 0.5F;
        for (int channel = 0; channel < 3; channel++, pixel++)
            *pixel = (uint8_t)within(*pixel + noise, 0, UINT8_MAX);
    }
}

void expose(Picture *photo, uint64_t *seed, const Conditions *conditions) {
    Light light = random_light(seed, conditions);
    light_up(photo, &light);
    if (conditions->blur > 0)
        blur(photo, seed, conditions->blur);
    add_noise(photo, seed, conditions->noise);
}
