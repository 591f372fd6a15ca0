chapter: soft-margin
questions:
  - id: soft-margin-slack-range
    prompt: At the soft-margin optimum, a point has slack $\xi = 0.6$. Where must it be?
    see: soft-margin#what-the-slack-tells-you
    hint: When the slack is positive, the constraint $m \ge 1 - \xi$ holds with equality.
    options:
      - text: Inside the street, on its own side of the boundary
        correct: true
        feedback: Its functional margin is $1 - 0.6 = 0.4$, which is positive but less than 1.
      - text: Inside the street, on the wrong side of the boundary
        feedback: That takes a negative functional margin, so a slack above 1.
      - text: Beyond its own gutter
        feedback: Such a point has $m > 1$, and needs no slack at all.
      - text: At distance 0.6 from its gutter
        feedback: Slack is in units of score. The distance is $0.6 / \lVert w \rVert$.

  - id: svm.soft-margin-slack-above-one
    prompt: >-
      At the soft-margin optimum, a point has slack $\xi = 1.4$. Which of these must be true of it?
    see: soft-margin#what-the-slack-tells-you
    hint: >-
      Find its functional margin from $m = 1 - \xi$. Then place it between the boundary and the
      gutters.
    options:
      - text: It is at distance $0.4$ from the boundary
        feedback: That is the size of its score. The distance is $0.4 / \lVert w \rVert$.
      - text: It is beyond the other class's gutter
        feedback: That needs $m < -1$, and so a slack above 2.
      - text: It is misclassified
        correct: true
        feedback: Its functional margin is $-0.4$. Slack above 1 means the wrong side of the boundary.
      - text: It is a margin violation
        correct: true
        feedback: Every point with positive slack is one.
      - text: It is inside the street
        correct: true
        feedback: Its score is $0.4$ or $-0.4$, which is between the gutters.
      - text: It adds exactly $1.4\,C$ to the objective
        correct: true
        feedback: Each unit of slack adds $C$.

  - id: soft-margin-slack-from-plot
    prompt: The picture shows $f(x) = 2 x_1 - 2$. What is the least slack that point A needs?
    see: soft-margin#slack
    hint: Find the functional margin of A. How much must be added to it to meet the constraint?
    plot:
      points:
        - {at: [0.25, 2], y: +1, name: A}
        - {at: [1.5, 1], y: +1}
        - {at: [2.5, 2.5], y: +1}
        - {at: [0.5, 0.5], y: -1}
        - {at: [-1, 1.5], y: -1}
      lines:
        - {w: [2, 0], b: -2, gutters: true}
      caption: A is the +1 point at (0.25, 2)
    answer: 2.5
    slips:
      - value: 1.5
        feedback: That only brings A to the boundary. Slack is counted to the point's own gutter.
      - value: 1.25
        feedback: That is the distance to its gutter. Multiply by $\lVert w \rVert$ to get the slack.
    solution: The score is $2 \times 0.25 - 2 = -1.5$ and the label is $+1$, so $m = -1.5$ and $\xi = 1 - m = 2.5$.

  - id: soft-margin-objective-value
    prompt: |
      A line has $w = (1, 2)$, and its four points need the slacks $0$, $0$, $0.5$ and $1.5$.
      What is the soft-margin objective at $C = 3$?
    see: soft-margin#the-objective-of-a-given-line
    hint: >-
      The objective has two terms: one for $w$, and one for the total slack.
    answer: 8.5
    slips:
      - value: 11
        feedback: The first term is *half* of $\lVert w \rVert^2$.
      - value: 5.5
        feedback: $C$ multiplies the total slack, not the number of mistakes.
      - value: 9.5
        feedback: $C$ multiplies the slack, not the term in $w$.
    solution: $\tfrac{1}{2}(1^2 + 2^2) + 3 \times (0.5 + 1.5) = 2.5 + 6 = 8.5$.

  - id: soft-margin-raising-c
    prompt: You raise $C$ and train again on the same points. Which of these can **never** happen?
    see: soft-margin#slack-is-not-a-count-of-mistakes
    hint: >-
      The objective balances two terms. Raising $C$ gives more weight to one of them, so which way
      can each move?
    options:
      - text: The street gets wider
        correct: true
        feedback: A larger penalty on slack makes $w$ longer, or leaves it as it is.
      - text: The total slack rises
        correct: true
        feedback: A larger penalty on slack lowers the total slack, or leaves it as it is.
      - text: The number of training mistakes rises
        feedback: It can. The SVM minimises total slack, and may replace one large violation by two small mistakes.
      - text: The solution stays exactly the same
        feedback: It can. Once there is no slack left, for example, a larger $C$ changes nothing.
      - text: The street turns
        feedback: It can. A different $C$ can give $w$ a different direction.

  - id: soft-margin-overfitting-remedy
    prompt: |
      A linear SVM makes no mistakes on its training set, but many on held-out points, and its
      street is very narrow. What should you try first?
    see: soft-margin#bias-and-variance
    hint: Decide first whether this is underfitting or overfitting.
    options:
      - text: A larger $C$, to regularise more
        feedback: $C$ multiplies the slack, so a larger $C$ regularises *less*.
      - text: A smaller $C$
        correct: true
        feedback: These are the signs of overfitting. A smaller penalty widens the street, and single points matter less.
      - text: The hard margin, which has no slack
        feedback: That is $C = \infty$, where a few unusual points have the most influence of all.
      - text: Doubling $w$ and $b$
        feedback: That changes no prediction, since the boundary stays where it is.

  - id: svm.soft-margin-far-outlier
    prompt: >-
      One wrongly labelled point is moved further and further into the other class. What can it do
      to a soft-margin SVM with a fixed $C$?
    see: soft-margin#one-stray-point
    hint: Follow the slack of this point as it moves. Is there a limit to what it adds to the objective?
    options:
      - text: Only a little, since it can add at most $C$ to the objective
        feedback: It adds $C \xi$, and its slack $\xi$ has no limit.
      - text: Ruin the classifier, since its slack has no limit
        correct: true
        feedback: >-
          Far enough away, it can outweigh all the other points. A smaller $C$ does not always help.
      - text: Very little, since points with $\xi > 1$ are ignored
        feedback: A misclassified point has slack above 1, and the objective counts all of it.
      - text: Make the problem infeasible, since no line separates the points
        feedback: With slack, every line is feasible.

  - id: soft-margin-separable-errors
    prompt: >-
      A training set is linearly separable. At $C = 1$, can the soft-margin SVM misclassify a
      training point?
    see: soft-margin#slack-is-not-a-count-of-mistakes
    hint: >-
      Imagine two points of different classes that are extremely close. What would it take to give
      both $m \ge 1$?
    options:
      - text: No, since zero slack gives the least objective
        feedback: Zero slack may need a very long $w$, and that raises the objective too.
      - text: No, since the constraints forbid any mistake here
        feedback: The constraints allow any functional margin at all, given enough slack.
      - text: Yes, if the shorter $w$ outweighs the slack
        correct: true
        feedback: The objective adds both terms, so a solution with a mistake can have the smaller total.
      - text: Yes, but only if the solver happens to stop early
        feedback: The exact optimum itself can contain a mistake.

  - id: soft-margin-choosing-c
    prompt: >-
      Which is a sound way to choose the hyperparameter $C$, if you also want a fair estimate of the
      error on new data?
    see: soft-margin#choosing-c-by-cross-validation
    hint: For each method, ask which points have influenced the choice, and which are left to test it.
    options:
      - text: Take the $C$ with the lowest training error
        feedback: That rewards overfitting, and tends to pick a very large $C$.
      - text: Take the $C$ with the lowest test error, and report that error
        feedback: The test set has then guided the choice, so its error tends to be too low.
      - text: Take the $C$ with the lowest objective
        feedback: Lowering $C$ never raises the objective, so the smallest $C$ always does best.
      - text: Cross-validate on the training set, then test once
        correct: true
        feedback: The held-out folds make the choice, and the test set stays unseen until the end.

  - id: soft-margin-two-points
    prompt: |
      On a line, $x = -1$ has label $-1$ and $x = 1$ has label $+1$. How wide is the soft-margin
      street at $C = 0.25$?
    see: soft-margin#two-points-by-hand
    show_me:
      points: "-1 at -1; +1 at 1"
      C: 1/4
    hint: While both points are in the street, their slacks add up to $2 - 2w$.
    answer: 4
    slips:
      - value: 2
        feedback: That is the hard margin's width. At this $C$ both points violate the margin.
      - value: 0.5
        feedback: That is $w$. The width is $2 / \lVert w \rVert$.
    solution: The objective is $\tfrac{1}{2} w^2 + 0.25\,(2 - 2w)$, which is least at $w = 0.5$. The width is $2 / 0.5 = 4$.

  - id: soft-margin-always-true
    prompt: Which statements hold for every soft-margin problem with both classes and a finite $C$?
    see: soft-margin#two-points-by-hand
    hint: Try each statement on two points, $-1$ and $+1$ on a line, with a very small $C$.
    options:
      - text: It has a solution
        correct: true
        feedback: Any line meets the constraints if it takes enough slack.
      - text: The optimal $w$ is unique
        correct: true
        feedback: The term $\tfrac{1}{2} \lVert w \rVert^2$ curves upwards in every direction, which rules out ties in $w$.
      - text: The optimal $b$ is unique
        feedback: For the two points $\pm 1$ at $C = 0.1$, any $b$ from $-0.8$ to $0.8$ is optimal.
      - text: A point with slack exactly 1 is on the wrong side of the boundary
        feedback: Its score is 0, so it is *on* the boundary. The wrong side begins above 1.
      - text: The total slack is at least the number of misclassified points
        correct: true
        feedback: A misclassified point has slack above 1, and no slack is negative.
