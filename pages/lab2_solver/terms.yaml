terms:
  - term: clipping
    means: Shortening a step of SMO so that both multipliers stay between 0 and $C$.
    see: one-step

  - term: active-set method
    means: >-
      A solver that guesses which multipliers are at 0 or $C$, solves linear equations for the
      others, and corrects its guess.
    see: choosing-the-pair

  - term: learning rate
    symbol: \eta
    said: eta
    means: The number that sets the length of each step of descent.
    also: [step size, rate]
    see: descending-the-hinge-loss
