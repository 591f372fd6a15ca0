terms:
  - term: primal problem
    means: >-
      The optimisation problem as first stated. For an SVM its unknowns are $w$, $b$ and any slacks.
    also: [primal]
    spellings: [primal]
    see: a-price-for-each-constraint

  - term: Lagrange multiplier
    symbol: \alpha
    said: alpha
    means: >-
      The number that multiplies one constraint in the Lagrangian. An SVM has one, $\alpha_i \ge 0$,
      for each training point.
    also: [dual variable, multiplier]
    spellings: [multiplier]
    see: a-price-for-each-constraint

  - term: Lagrangian
    symbol: L
    means: >-
      The objective function minus each constraint, written as something $\ge 0$, times its Lagrange
      multiplier.
    also: [Lagrange function]
    see: a-price-for-each-constraint

  - term: dual problem
    means: >-
      The problem of choosing the multipliers that make the minimum of the Lagrangian as large as
      possible. For an SVM it has the same optimal value as the primal problem.
    also: [dual, Lagrangian dual, Wolfe dual]
    spellings: [dual]
    see: the-dual-problem

  - term: stationarity
    means: >-
      The condition that the derivatives of the Lagrangian in the primal unknowns are zero. For an
      SVM it gives $w = \sum_i \alpha_i y_i x_i$ and $\sum_i \alpha_i y_i = 0$.
    also: [first-order condition]
    see: the-dual-problem

  - term: weak duality
    means: >-
      Every feasible dual value is at most every feasible primal value, so the optimum lies between
      them.
    see: the-dual-problem

  - term: strong duality
    means: >-
      The best dual value equals the best primal value. This holds for an SVM, because it is convex
      and its constraints are linear.
    also: [zero duality gap]
    see: the-dual-problem

  - term: duality gap
    means: >-
      The primal value minus the dual value. If both choices are feasible and the gap is 0, both are
      optimal.
    see: the-dual-problem

  - term: concave
    means: >-
      Curving downwards like a hill, so that any local maximum is the global one. A function is
      concave if its negative is convex.
    see: the-dual-problem

  - term: representer theorem
    means: >-
      The best $w$ is a weighted sum of the training points. For an SVM, $w = \sum_i \alpha_i y_i
      x_i$.
    see: the-dual-problem

  - term: box constraint
    means: The soft margin's limits on each multiplier, $0 \le \alpha_i \le C$.
    see: the-soft-margin-puts-a-lid-on-the-prices

  - term: KKT conditions
    means: >-
      Four conditions that together hold at an optimum of the SVM and nowhere else. They are
      stationarity, primal feasibility, dual feasibility and complementary slackness.
    also: [Karush–Kuhn–Tucker conditions, Kuhn–Tucker conditions, optimality conditions]
    spellings: [KKT]
    see: the-kkt-conditions

  - term: primal feasibility
    means: >-
      The KKT condition that $w$, $b$ and the slacks meet every constraint of the primal problem.
    see: the-kkt-conditions

  - term: dual feasibility
    means: The KKT condition that no multiplier of an inequality is negative.
    see: the-kkt-conditions

  - term: complementary slackness
    means: >-
      The KKT condition that each multiplier times the room left in its constraint is 0. So a point
      beyond its gutter has $\alpha_i = 0$.
    also: [complementarity]
    see: the-kkt-conditions

  - term: support vector
    means: >-
      A training point whose multiplier $\alpha_i$ is above 0. Only these points appear in the
      classifier. Some books use the name for every point with $y f(x) \le 1$.
    also: [SV]
    see: the-kkt-conditions

  - term: free support vector
    means: >-
      A support vector with $0 < \alpha_i < C$. It lies exactly on its gutter, so it can be used to
      find $b$.
    also: [margin support vector, unbounded support vector]
    see: the-kkt-conditions

  - term: bounded support vector
    means: >-
      A support vector with $\alpha_i = C$. It is on its gutter, inside the street or on the wrong
      side.
    also: [bound support vector, non-margin support vector]
    see: the-kkt-conditions

  - term: sequential minimal optimisation
    means: >-
      A way to solve the dual problem by changing two multipliers at a time while the others stay
      fixed.
    also: [SMO]
    spellings: [SMO]
    see: what-the-dual-is-good-for
