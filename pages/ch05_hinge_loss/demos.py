"""The hinge loss of one point, and of a whole training set."""

from pages.ch05_hinge_loss.by_hand import FIT_BY_HAND
from pages.ch05_hinge_loss.shape import SHAPE
from pages.ch05_hinge_loss.three_losses import THREE_LOSSES
from pages.ch05_hinge_loss.totals import TOTALS

DEMOS = [*SHAPE, THREE_LOSSES, TOTALS, FIT_BY_HAND]
