terms:
  - term: reduced hull
    means: >-
      The weighted averages of a class's points in which no weight is above a cap $\mu$. A smaller
      cap shrinks the hull towards the mean.
    also: [reduced convex hull, soft convex hull]
    see: shrinking-the-hulls
