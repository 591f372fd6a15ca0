version: 2
title: Week 7, the margin
scenes:
  - title: Today
    text: |
      - The score is $f(x) = w \cdot x + b$.
      - The street is $2/\lVert w \rVert$ wide.
    notes: Say what the exam will ask.
    minutes: 2
  - title: A street
    text: The ringed points hold it in place.
    image: images/street.svg
    alt: A grey strip with a point on each edge
  - title: Its width
    steps:
      - On the gutters, $f = \pm 1$.
      - So the width is $$\frac{2}{\lVert w \rVert}.$$
  - title: The widest street
    link: margin#street-angle
    question: |
      Which is widest?

      - $0°$
      - $20°$
    vote:
      options: [{text: $0°$, correct: true}, $20°$]
  - title: Your turn
    ask: week-7-width
  - title: A generated one
    ask: generated.width.12
