terms:
  - term: neural network
    means: >-
      A model that learns its own feature map from the data, in layers, and ends with a linear
      score.
    also: [multilayer perceptron, deep learning]
    see: svms-and-neural-networks

  - term: nu-SVM
    symbol: \nu
    said: nu
    means: >-
      An SVM with a number $\nu$ in place of $C$. At most that share of the training points are
      margin violations, and at least that share are support vectors.
    also: [ν-SVM, NuSVC]
    see: relatives-of-the-svm

  - term: one-class SVM
    means: >-
      An SVM trained on normal points only. It reports a new point outside its boundary as unusual.
    also: [OneClassSVM, novelty detection]
    see: relatives-of-the-svm

  - term: Pegasos
    means: >-
      A way to train an SVM by subgradient descent on the primal problem, with one randomly chosen
      point in each step.
    also: [stochastic subgradient descent]
    see: relatives-of-the-svm
