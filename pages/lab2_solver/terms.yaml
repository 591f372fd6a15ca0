terms:
  - term: prediction error
    symbol: E_i
    means: In SMO, a training point's score minus its label, $E_i = f(x_i) - y_i$.
    see: one-step

  - term: curvature
    symbol: \eta
    said: eta
    means: >-
      In SMO, how sharply the dual function bends as one pair of multipliers moves. It is the
      squared distance between the two points.
    everyday: true
    see: one-step

  - term: clipping
    means: Shortening a step of SMO so that both multipliers stay between 0 and $C$.
    see: one-step

  - term: active-set method
    means: >-
      A solver that guesses which multipliers are at 0 or $C$, solves linear equations for the
      others, and corrects its guess.
    see: what-this-courses-solver-adds

  - term: learning rate
    means: The number that sets the length of each step of descent. Many books call it $\eta$.
    also: [step size, rate]
    see: descending-the-hinge-loss
