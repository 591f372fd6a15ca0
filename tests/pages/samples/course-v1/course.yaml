version: 1
title: Machine Learning, weeks 7 and 8
pages:
  - soft-margin
  - hulls
  - margin
tools: [practice, lecture, glossary]
