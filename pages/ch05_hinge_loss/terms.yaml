terms:
  - term: loss function
    symbol: \ell
    said: ell
    means: A rule that turns one prediction into a cost, which is larger for a worse prediction.
    also: [loss, error function]
    see: the-cost-of-one-point

  - term: hinge loss
    means: >-
      The cost $\max(0,\ 1 - m)$ of a point with functional margin $m$. It is 0 when $m \ge 1$, and
      it equals the point's slack.
    also: [soft-margin loss]
    spellings: [hinge]
    see: eliminating-the-slack

  - term: 0–1 loss
    means: The cost that is 1 for a mistake and 0 for a right prediction.
    also: [zero-one loss, misclassification loss]
    see: the-cost-of-one-point

  - term: logistic loss
    means: >-
      The cost $\log(1 + e^{-m})$ of a point with functional margin $m$. It is smooth, and never
      quite reaches 0.
    also: [log loss, cross-entropy]
    see: the-cost-of-one-point

  - term: logistic regression
    means: >-
      The linear classifier that minimises the logistic loss. It gives probabilities, and every
      training point affects it.
    see: the-cost-of-one-point

  - term: ridge regression
    means: >-
      Fitting a linear function by minimising the squared errors plus a multiple of $\lVert w
      \rVert^2$.
    also: [regularised least squares]
    see: regulariser-plus-risk

  - term: empirical risk
    means: The average loss over the training set.
    also: [training loss]
    see: regulariser-plus-risk

  - term: regulariser
    means: >-
      The part of the objective function that keeps the model simple. In an SVM it is a multiple of
      $\lVert w \rVert^2$.
    also: [regularizer, penalty term, L2 penalty]
    see: regulariser-plus-risk

  - term: regularisation strength
    symbol: \lambda
    said: lambda
    means: >-
      The number that multiplies the regulariser. With the average loss it is $1/(NC)$, so a large
      $\lambda$ is a small $C$.
    also: [regularisation parameter]
    see: regulariser-plus-risk

  - term: sparse
    means: A solution is sparse if it depends on only some of the training points.
    spellings: [sparsity]
    see: the-cost-of-one-point

  - term: subgradient
    means: >-
      The slope of any straight line that touches a convex graph at a point and never goes above it.
      It replaces the derivative at a corner.
    also: [subderivative]
    see: the-kink-and-subgradients

  - term: subgradient descent
    means: Minimising a convex function by taking smaller and smaller steps against a subgradient.
    also: [subgradient method]
    see: the-kink-and-subgradients
