version: 1
title: Support vector machines in 75 minutes
scenes:
  - title: Which line would you trust?
    minutes: 5
    link: classification#random-boundary
    question: >
      Every new boundary sorts these 16 emails perfectly. Which would you trust tomorrow, and why?
    notes: >
      Name the parts: features, labels, training set. Press **New boundary** several times and
      take a vote on each. Someone will say “the one in the middle”; ask what that means as a
      number. Reveal, then tick **Show the widest line**.

  - title: Tomorrow's mail
    minutes: 4
    link: classification#fresh-mail
    question: >
      Both lines are perfect on the large points. Which one gets more of 400 fresh emails wrong?
    notes: >
      The line with less clearance does worse. Press **New mail** a few times: the widest line is
      a good bet, not a certainty. Shaken copies give the reason, since no shake smaller than the
      clearance can cause a mistake.

  - title: A boundary as arithmetic
    minutes: 6
    link: hyperplanes#hyperplane
    question: >
      With $w = (2, 1)$ and $b = -2$, what is the score of $(2, 3)$? Is that its distance from the
      line?
    notes: >
      The score is $5$ and the distance is $5/\sqrt{5} \approx 2.236$. Drag $w$ to show that it is
      the normal and points to $+1$; slide $b$. Derive $\lvert f(x) \rvert / \lVert w \rVert$ on
      the board. Ask what doubling both $w$ and $b$ changes.

  - title: The widest street
    minutes: 6
    link: margin#street-angle
    question: >
      Which way should we turn the line to widen the street, and how wide can it get?
    notes: >
      The best angle is $0°$, with width $2$. Turn past $45°$ to lose the street. Fix the scale so
      that the gutters are $f = \pm 1$: the width is then $2/\lVert w \rVert$, and the class can
      watch $\lVert w \rVert$ fall as the street widens.

  - title: The hard margin
    minutes: 6
    link: hard-margin?hard-margin-points=1.eNqrVirIz8wrKVayqlYqyi8H0tHRRnoGOoYgHKsDZhtD2SDaCMo2gKrRhXGMYRxdQ6gyMM9QzxSqJ1ZHqSwztRxoga4RUNAEiHUNIIzY2loAIaEgwQ
    question: >
      Point 7 has landed inside the old street. Is the problem now infeasible?
    notes: >
      No: the street narrows to $1.5$. Write the quadratic programme, and read each row of the
      table as one constraint $m_i \ge 1$. Drag point 3 about and nothing moves; drag point 7 and
      everything does.

  - title: When no line exists
    minutes: 3
    link: hard-margin#overlapping-hulls
    question: >
      Point 1 is about to move left. At exactly what moment will the last separating line vanish?
    notes: >
      When the two convex hulls touch. Drag slowly and watch the objective grow without limit. A
      point in both hulls would have to score at least $+1$ and at most $-1$.

  - title: A price for slack
    minutes: 7
    link: soft-margin#soft-margin-c
    question: >
      We let points into the street, at a price $C$ per unit. If $C$ rises, does the street widen
      or narrow?
    notes: >
      It narrows. Slide $C$ from end to end and watch the two terms of the objective trade off.
      Slack above $1$ is a mistake. Stress that a larger $C$ means *less* regularisation.

  - title: One outlier
    minutes: 4
    link: soft-margin#outlier
    question: >
      One stray $+1$ point. Which SVM will turn its street to please it: $C = 0.1$ or $C = 100$?
    notes: >
      The large $C$. Drag the outlier deep into the other class, where even the large $C$ gives
      up, and then far behind its own class, where it has no say at all.

  - title: Be the optimiser
    minutes: 5
    link: hinge-loss#fit-by-hand
    question: >
      Each point pays $\max(0, 1 - m)$. Will the best line be one on which nobody pays?
    notes: >
      Not at $C = 1$: a loss of zero takes too long a $w$. Let the class call out moves, then
      press **Snap to the optimum**. This is the soft margin with the slack eliminated: a
      regulariser plus a loss.

  - title: Close the gap
    minutes: 6
    link: dual#alpha-by-hand
    question: >
      We build $w = \sum_i \alpha_i y_i x_i$. How could we ever know that no wider street exists?
    notes: >
      Derive the dual on the board first. Each choice of $\alpha$ is a floor and each street a
      ceiling; they meet at $5/8$. Press the two buttons in turn, and mention that this is SMO.

  - title: Who pushes?
    minutes: 6
    link: dual#dual-view
    question: >
      Which points have $\alpha = 0$? Which one is pushing as hard as $C$ allows?
    notes: >
      Beyond its gutter a point has $\alpha = 0$, and with slack it has $\alpha = C$. Drag one
      point from outside the street to across the boundary, and name each KKT case as its bar
      rises. The primal equals the dual throughout.

  - title: Only the support vectors
    minutes: 3
    link: support-vectors#only-support-vectors
    question: >
      How many of these 22 points could we delete without moving the street?
    notes: >
      All but the 4 with rings. Press **Delete all the others**, then **Delete a support vector**.
      Ask why we cannot delete the others before training.

  - title: Lifting the rings
    minutes: 5
    link: kernel-trick?lift=1.eNqrVsrJTCtRsjLQM9BRKiktylOyMrIAszNzgMKGYHZ-WlpxKkRRLQBdpw3c
    question: >
      No line separates these rings. What third feature would let a plane do it?
    notes: >
      The squared distance from the origin. Reveal, raise **Lift** slowly to 1, and drag the bowl
      round until the plane is edge on. On the floor, the flat cut is a circle.

  - title: The kernel trick
    minutes: 4
    link: kernel-trick#kernel-both-ways
    question: >
      With $\phi(x) = (x_1^2, \sqrt{2} x_1 x_2, x_2^2)$, find $\phi(x) \cdot \phi(z)$. Now find
      $(x \cdot z)^2$.
    notes: >
      Both are $1$. The dual needs only such dot products, so $\phi$ need never be built. Raise
      the degree: the long way grows and the short way does not.

  - title: Too much freedom
    minutes: 5
    link: playground?kernel-playground=1.eNpdVstuGzEM_Jc9axei3vK1nxEEgdtsEqOpHdhpAzTIv5ekJErqwYm11PAxHHL9ufzcr-f9dTks1-9Pi1q-LQfQm1bL8_HXryMd-PS4P1_3fTkYtfy47E8aDfT49nJ82wl7Oj_fEH2-nG541hveu53-4lfwdG3fH_Gp4nv09en4etsJfvl4eNlfHx8uv9_l6dvldH6_LYfP5Xr5wP93d3oLSa1680nBvbpbYTNRweaiWumsNwhkDsBmzMwrvcVcrISLeHbFSvcc3U6podlsixnv0fPNBkGDmdARyG6yxObUdKqxrcHMtGSWODPXMrMc2TUrxkKuTKvKZjxqJ5ENg6Nt4MiRQOwu0P3c4IngIM6BWPBOqqacNrAdzYlb4dTSfRMa3AAeg62sZMfoNFeNHajOEpGUu3PDHEevegvwbxbvmvsZWmwsGq2-w6kUG6Xd5D30ljiruC-tNBJDT7w0xIlvy6kLOHJqkGplkdENjO3rSuIUEBvHhq18qXTEM8VeivKqdKUeE3kWyhzJDHw1GgorSOumTgKpa9NSUqBeONGJJzpi6vomtEmNjlKw-PZm5Lo2QWTG19Es-ua5EJ3wYBRQFQKju8oCxXbSKSgKN0NhRLaV1ImxPgDe9rqbiOJkNLEZee4gjOqf6tKcuM4zLdV5jRwlMSCF-VYVGrFV40wzb01BfmwHCSD02QCaFNKMEE5-NA1zg_Mkmf9Gx3UhrCJAyprRRswshSCk1J0gUwsF3qtObpRZJA6zxI520q9O4yakRvGY-ljtZa-6bidvzre62VnoQ6-pf1aGuhQ66JQnoBWGrIhIi0RkGeEu4tb3dcCRxsB8t_HNCzo0Iw-h8bOKqrFoBjpbhofDpJntvix4CzpZY5FEBIM51tYX97HKuU1WqAQ1IXBrE0hqSt5pdaj9tLxt0y6f-lCZPEV1rL9OJY-clqjGz6uZckyt4EzCH8iKkz6K59BfKX0g61TL3i1dEuVBdWW62fPLTvaMpsjgx5cdv73qWuFVMIAV59FWGJeY87B4udGNAJj3Y-VHdinQ0p8VYMOkAC-uOWuQgWlv5M71yEjdnd0Kg7qqsOoviLaa-3tsHqh7tfw57R_482e1-Lakz2pQx_i5__r6B_4GGjY
    question: >
      With $\gamma = 100$ each point gets a narrow bump. Predict the training and the held-out
      accuracy.
    notes: >
      Training is perfect and held-out accuracy is not. Lower $\gamma$ through the good fits to an
      underfit, then try the moons and the spirals. Close on the recipe: scale, cross-validate $C$
      and $\gamma$ together, and report on unseen points.
