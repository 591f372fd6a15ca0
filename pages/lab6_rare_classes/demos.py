from pages.lab6_rare_classes import accuracy, ten_scores, threshold, weights

DEMOS = [
    accuracy.DEMO,
    ten_scores.COUNTS,
    weights.BY_HAND,
    weights.DEMO,
    ten_scores.ROC,
    threshold.DEMO,
]
