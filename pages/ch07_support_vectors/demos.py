"""What the support vectors decide: the street, each score, and a bound on the mistakes."""

from pages.ch07_support_vectors.by_eye import BY_EYE
from pages.ch07_support_vectors.deleting import ONLY_SUPPORT_VECTORS
from pages.ch07_support_vectors.kinds import KINDS
from pages.ch07_support_vectors.leaving_out import LEAVE_ONE_OUT
from pages.ch07_support_vectors.scoring import SCORE_AS_SUM

DEMOS = [KINDS, *BY_EYE, ONLY_SUPPORT_VECTORS, SCORE_AS_SUM, LEAVE_ONE_OUT]
