chapter: kernel-trick
questions:
  - id: kernel-trick-why-it-works
    prompt: Why can an SVM work in a feature space without ever computing $\phi(x)$?
    see: kernel-trick#the-kernel-dual
    hint: Write down the dual and the decision function. Where does a point appear in them?
    options:
      - text: Training and prediction use the points only through dot products
        correct: true
        feedback: Each $\phi(x) \cdot \phi(z)$ can then be replaced by the single number $k(x, z)$.
      - text: It maps only the support vectors, and there are usually few of those
        feedback: No point is mapped at all. With the RBF kernel even one $\phi(x)$ is infinitely long.
      - text: The kernel projects the features back down to the original space
        feedback: Nothing is projected. The kernel returns one number, the exact dot product.
      - text: The kernel keeps the few largest features and drops all of the others
        feedback: The trick is exact. Every feature counts towards $k(x, z)$.

  - id: svm.kernel-trick-parabola
    prompt: >-
      Points on a line are mapped by $\phi(x) = (x, x^2)$. An SVM there has $w = (-2, 1)$ and $b =
      -3$. Which $x$ does it put in class $-1$?
    see: kernel-trick#from-a-line-to-a-parabola
    hint: Write the score as a function of $x$, and find where it is 0.
    show_me:
      map: x, x^2
      w: (-2, 1)
      b: "-3"
      at: (0), (4)
    options:
      - text: Those between $-1$ and $3$
        correct: true
        feedback: The score is $x^2 - 2x - 3 = (x + 1)(x - 3)$, which is negative between its roots.
      - text: Those between $-3$ and $1$
        feedback: Check the sign of the middle term. The score is $x^2 - 2x - 3$.
      - text: Those below $-1$ or above $3$
        feedback: The score is positive there, so those are in class $+1$.
      - text: Those below $-3$ or above $1$
        feedback: The score $x^2 - 2x - 3$ is 0 at $-1$ and $3$, and positive far from the origin.

  - id: kernel-trick-polynomial-value
    prompt: Compute $k(x, z) = (x \cdot z + 1)^2$ for $x = (2, 1)$ and $z = (3, -2)$.
    see: kernel-trick#kernel-both-ways
    show_me:
      kernel: (dot + 1)^2
      at: (2, 1), (3, -2)
    hint: >-
      Work from the inside: the inner product first, and the power last.
    answer: 25
    slips:
      - value: 17
        feedback: Add the 1 before squaring, not after.
      - value: 16
        feedback: That is $(x \cdot z)^2$. This kernel has coef0 = 1.
      - value: 81
        feedback: Mind the sign. The dot product is $6 - 2$, not $6 + 2$.
    solution: The dot product is $2 \cdot 3 + 1 \cdot (-2) = 4$, so $k = (4 + 1)^2 = 25$.

  - id: kernel-trick-feature-map
    prompt: Which feature map gives the kernel $(x \cdot z)^2$ in the plane?
    see: kernel-trick#a-shortcut-to-the-dot-product
    hint: >-
      Multiply out $(x_1 z_1 + x_2 z_2)^2$, and compare it with $\phi(x) \cdot \phi(z)$ for each
      map.
    options:
      - text: $(x_1^2,\ 2\, x_1 x_2,\ x_2^2)$
        feedback: The factor comes once from each point, so the middle term would be $4 x_1 x_2 z_1 z_2$.
      - text: $(x_1^2,\ \sqrt{2}\, x_1 x_2,\ x_2^2)$
        correct: true
        feedback: The two factors of $\sqrt{2}$ make the cross term $2 x_1 x_2 z_1 z_2$.
      - text: $(x_1^2,\ x_2^2)$
        feedback: The square of a sum has a cross term too.
      - text: $(1,\ x_1,\ x_2,\ x_1^2,\ x_1 x_2,\ x_2^2)$
        feedback: Features of lower degree appear only when coef0 is above 0.

  - id: kernel-trick-feature-count
    prompt: |
      The inputs have $D = 4$ features. How many features does the kernel $(x \cdot z + 1)^2$ use,
      counting the constant?
    see: kernel-trick#monomials
    hint: List the monomials by degree. The order of the factors does not matter.
    answer: 15
    slips:
      - value: 10
        feedback: Those are the monomials of degree exactly 2. With coef0 above 0, lower degrees count too.
      - value: 14
        feedback: Count the constant as well.
      - value: 21
        feedback: $x_1 x_2$ and $x_2 x_1$ are the same feature.
    solution: |
      There are 4 squares, 6 products of two different inputs, the 4 inputs and a constant:
      $\binom{4 + 2}{2} = 15$.

  - id: kernel-trick-rbf-value
    prompt: Compute the RBF kernel with $\gamma = 0.1$ for $x = (1, 2)$ and $z = (4, 6)$.
    see: kernel-trick#one-bump
    show_me:
      kernel: exp(-0.1 dist^2)
      at: (1, 2), (4, 6)
    hint: Find the squared distance between the two points first.
    answer: exp(-2.5)
    slips:
      - value: exp(-0.5)
        feedback: The exponent uses the squared distance, 25, and not the distance, 5.
      - value: exp(2.5)
        feedback: The exponent is negative. An RBF value is never above 1.
    solution: The squared distance is $3^2 + 4^2 = 25$, so $k = e^{-2.5} \approx 0.0821$.

  - id: svm.kernel-trick-narrow-gaussian
    prompt: >-
      Why does an RBF kernel with a very large $\gamma$ separate any distinct points, whatever their
      labels?
    see: kernel-trick#a-narrow-rbf-kernel-fits-any-distinct-points
    hint: >-
      Take $\alpha_i = 1$ for every $i$, and $b = 0$. Write out the score of one training point,
      term by term.
    options:
      - text: All the kernel values are then close to 1, so every point can help
        feedback: That happens for a very small $\gamma$. For a large one, only $k(x, x)$ stays at 1.
      - text: At each point, its own bump outweighs all the others
        correct: true
        feedback: >-
          Its own term is $y_j$, and every other term tends to 0. So the score has the sign of
          $y_j$.
      - text: The mapped points move infinitely far apart
        feedback: Every $\phi(x)$ has length 1, and no two are more than $\sqrt{2}$ apart.
      - text: The decision boundary becomes almost straight
        feedback: It becomes a small closed curve around each point of one class.

  - id: kernel-trick-which-lift
    prompt: Which third feature lets a plane separate these four points?
    see: kernel-trick#xor-by-hand
    show_me:
      points: "+1 at (-1, 1), (1, -1); -1 at (-1, -1), (1, 1)"
      map: x1, x2, x1 x2
    hint: Work out each feature at all four points, and compare its values with the labels.
    plot:
      points:
        - {at: [-1, 1], y: +1}
        - {at: [1, -1], y: +1}
        - {at: [-1, -1], y: -1}
        - {at: [1, 1], y: -1}
    options:
      - text: $x_1^2 + x_2^2$
        feedback: It suits rings. Here it is 2 at all four points, so it tells nothing apart.
      - text: $x_1 + x_2$
        feedback: A linear score can already form this sum, so it adds nothing.
      - text: $x_1 x_2$
        correct: true
        feedback: It is $-1$ for one class and $+1$ for the other.
      - text: $x_1^2 - x_2^2$
        feedback: It is 0 at all four points.

  - id: kernel-trick-sample-passes
    prompt: |
      A symmetric function's Gram matrix on your 50 points has no negative eigenvalue. What follows?
    see: kernel-trick#which-functions-are-kernels
    hint: On how many sets of points must a function pass the test in order to be a kernel?
    options:
      - text: It is a kernel, by Mercer's condition
        feedback: Mercer's condition is about every finite set of points, and you have tried one.
      - text: It is never negative on these points
        feedback: Entries and eigenvalues are different things. The linear kernel has negative entries.
      - text: It can separate the classes of these points
        feedback: The Gram matrix does not involve the labels.
      - text: It may be a kernel, but other points could still refute it
        correct: true
        feedback: Even $(x \cdot z - 1)^2$ passes on some points. A sample can refute, but never prove.

  - id: kernel-trick-possible-gram
    prompt: Which of these could be a kernel's Gram matrix on two points? Tick all that could.
    see: kernel-trick#the-2-by-2-test
    hint: Check symmetry, then the diagonal, and then the 2 by 2 test.
    options:
      - text: $\begin{pmatrix} 2 & -1 \\ -1 & 2 \end{pmatrix}$
        correct: true
        feedback: Its eigenvalues are 3 and 1. Negative entries are allowed off the diagonal.
      - text: $\begin{pmatrix} 1 & 2 \\ 2 & 1 \end{pmatrix}$
        feedback: Every entry is positive, but the weights $(1, -1)$ give a squared length of $-2$.
      - text: $\begin{pmatrix} 1 & 2 \\ 2 & 4 \end{pmatrix}$
        correct: true
        feedback: Its eigenvalues are 5 and 0. It comes from the single features 1 and 2.
      - text: $\begin{pmatrix} 3 & 1 \\ 0 & 3 \end{pmatrix}$
        feedback: It is not symmetric, and a dot product ignores the order.
      - text: $\begin{pmatrix} 9 & 2 \\ 2 & 1 \end{pmatrix}$
        correct: true
        feedback: >-
          It is symmetric, and $2^2 \le 9 \cdot 1$. An entry may be larger than one diagonal entry.
      - text: $\begin{pmatrix} -1 & 0 \\ 0 & -1 \end{pmatrix}$
        feedback: A diagonal entry is a squared length, so it cannot be negative.

  - id: svm.kernel-trick-two-by-two
    prompt: >-
      A kernel has $k(x, x) = 2$ and $k(z, z) = 18$. What is the largest value that $k(x, z)$ can
      have?
    see: kernel-trick#the-2-by-2-test
    hint: The three values form a 2 by 2 Gram matrix, which must be positive semi-definite.
    answer: 6
    slips:
      - value: 36
        feedback: That is the limit on $k(x, z)^2$. Take its square root.
      - value: 10
        feedback: That is the average of the two. The limit comes from their product.
      - value: 2
        feedback: An entry off the diagonal may be larger than one of the diagonal entries.
    solution: >-
      The 2 by 2 test is $k(x, z)^2 \le k(x, x)\, k(z, z) = 36$, so $k(x, z) \le 6$. This is reached
      when $\phi(x)$ and $\phi(z)$ point the same way.

  - id: svm.kernel-trick-building
    prompt: >-
      Let $k_1$ and $k_2$ be any kernels, and $g$ any real function. Which of these must be kernels?
    see: kernel-trick#rules-for-building-kernels
    hint: Try to write each as an inner product of features. If you cannot, test it with $z = x$.
    options:
      - text: $k_1(x, z) - k_2(x, z)$
        feedback: >-
          With $k_1 = 0$ and $k_2 = 1$ it is $-1$ at $z = x$, but a squared length cannot be
          negative.
      - text: $g(x) + g(z)$
        feedback: With $g = -1$ it is $-2$ at $z = x$, but a squared length cannot be negative.
      - text: $k_1(x, z) + k_2(x, z)$
        correct: true
        feedback: Join the two lists of features into one.
      - text: $k_1(x, z)\, k_2(x, z)$
        correct: true
        feedback: Its features are all products of one feature of $k_1$ with one of $k_2$.
      - text: $g(x)\, g(z)$
        correct: true
        feedback: It has the single feature $g(x)$, even if $g$ takes negative values.
      - text: $3\, k_1(x, z) + 2$
        correct: true
        feedback: Multiply the features by $\sqrt{3}$, and add the constant feature $\sqrt{2}$.

  - id: svm.kernel-trick-map-of-a-sum
    prompt: >-
      On a line, $k_1(x, z) = x z$ and $k_2(x, z) = x^2 z^2$. Which is a feature map of $k_1 + k_2$?
    see: kernel-trick#worked-example-the-map-of-a-sum-and-a-product
    hint: Work out $\phi(x) \cdot \phi(z)$ for each map, and look for terms that should not be there.
    options:
      - text: $\phi(x) = x + x^2$
        feedback: The product $(x + x^2)(z + z^2)$ also has the terms $x z^2$ and $x^2 z$.
      - text: $\phi(x) = x^3$
        feedback: That is the feature map of the product $k_1 k_2$.
      - text: $\phi(x) = (x,\ x^2)$
        correct: true
        feedback: The map of a sum lists the features of both kernels side by side.
      - text: $\phi(x) = (1,\ \sqrt{2}\, x,\ x^2)$
        feedback: That is the feature map of $(x z + 1)^2$.

  - id: kernel-trick-score
    prompt: |
      An SVM with $k(x, z) = (x \cdot z)^2$ has $b = -1$ and two support vectors: $(2, 0)$ with
      $y = +1$, and $(0, 0)$ with $y = -1$. Both have $\alpha = 1/8$. What is the score of $(-3, 1)$?
    see: kernel-trick#the-kernel-dual
    show_me:
      points: "+1 at (2, 0); -1 at (0, 0)"
      kernel: dot^2
      at: (-3, 1)
    hint: Find the kernel value of the new point with each support vector, and weight it by $\alpha y$.
    answer: 3.5
    slips:
      - value: 4.5
        feedback: Add $b$.
      - value: -1.75
        feedback: That uses the plain dot product, $-6$. The kernel squares it.
    solution: |
      The kernel values are $(-6)^2 = 36$ and $0$, so
      $f = \tfrac{1}{8} \cdot 36 - \tfrac{1}{8} \cdot 0 - 1 = 3.5$.

  - id: svm.kernel-trick-two-point-dual
    prompt: >-
      On a line, $x = 0$ has label $-1$ and $x = 1$ has label $+1$. Solve the hard-margin dual with
      $k(x, z) = (x z + 1)^2$. What multiplier does each point get?
    see: kernel-trick#worked-example-a-given-kernel
    hint: Write the Gram matrix. The equality constraint leaves one unknown in the dual.
    show_me:
      points: "-1 at 0; +1 at 1"
      kernel: (dot + 1)^2
    answer: 2/3
    slips:
      - value: 2
        feedback: That is the answer for the linear kernel. Use the kernel values.
      - value: 1/3
        feedback: Both multipliers count in $\sum_i \alpha_i$, which is $2\alpha$.
      - value: 2/7
        feedback: The two points have different labels, so their kernel value is subtracted.
    solution: >-
      The kernel values are $k(0, 0) = 1$, $k(0, 1) = 1$ and $k(1, 1) = 4$. With both multipliers
      equal to $\alpha$, the dual is $2\alpha - \tfrac{1}{2}\alpha^2 (1 - 2 + 4)$. Its derivative $2
      - 3\alpha$ is zero at $\alpha = 2/3$.

  - id: svm.kernel-trick-feature-distance
    prompt: >-
      A kernel has $k(x, x) = 9$, $k(z, z) = 4$ and $k(x, z) = 2$. How far apart are $\phi(x)$ and
      $\phi(z)$ in feature space?
    see: kernel-trick#distance-in-feature-space
    hint: Multiply out the inner product of $\phi(x) - \phi(z)$ with itself.
    answer: 3
    slips:
      - value: 9
        feedback: That is the squared distance. Take its square root.
      - value: sqrt(11)
        feedback: The term $k(x, z)$ appears twice in the square.
      - value: 1
        feedback: That is the difference of the two lengths. The vectors also differ in direction.
    solution: >-
      $\lVert \phi(x) - \phi(z) \rVert^2 = k(x, x) - 2 k(x, z) + k(z, z) = 9 - 4 + 4 = 9$, so the
      distance is 3.
