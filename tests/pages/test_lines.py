import numpy as np

from pages.ui.demo import View
from pages.ui.figures import lines
from svm_core.theory.geometry import Hyperplane

VIEW, UPRIGHT = View(-4, 4, -3, 3), Hyperplane(np.array([2.0, 0.0]), -2.0)


def test_a_vertical_line_is_cut_to_the_view_from_the_bottom_up():
    assert lines.level_line(UPRIGHT, VIEW, 1).tolist() == [[1.5, -3], [1.5, 3]]
    assert len(lines.level_line(UPRIGHT, VIEW, 100)) == 0


def test_a_label_moves_to_the_other_end_when_a_point_is_in_its_way():
    def height(*points):
        return lines.level_label(UPRIGHT, VIEW, 1, "f", avoid=np.array(points))[0]["y"][0]

    assert height((1.8, 2.4)) < 0 < height((1.8, 0))
    assert abs(height((1.8, 2.4), (1.8, -2.4))) < 2
