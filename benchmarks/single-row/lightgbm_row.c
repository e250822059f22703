/* Times LGBM_BoosterPredictForMatSingleRowFast. usage: lightgbm_row MODEL ROWS */
#include <LightGBM/c_api.h>
#include <stdlib.h>
#include <time.h>

enum { MOST_ROWS = 10000, MOST_CLASSES = 1000, PASSES = 15 };

int main(int count, char **arguments) {
  BoosterHandle booster;
  FastConfigHandle config;
  int trees, columns;
  if (count != 3 || LGBM_BoosterCreateFromModelfile(arguments[1], &trees, &booster) ||
      LGBM_BoosterGetNumFeature(booster, &columns) ||
      LGBM_BoosterPredictForMatSingleRowFastInit(booster, C_API_PREDICT_NORMAL, 0, -1, C_API_DTYPE_FLOAT64, columns,
                                                 "num_threads=1", &config)) {
    return 1;
  }
  double *cells = malloc(sizeof(double) * columns * MOST_ROWS), scores[MOST_CLASSES], best = 1e18;
  size_t rows = fread(cells, sizeof(double) * columns, MOST_ROWS, fopen(arguments[2], "rb"));
  for (int pass = 0; pass < PASSES; pass++) {
    struct timespec start, end;
    int64_t length;
    clock_gettime(CLOCK_MONOTONIC, &start);
    for (size_t row = 0; row < rows; row++) {
      if (LGBM_BoosterPredictForMatSingleRowFast(config, cells + row * columns, &length, scores)) {
        return 1;
      }
    }
    clock_gettime(CLOCK_MONOTONIC, &end);
    double nanos = ((end.tv_sec - start.tv_sec) * 1e9 + end.tv_nsec - start.tv_nsec) / rows;
    best = nanos < best ? nanos : best;
  }
  printf("LightGBM  %.0f ns a row\n", best);
  return 0;
}
