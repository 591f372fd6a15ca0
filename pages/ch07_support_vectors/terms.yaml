terms:
  - term: leave-one-out
    means: >-
      Cross-validation with one point in each fold. Each point is tested by a classifier trained on
      all the others.
    also: [LOO, LOOCV]
    see: few-support-vectors-few-mistakes
