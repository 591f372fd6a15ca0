"""What only the regression lab asks of the demo kit: upright handles, and points with no label."""

import pytest
from playwright.sync_api import expect


@pytest.mark.slow
def test_the_tube_is_dragged_and_targets_are_typed(visitor):
    page = visitor.open("regression")
    tube = visitor.demo("drag-the-tube")
    tube.wait_until_drawn()
    tube.drag((10, 2.75), (9, 4.5))
    expect(tube.root.locator("dd").first).to_have_text("0.3")
    tube.drag((5, 4), (5, 4.5))  # the grip on the edge has followed the line
    expect(tube.root.get_by_label("Type ε", exact=True)).to_have_value("1.5")
    expect(tube.sentence).to_contain_text("Every point is inside")

    fit = visitor.demo("tube-support")
    fit.wait_until_drawn()
    fit.button("Type points").click()
    page.get_by_role("textbox", name="x and t").fill("0, 0\n4, 3")
    fit.button("Use these points").click()
    expect(fit.sentence).to_contain_text("On an edge: 2")
    expect(fit.root.get_by_role("button", name="Flip")).to_have_count(0)
    fit.button("Add a point").press("Enter")
    expect(fit.root.locator("dd").first).to_contain_text("of 3")
