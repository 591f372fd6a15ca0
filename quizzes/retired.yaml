# Released questions that no quiz offers any more. Stored attempts and rounds name them by id, so
# they stay as they were, and their ids are never given to other questions.
questions:
  - id: summary-rescaling  # repeats margin-what-rescaling-keeps
    chapter: summary
    prompt: You replace $(w, b)$ by $(3w, 3b)$. Which of these change?
    see: hyperplanes#rescaling
    options:
      - text: The score of a point off the boundary
        correct: true
        feedback: Every score is tripled.
      - text: The distance between the lines $f = +1$ and $f = -1$
        correct: true
        feedback: It is $2 / \lVert w \rVert$, so it falls to a third.
      - text: A point's distance from the boundary
        feedback: In $\lvert f(x) \rvert / \lVert w \rVert$ the two factors of 3 cancel.
      - text: The predicted labels
        feedback: A positive factor changes no sign.

  - id: summary-point-in-street  # repeats hard-margin-intruder
    chapter: summary
    prompt: |
      You add a $+1$ point inside a hard-margin SVM's street, on the $+1$ side of the boundary,
      and train again. What happens?
    see: hard-margin#hard-margin-points
    options:
      - text: The problem has no solution
        feedback: The old boundary still separates the classes, so a solution exists.
      - text: The solution stays as it was
        feedback: The new point has $m < 1$ under the old solution, which is no longer allowed.
      - text: The new point takes some slack
        feedback: The hard margin has no slack.
      - text: The street narrows
        correct: true
        feedback: The classes are still separable, but the one best solution has been ruled out, so $w$ must grow.

  - id: summary-recovering-b  # repeats support-vectors-which-b
    chapter: summary
    prompt: For which training points is $b = y_s - w \cdot x_s$ guaranteed to hold in a soft-margin SVM?
    see: support-vectors#recovering-b
    options:
      - text: All of the support vectors
        feedback: A bounded one may be off its gutter, and would then give the wrong $b$.
      - text: Those that are correctly classified
        feedback: The formula says that $f(x_s) = y_s$, which holds only on a gutter.
      - text: The free support vectors
        correct: true
        feedback: With $0 < \alpha_s < C$, complementary slackness puts the point exactly on its gutter.
      - text: The bounded ones
        feedback: These are the ones that may have slack.

  - id: summary-islands  # repeats playground-overfit-remedy
    chapter: summary
    prompt: |
      An RBF SVM draws a small island around each training point. Its training accuracy is 100% and
      its held-out accuracy is 60%. What is most likely to help?
    see: playground#kernel-playground
    options:
      - text: A larger gamma
        feedback: That shortens each point's reach, and makes the islands smaller still.
      - text: A larger price for slack
        feedback: The training set is already fitted perfectly. Insisting harder cannot smooth the boundary.
      - text: Keeping only the support vectors
        feedback: That gives the same classifier.
        see: support-vectors#only-support-vectors
      - text: A smaller gamma
        correct: true
        feedback: Each point then reaches further, so the islands merge into smooth regions.

  - id: solver-read-the-gap  # repeats dual-bounds
    chapter: solver
    prompt: Part way through, the dual objective is 4.3 and the primal is 4.8. What is the optimal value?
    see: solver#smo-steps
    options:
      - text: At most 4.3
        feedback: The dual is a lower bound, and is still climbing.
      - text: Exactly 4.55, their average
        feedback: The two need not approach the optimum at the same pace.
      - text: Between 4.3 and 4.8
        correct: true
        feedback: The dual is never above the optimum, and the primal is never below it.
      - text: At least 4.8
        feedback: The primal is minimised, and some line already achieves 4.8.
