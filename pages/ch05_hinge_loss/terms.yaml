terms:
  - term: loss function
    symbol: \ell
    said: ell
    means: A rule that gives a number for how bad one prediction is.
    also: [loss, error function]
    see: the-cost-of-one-point

  - term: hinge loss
    means: >-
      The loss $\max(0,\ 1 - m)$ of a point with functional margin $m$. It is 0 exactly when
      $m \ge 1$, and it equals the point's slack.
    also: [soft-margin loss]
    spellings: [hinge]
    see: eliminating-the-slack

  - term: 0–1 loss
    means: The loss that is 1 for a mistake and 0 for a right prediction.
    also: [zero-one loss, misclassification loss]
    see: the-cost-of-one-point

  - term: logistic loss
    means: >-
      The loss $\log_2(1 + e^{-m})$ of a point with functional margin $m$. It is smooth, and never
      quite reaches 0. Most books use the natural logarithm.
    also: [log loss, cross-entropy]
    see: the-cost-of-one-point

  - term: logistic regression
    means: >-
      The linear classifier that minimises the logistic loss. It gives probabilities, and every
      training point affects it.
    see: the-cost-of-one-point

  - term: surrogate loss
    means: A loss, such as the hinge, that is minimised in place of the 0–1 loss because that is easier.
    also: [convex surrogate]
    see: why-not-just-count-mistakes

  - term: ridge regression
    means: >-
      Fitting a linear function by minimising the squared errors plus a multiple of $\lVert w
      \rVert^2$.
    also: [regularised least squares]
    see: other-losses-give-other-methods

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
    see: why-not-just-count-mistakes

  - term: kink
    means: A corner in a graph, where there is no derivative. The hinge loss has one at $m = 1$.
    see: the-kink-and-subgradients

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
