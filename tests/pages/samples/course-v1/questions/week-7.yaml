title: Week 7
questions:
  - id: week-7-width
    prompt: An SVM has $w = (3, 4)$. How wide is its street?
    answer: 2/5
    solution: The width is $2/\lVert w \rVert = 2/5$.
