chapter: hinge-loss
questions:
  - id: hinge-loss-one-point
    prompt: With $w = (2, -1)$ and $b = -0.5$, what is the hinge loss of the point $(1, 1)$ with label $-1$?
    see: hinge-loss#eliminating-the-slack
    show_me:
      points: "-1 at (1, 1)"
      w: (2, -1)
      b: "-1/2"
    hint: Go from the score to the functional margin, and from there to the loss.
    answer: 1.5
    slips:
      - value: 0.5
        feedback: The hinge takes the functional margin, so multiply the score by the label first.
      - value: 1
        feedback: That is its 0–1 loss. The hinge grows with the size of the mistake.
    solution: The score is $2 - 1 - 0.5 = 0.5$, so $m = -0.5$ and the loss is $\max(0,\ 1 + 0.5) = 1.5$.

  - id: svm.hinge-loss-exactly-zero
    prompt: For which of these points is the hinge loss exactly 0?
    see: hinge-loss#when-the-hinge-loss-is-exactly-0
    hint: Turn each score into a functional margin, and sketch the hinge.
    multiple: true
    options:
      - text: Label $+1$ and score $0.7$
        feedback: It is classified correctly, but $m < 1$, so its loss is $0.3$.
      - text: Label $-1$ and score $3$
        feedback: Here $m = -3$, so the loss is 4.
      - text: Label $-1$ and score $-1$
        correct: true
        feedback: It is on its gutter. The loss is 0 exactly when $m \ge 1$.
      - text: Label $+1$ and score $0$
        feedback: It is on the decision boundary, where the loss is 1.
      - text: Label $+1$ and score $-1$
        feedback: It is on the gutter of the other class. Here $m = -1$, so the loss is 2.

  - id: hinge-loss-total-from-plot
    prompt: The picture shows $f(x) = x_1 - 1$. What is the total hinge loss of the five points?
    see: hinge-loss#fit-by-hand
    hint: Make a table with the score, the functional margin and the loss of each point.
    plot:
      points:
        - {at: [3, 2], y: +1, name: '(3, 2)'}
        - {at: [1.5, 3], y: +1, name: '(1.5, 3)'}
        - {at: [0, 1], y: -1, name: '(0, 1)'}
        - {at: [-1, 2.5], y: -1, name: '(−1, 2.5)'}
        - {at: [2, 0.5], y: -1, name: '(2, 0.5)'}
      lines:
        - {w: [1, 0], b: -1, gutters: true}
    answer: 2.5
    slips:
      - value: 2
        feedback: The point $(1.5, 3)$ is correct but inside the street, so it has a loss too.
      - value: 0.5
        feedback: A loss is never negative, and $(2, 0.5)$ is on the *other* class's gutter.
    solution: The functional margins are $2$, $0.5$, $1$, $2$ and $-1$, so the losses are $0$, $0.5$, $0$, $0$ and $2$.

  - id: hinge-loss-why-not-zero-one
    prompt: Why does the SVM minimise the hinge loss, and not the 0–1 loss?
    see: hinge-loss#why-not-just-count-mistakes
    hint: Sketch both losses. On which one could a search find its way by going downhill?
    options:
      - text: The hinge has a derivative everywhere
        feedback: It has none at the kink, $m = 1$.
      - text: The hinge is convex
        correct: true
        feedback: So the objective has no local minimum but the global one, and can be minimised efficiently. The 0–1 loss is a flat step.
      - text: The hinge always gives fewer training mistakes
        feedback: Nothing gives fewer than minimising the 0–1 loss itself. But that is too hard to compute.
      - text: The hinge can be smaller for a bad outlier
        feedback: It is larger, and has no limit. The 0–1 loss is never more than 1.

  - id: hinge-loss-bound-on-mistakes
    prompt: A classifier's total hinge loss on 50 points is $3.7$. What follows about its mistakes on them?
    see: hinge-loss#the-cost-of-one-point
    hint: >-
      What is the smallest hinge loss that a misclassified point can have? Can a correct point have
      a loss?
    options:
      - text: There are exactly 3
        feedback: One large mistake could have a loss of 3.7 by itself.
      - text: There are at least 4
        feedback: Each mistake has a loss of at least 1, so four would add up to at least 4.
      - text: There are at most 3
        correct: true
        feedback: The hinge is never below the 0–1 loss, so the count cannot be more than 3.7.
      - text: There is at least 1
        feedback: All of the loss could come from correct points inside the street.

  - id: hinge-loss-subgradients
    prompt: Which of these are subgradients of $\max(0,\ 1 - m)$ at $m = 1$?
    see: hinge-loss#the-kink-and-subgradients
    hint: Draw a line of each slope through the kink. Does it ever rise above the hinge?
    options:
      - text: $-1$
        correct: true
        feedback: The line along the sloping part touches the kink and never rises above the hinge.
      - text: $-0.3$
        correct: true
        feedback: Every slope between those of the two straight parts will do.
      - text: $0$
        correct: true
        feedback: The flat line is one of them, but not the only one.
      - text: $0.5$
        feedback: A rising line through the kink is above the hinge for $m > 1$.
      - text: $-2$
        feedback: So steep a line is above the hinge for $m < 1$.

  - id: hinge-loss-lambda
    prompt: |
      An SVM is trained on $N = 200$ points with $C = 0.5$. For which $\lambda$ does the *average*
      hinge loss plus $\tfrac{\lambda}{2} \lVert w \rVert^2$ have the same solution?
    see: hinge-loss#regulariser-plus-risk
    hint: >-
      Multiplying an objective by a positive number does not change its solution. Turn the summed
      loss into an average.
    answer: 0.01
    slips:
      - value: 2
        feedback: That is $1/C$, which is right for the summed loss. Averaging also divides by $N$.
      - value: 100
        feedback: That is $NC$. A large $C$ is a small $\lambda$.
    solution: Divide the objective by $NC = 100$. The regulariser's weight becomes $\lambda = 1/100$.

  - id: hinge-loss-far-point
    prompt: |
      An SVM and a logistic regression are trained on the same data. You add a point that both
      classify correctly, with functional margin 3, and train again. Which solution changes?
    see: hinge-loss#three-losses
    hint: Sketch each loss, and look at its slope at this functional margin.
    options:
      - text: Only that of the logistic regression
        correct: true
        feedback: At $m = 3$ the hinge is zero and flat, while the logistic loss still has a small slope.
      - text: Only that of the SVM
        feedback: The hinge is zero all around $m = 3$, so the SVM's old optimum is still optimal.
      - text: Both of them
        feedback: The SVM ignores a point that is beyond its gutter.
      - text: Neither of them
        feedback: The logistic loss is never flat, so every point has some influence.

  - id: hinge-loss-no-loss
    prompt: >-
      Suppose that, at the optimum of one particular SVM, every point has zero hinge loss and $w \ne
      0$. What stops the regulariser from shrinking $w$?
    see: hinge-loss#points-at-the-kink-still-matter
    hint: Multiply $w$ and $b$ by $0.99$. Does any loss appear?
    options:
      - text: Nothing, since the slope is 0 for all $m \ge 1$
        feedback: The slope is 0 only for $m > 1$. At $m = 1$ it can be anything from $-1$ to 0.
      - text: The points farthest from the boundary
        feedback: They are on the flat part of the hinge, and have no influence.
      - text: The bias $b$
        feedback: $b$ only positions the street, and could shrink along with $w$.
      - text: The points that sit at the kink
        correct: true
        feedback: Any shrinking takes their functional margins below 1, where the hinge loss is positive.

  - id: hinge-loss-who-charges
    prompt: A point has functional margin $m = 2$. Which losses are positive for it?
    see: hinge-loss#other-losses-give-other-methods
    hint: Put this value of $m$ into the formula for each loss.
    options:
      - text: The hinge loss
        feedback: It is zero from $m = 1$ onwards.
      - text: The 0–1 loss
        feedback: The point is correctly classified, so this is zero.
      - text: The logistic loss
        correct: true
        feedback: It is positive for every $m$.
      - text: The squared loss of ridge regression
        correct: true
        feedback: It is $(1 - m)^2 = 1$. It also penalises a point that is far on the correct side.
