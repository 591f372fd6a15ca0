terms:
  - term: neural network
    means: >-
      A model that learns its own feature map from the data, in layers, and ends with a linear
      score.
    also: [multilayer perceptron, deep learning]
    see: svms-and-neural-networks
