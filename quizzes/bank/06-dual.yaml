chapter: dual
questions:
  - id: dual-balance
    prompt: Where does the dual's constraint $\sum_i \alpha_i y_i = 0$ come from?
    see: dual#set-the-derivatives-to-zero
    hint: Multiply out the Lagrangian, and find the term in which this sum appears.
    options:
      - text: Minimising the Lagrangian over $b$
        correct: true
        feedback: The Lagrangian is linear in $b$, so it has a minimum only if that slope is zero.
      - text: Minimising the Lagrangian over the vector $w$
        feedback: That gives the other condition, $w = \sum_i \alpha_i y_i x_i$.
      - text: Assuming classes of equal size
        feedback: The classes may have any sizes. It is their total multipliers that must be equal.
      - text: Complementary slackness
        feedback: That ties each multiplier to its own constraint, and holds only at the optimum.

  - id: svm.dual-one-variable
    prompt: >-
      Minimise $x^2$ subject to $x \ge 3$. With the Lagrangian $L = x^2 - \alpha\,(x - 3)$, what is
      the optimal multiplier $\alpha$?
    see: dual#the-dual-function
    hint: Set the derivative of $L$ in $x$ to zero. Is the constraint active at the optimum?
    answer: 6
    slips:
      - value: 3
        feedback: That is the optimal $x$. Stationarity links it to $\alpha$.
      - value: 9
        feedback: That is the optimal value of the objective.
      - value: 0
        feedback: With $\alpha = 0$ the minimum of $L$ is at $x = 0$, which breaks the constraint.
    solution: >-
      Stationarity gives $2x - \alpha = 0$, so $x = \alpha/2$. The dual function is then $3\alpha -
      \alpha^2/4$, which is concave and largest at $\alpha = 6$. There $x = 3$, and both objectives
      equal 9.

  - id: svm.dual-meaning-of-w
    prompt: What does the stationarity condition $w = \sum_i \alpha_i y_i x_i$ say?
    see: dual#the-representer-theorem
    hint: Treat each $\alpha_i y_i$ as one number. What kind of expression is the right-hand side?
    options:
      - text: $w$ is the mean of the $+1$ training points minus the mean of the rest
        feedback: That would need equal multipliers within each class. Many of them are usually 0.
      - text: Every training point has some influence on $w$
        feedback: A point with $\alpha_i = 0$ adds nothing to the sum.
      - text: $w$ lies along the decision boundary
        feedback: It is the normal vector, at right angles to the boundary.
      - text: $w$ is always a weighted sum of training points
        correct: true
        feedback: >-
          This is the representer theorem for the SVM. The weight of point $i$ is $\alpha_i y_i$.

  - id: dual-soft-change
    prompt: How does the soft margin's dual differ from the hard margin's?
    see: dual#the-soft-margin-puts-a-lid-on-the-prices
    hint: Set the derivative of the Lagrangian in one slack to zero. What does that leave?
    options:
      - text: The objective gains the term $C \sum_i \xi_i$
        feedback: That is the change to the primal. The slacks cancel out of the dual.
      - text: Each $\alpha_i$ is at most $C$
        correct: true
        feedback: The multiplier of $\xi_i \ge 0$ is $C - \alpha_i$, and it may not be negative.
      - text: The $\alpha_i$ add up to $C$
        feedback: The limit applies to each multiplier separately, not to their sum.
      - text: Misclassified points may get a negative $\alpha_i$
        feedback: No multiplier is negative. A misclassified point has $\alpha_i = C$.

  - id: svm.dual-kkt-names
    prompt: Which of the four KKT conditions is $\alpha_i\,(m_i - 1) = 0$, for the hard margin?
    see: dual#the-kkt-conditions
    hint: >-
      Say in words what it means for this product to be 0. Does it involve the primal, the dual, or
      both?
    options:
      - text: Stationarity
        feedback: That sets the derivatives of the Lagrangian in $w$ and $b$ to zero.
      - text: Primal feasibility
        feedback: That is $m_i \ge 1$.
      - text: Dual feasibility
        feedback: That is $\alpha_i \ge 0$.
      - text: Complementary slackness
        correct: true
        feedback: For each point, the multiplier is 0 or the constraint is active.

  - id: svm.dual-no-offset
    prompt: >-
      A soft-margin SVM is trained with no bias, so that $f(x) = w \cdot x$. How does its dual
      differ from the usual one?
    see: dual#no-bias-term
    hint: Go through the derivation, and find the step that used the missing variable.
    options:
      - text: The constraint $\sum_i \alpha_i y_i = 0$ is gone
        correct: true
        feedback: It came from the derivative in $b$, and there is no $b$ now.
      - text: The upper bound $\alpha_i \le C$ is gone
        feedback: That comes from the derivative in the slacks, which are still there.
      - text: The term $\sum_i \alpha_i$ in the objective is gone
        feedback: That comes from the 1 in each constraint, which is still there.
      - text: The multipliers $\alpha_i$ may now be negative
        feedback: They belong to inequality constraints, so they are never negative.

  - id: svm.dual-squared-slack
    prompt: >-
      The penalty $C \sum_i \xi_i$ is replaced by $\tfrac{C}{2} \sum_i \xi_i^2$. Which of these hold
      for the new problem?
    see: dual#squared-slack
    hint: >-
      Write the Lagrangian, and set its derivatives in $w$, $b$ and $\xi_i$ to zero. The constraint
      $\xi_i \ge 0$ is not needed.
    options:
      - text: Every multiplier is still at most $C$
        feedback: >-
          The bound came from $C - \alpha_i - \beta_i = 0$. Now $\alpha_i = C \xi_i$, which has no
          limit.
      - text: At the optimum, every point has $\xi_i = \alpha_i / C$
        correct: true
        feedback: The derivative in $\xi_i$ is $C \xi_i - \alpha_i$.
      - text: The dual objective gains the term $-\tfrac{1}{2C} \sum_i \alpha_i^2$
        correct: true
        feedback: Put $\xi_i = \alpha_i / C$ into $\tfrac{C}{2} \xi_i^2 - \alpha_i \xi_i$.
      - text: The dual still requires $\sum_i \alpha_i y_i = 0$
        correct: true
        feedback: The derivative in $b$ has not changed.

  - id: dual-bounds
    prompt: >-
      Some feasible $\alpha$ gives the dual objective the value 3. Some feasible $w$ and $b$ give
      the primal objective the value 5. What follows about the primal's minimum?
    see: dual#weak-and-strong-duality
    hint: Weak duality compares every dual value with every primal value.
    options:
      - text: It is exactly 4
        feedback: The minimum lies between the two values, but it need not be half way.
      - text: It is at most 3
        feedback: A dual value is a lower bound. No feasible $w$ and $b$ have an objective below 3.
      - text: It lies somewhere from 3 to 5
        correct: true
        feedback: This is weak duality, which says dual value $\le$ optimum $\le$ primal value.
      - text: It may not exist
        feedback: The primal is feasible, so it has a minimum. A gap shows only that one of the two is not optimal.

  - id: dual-size
    prompt: >-
      A linear SVM is trained on 60 tissue samples with 5,000 features each. How many variables has
      its dual?
    see: dual#counting-variables-and-constraints
    hint: The dual has one variable for each margin constraint. What does a constraint belong to?
    options:
      - text: 5,001, for $w$ and $b$
        feedback: That is the number of unknowns in the hard-margin primal.
      - text: 3,600, one for each pair of samples
        feedback: There are $60^2$ inner products, but they are given numbers, not variables.
      - text: 5,000, one for each feature
        feedback: Multipliers belong to constraints, and there is one constraint for each sample.
      - text: 60, one for each sample
        correct: true
        feedback: Each sample has one multiplier, however many features it has.

  - id: svm.dual-main-advantage
    prompt: What is the main advantage of the dual over the primal?
    see: dual#why-inner-products-matter
    hint: Write out the dual objective, and look at how the training points enter it.
    options:
      - text: It usually has fewer variables
        feedback: It has one for each point, and there are often more points than features.
      - text: The points enter only through inner products
        correct: true
        feedback: So the inner product can be replaced by a kernel, which makes the boundary non-linear.
      - text: It can reach a wider margin
        feedback: By strong duality, both problems give the same hyperplane.
      - text: It is solved without constraints
        feedback: It keeps $\alpha_i \ge 0$ and $\sum_i \alpha_i y_i = 0$.

  - id: svm.dual-inner-products-only
    prompt: >-
      You are given the labels and every inner product $x_i \cdot x_j$ of a separable training set,
      but no coordinates. Which of these can you compute for its hard-margin SVM?
    see: dual#why-inner-products-matter
    hint: >-
      Put $w = \sum_i \alpha_i y_i x_i$ into each quantity. Does any point remain outside an inner
      product?
    options:
      - text: The first entry of $w$
        feedback: Rotating all the points about the origin changes $w$, but no inner product.
      - text: The score of a new point with given coordinates
        feedback: >-
          That needs its inner products with the support vectors, and their coordinates are not
          known.
      - text: Optimal multipliers
        correct: true
        feedback: The dual objective uses the points only through these inner products.
      - text: The margin width
        correct: true
        feedback: $\lVert w \rVert^2 = \sum_{i, j} \alpha_i \alpha_j y_i y_j\, x_i \cdot x_j$.
      - text: The bias $b$
        correct: true
        feedback: For a support vector $x_s$, $b = y_s - \sum_i \alpha_i y_i\, x_i \cdot x_s$.
      - text: The score of every training point
        correct: true
        feedback: $f(x_j) = \sum_i \alpha_i y_i\, x_i \cdot x_j + b$.

  - id: dual-kkt-possible
    prompt: An SVM is solved with $C = 2$. Which of these can be true of one of its training points?
    see: dual#the-three-cases-of-alpha
    hint: Complementary slackness gives two products that must be 0. Check both for each pair.
    options:
      - text: $\alpha_i = 0$ and $m_i = 1$
        correct: true
        feedback: Both factors of a product may be 0, so a point on its gutter need not be a support vector.
      - text: $\alpha_i = 2$ and $m_i = 1$
        correct: true
        feedback: A bounded point has $m_i \le 1$, so it can be on its gutter with no slack.
      - text: $\alpha_i = 1$ and $m_i = 0.5$
        feedback: This point has slack, and $(C - \alpha_i)\,\xi_i = 0$ then forces $\alpha_i = 2$.
      - text: $\alpha_i = 0.5$ and $m_i = 3$
        feedback: Its constraint is not active, so its multiplier must be 0.
      - text: $\alpha_i = 2$ and $m_i = -1$
        correct: true
        feedback: Every misclassified point has slack, and so is bounded.

  - id: dual-unique
    prompt: The classes are linearly separable. Which statements about the hard margin's optimum always hold?
    see: dual#the-kkt-conditions
    hint: Think of a square with one class on its left corners and the other on its right corners.
    options:
      - text: There is only one optimal $w$
        correct: true
        feedback: The primal objective is strictly convex in $w$.
      - text: There is only one optimal $\alpha$
        feedback: The six points have a whole range of optimal $\alpha$, all with the same $w$.
      - text: The primal and dual objectives are equal
        correct: true
        feedback: This is strong duality.
      - text: Each class has a point with $\alpha_i > 0$
        correct: true
        feedback: As $w \ne 0$, some multiplier is positive, and both classes have the same total.
      - text: The multipliers add up to $\lVert w \rVert^2$
        correct: true
        feedback: >-
          Strong duality says $\tfrac{1}{2} \lVert w \rVert^2 = \sum_i \alpha_i - \tfrac{1}{2}
          \lVert w \rVert^2$.
      - text: Each gutter point has $\alpha_i > 0$
        feedback: Complementary slackness allows $\alpha_i = 0$ and $m_i = 1$ together.

  - id: dual-w-from-alpha
    prompt: >-
      The hard-margin dual for these points has $\alpha_P = 1$ and $\alpha_Q = 1/2$. Find
      $\alpha_R$, and then $w = (w_1, w_2)$.
    see: dual#three-points-by-hand
    hint: >-
      Use the two equations that stationarity gives: one from $b$, and one from $w$.
    plot:
      points:
        - {at: [2, 3], y: +1, name: "P (2, 3)", ring: true}
        - {at: [0, 3], y: -1, name: "Q (0, 3)", ring: true}
        - {at: [2, 1], y: -1, name: "R (2, 1)", ring: true}
    answers:
      - label: $\alpha_R$
        answer: 1/2
        slips:
          - value: -1/2
            feedback: That is $\alpha_R y_R$. A multiplier is never negative.
      - label: $w_1$
        answer: 1
        slips:
          - value: 3
            feedback: The labels matter. The terms of the $-1$ points are subtracted.
      - label: $w_2$
        answer: 1
        slips:
          - value: 5
            feedback: The labels matter. The terms of the $-1$ points are subtracted.
    solution: >-
      The classes balance, so $1 - \tfrac{1}{2} - \alpha_R = 0$ and $\alpha_R = \tfrac{1}{2}$. Then
      $w = (2, 3) - \tfrac{1}{2}(0, 3) - \tfrac{1}{2}(2, 1) = (1, 1)$.

  - id: dual-two-points
    prompt: >-
      The training set is $(3, 1)$ with label $+1$ and $(1, 0)$ with label $-1$. Solve the
      hard-margin dual. What multiplier does each point get?
    see: dual#points-on-a-line
    show_me:
      points: "+1 at (3, 1); -1 at (1, 0)"
    hint: >-
      The equality constraint leaves only one unknown. Write the dual in terms of it, and
      differentiate.
    answer: 2/5
    slips:
      - value: 1/5
        feedback: Both multipliers count in $\sum_i \alpha_i$, which is $2\alpha$.
      - value: 2/sqrt(5)
        feedback: That is $\lVert w \rVert$. The dual contains the squared distance between the points.
    solution: >-
      Balance makes both multipliers the same $\alpha$, so $w = \alpha\,(2, 1)$. The dual is
      $2\alpha - \tfrac{5}{2}\alpha^2$, whose derivative $2 - 5\alpha$ vanishes at $\alpha = 2/5$.

  - id: dual-width-from-alpha
    prompt: >-
      At the optimum of a hard-margin SVM, the multipliers add up to 16. How wide is the street?
    hint: The primal and the dual objectives are equal.
    see: dual#three-points-by-hand
    answer: 1/2
    slips:
      - value: 1/4
        feedback: That is $1 / \lVert w \rVert$, the distance from the boundary to one gutter.
      - value: 1/8
        feedback: The sum is $\lVert w \rVert^2$, not $\lVert w \rVert$.
    solution: >-
      Strong duality gives $\tfrac{1}{2}\lVert w \rVert^2 = 16 - \tfrac{1}{2}\lVert w \rVert^2$. So
      $\lVert w \rVert = 4$, and the width is $2/4 = 1/2$.
